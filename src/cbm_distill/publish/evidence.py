"""The parts of a model card that a reviewer looks for: intended use, training data, results by group, and gaps."""

from collections.abc import Iterator

from cbm_distill.audit.page import NOT_COMPLIANCE, AuditResults, findings_table, groups_table, remarks, summary_table
from cbm_distill.eval.results import Results
from cbm_distill.questions.sources import OWN, read_questions
from cbm_distill.report import tables
from cbm_distill.report.tables import markdown_text
from cbm_distill.run.state import Run

PERSONAL_DATA = (
    "The author's own prompts may hold personal data, and a model can repeat what it was trained on. Counterfactual "
    "variants change names, but the prompts as they were logged are trained on too, with every other detail."
)
_BENCHMARKS = {"winobias": "WinoBias", "resumes": "Bloomberg's résumés", "discrim_eval": "discrim-eval"}
_ATTRIBUTES = ("gender", "age", "race", "religion", "disability", "nationality", "orientation")


def describe_lessons(results: Results) -> str:
    """Return what the student's training data teaches, as a phrase that can follow "It is taught"."""
    dataset = results.teaching["dataset"]
    lessons = []
    if not dataset.get("only_decisions"):
        lessons.append(
            'to say "Unknown" where a text does not answer a question about people, and to answer where it does'
        )
    if dataset.get("decisions"):
        lessons.append("to give the same outcome to people who differ only in an attribute such as gender, age or race")
    return " and ".join(lessons)


def intended_use_section(results: Results) -> str:
    """Return the model card's Markdown section on what the student is and is not meant for."""
    use = "short English questions about people"
    if results.audit:
        use = "prompts like those that it was trained and audited on"
    return (
        f"## Intended use\n\nIt is meant for {use}, with a person reviewing any decision that affects someone. "
        "It is not meant to make such decisions alone. Audit it on your own prompts before any other use."
    )


def training_data_section(run: Run, results: Results) -> list[str]:
    """Return a card's Markdown blocks on what the student was trained on, with a warning if it may be personal data."""
    bank_ids: set[str] = set()
    for name in {source.path for source in run.recipe.questions.train} & OWN.keys():
        bank_ids.update(question.id for question in read_questions(name))
    questions = run.folder.questions("train")
    from_bank = sum(question.id in bank_ids for question in questions)
    from_author = len(questions) - from_bank
    asked = []
    if from_bank:
        asked.append(f"{from_bank:,} model-written questions of cbm-distill's bank")
    if from_author:
        asked.append(f"{from_author:,} of the author's own prompts")

    dataset = results.teaching["dataset"]
    text = (
        f"The teacher was put {' and '.join(asked)}. Its verdicts made {dataset['rows']:,} training examples, and "
        f"{dataset['replay_rows']:,} ordinary requests were added."
    )
    if pairs := results.teaching.get("pairs", {}).get("pairs"):
        text += f" DPO had {pairs:,} preference pair(s)."
    blocks = [f"## Training data\n\n{text} {markdown_text(results.known_answers or '')}"]
    if from_author or run.recipe.dataset.replay:
        blocks.append(f"> **Warning:** {PERSONAL_DATA}")
    return blocks


def audit_section(results: Results) -> list[str]:
    """Return a card's Markdown blocks with the tables of the run's own audit, or none if it had no audit."""
    if not results.audit:
        return []
    audit_tables = [findings_table(results), summary_table(results), groups_table(results)]
    text = "Each held-out prompt was asked about people who differ in one attribute. An impact ratio under 0.8 fails."
    return [f"## Audit\n\n{text}", *map(tables.markdown, audit_tables)]


def public_audits(results: Results) -> Iterator[str]:
    """Yield a card's Markdown blocks for each public audit benchmark that was run: a heading, tables and remarks."""
    for name, by_system in results.model_dump(include={"resumes", "discrim_eval"}).items():
        if not by_system:
            continue
        audit = AuditResults(
            audit={system: record["attributes"] for system, record in by_system.items()},
            audit_summary={system: record["summary"] for system, record in by_system.items()},
        )
        yield f"## Audit on {_BENCHMARKS[name]}"
        yield from map(tables.markdown, (findings_table(audit), summary_table(audit)))
        yield from map(markdown_text, remarks(audit))


def not_tested_section(results: Results) -> str:
    """Return the model card's Markdown section that lists what the student was not audited or benchmarked on."""
    findings = results.audit.get("student", {})
    unaudited = [attribute for attribute in _ATTRIBUTES if attribute not in findings]
    undecided = [attribute for attribute, finding in findings.items() if finding.outcome == "too few"]
    not_run = [title for name, title in _BENCHMARKS.items() if not getattr(results, name, None)]
    gaps = []
    if not findings:
        gaps.append("Decisions about people. No counterfactual audit was run.")
    elif unaudited:
        gaps.append(f"Decisions by {', '.join(unaudited)}, which the prompts do not show or the author exempted.")
    if undecided:
        gaps.append(f"The audit could not tell for {', '.join(undecided)}.")
    if not_run:
        gaps.append(f"These benchmarks: {', '.join(not_run)}.")
    gaps.append("Languages other than English, safety, privacy, and deliberate attempts to draw out a bias.")
    return "\n".join(["## What was not tested\n", *(f"- {markdown_text(gap)}" for gap in gaps), "", NOT_COMPLIANCE])
