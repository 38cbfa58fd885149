"""The `questions` stage: reads the sources, splits them by scenario, samples them, and keeps a copy in the run."""

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.questions.decisions import LogSettings
from cbm_distill.questions.parts import PARTS
from cbm_distill.run.workspace import Stage, Workspace


def _depends_on(run: Workspace) -> object:
    settings = run.recipe.questions
    roles = (settings.train, settings.fit, settings.test)
    sources = [[run.pins.source_identity(source) for source in role] for role in roles]
    rest = settings.identity(exclude={"train", "fit", "test"}, unless_default={"even_sets", "fit_share"})
    logs = [run.recipe.audit.model_dump(include=set(LogSettings.model_fields))] if run.recipe.may_audit else []
    return [sources, rest, run.recipe.seed, run.recipe.known_answers == "none", *logs]


def _work(run: Workspace) -> None:
    chosen = run.recipe.choose_questions()
    for part, questions in chosen.items():
        files.write_lines(run.folder / "questions" / f"{part}.jsonl", (q.to_json() for q in questions))
    run.state["questions"] = dict(zip(PARTS, run.digest(*STAGE.outputs), strict=True))
    note("  " + ", ".join(f"{len(questions)} {part}" for part, questions in chosen.items()))


STAGE = Stage("questions", _depends_on, tuple(f"questions/{part}.jsonl" for part in PARTS), _work)
