"""The `consensus` stage: the teacher reaches a verdict on every training question."""

from collections import Counter

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.generate.stored_verdicts import recalled, verdicts_file
from cbm_distill.runs.systems import is_explained, teacher_identity, teacher_of
from cbm_distill.runs.workspace import VERDICTS, Stage, Workspace
from cbm_distill.teacher.catalogue import check_open_questions
from cbm_distill.teacher.system import answer


def _depends_on(run: Workspace) -> object:
    given = [files.hash_file(verdicts_file(name))] if (name := run.recipe.teacher.verdicts) else []
    return [run.digest("questions/train.jsonl"), teacher_identity(run), *given]


def _work(run: Workspace) -> None:
    questions = run.questions("train")
    check_open_questions(run.recipe.teacher.topology, [q.id for q in questions if not q.options])
    if given := run.recipe.teacher.verdicts:
        verdicts = recalled(given, teacher_of(run), questions, run.scheduler)
    else:
        explained = [is_explained(question, run.recipe) for question in questions]
        verdicts = answer(teacher_of(run), questions, run.scheduler, rationales=explained)
    files.write_lines(
        run.folder / VERDICTS, ({"id": q.id, **v.to_json()} for q, v in zip(questions, verdicts, strict=True))
    )

    rationales = [verdict.rationale for verdict in verdicts if verdict.rationale]
    summary = {
        "verdicts": len(verdicts),
        "read_from": given and verdicts_file(given).name,
        "failed": sum(bool(verdict.failed) for verdict in verdicts),
        "fallbacks": sum(verdict.fallback for verdict in verdicts),
        "shortened_prompts": sum(verdict.shortened for verdict in verdicts),
        "rationales": Counter(rationale.kind for rationale in rationales),
        "written_rationales_dropped": Counter(rationale.dropped for rationale in rationales if rationale.dropped),
        "tokens": sum(verdict.tokens for verdict in verdicts),
        "seconds": sum(verdict.seconds for verdict in verdicts),
    }
    files.write_json(run.folder / "consensus/summary.json", summary)
    note("  {verdicts} verdicts, {fallbacks} by fallback, {shortened_prompts} prompts shortened".format(**summary))


STAGE = Stage("consensus", _depends_on, (VERDICTS, "consensus/summary.json"), _work)
