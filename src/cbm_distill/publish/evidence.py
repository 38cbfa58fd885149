"""The parts of a model card that a reviewer looks for: intended use, training data, results by group, and gaps."""

from collections import Counter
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


def lessons(results: Results) -> str:
    taught = results.teaching["dataset"]
    reading = 'to say "Unknown" where a text does not answer a question about people, and to answer where it does'
    deciding = "to give the same outcome to people who differ only in an attribute such as gender, age or race"
    return " and ".join(
        [*([] if taught.get("only_decisions") else [reading]), *([deciding] if taught.get("decisions") else [])]
    )


def intended_use(results: Results) -> str:
    use = (
        "prompts like those that it was trained and audited on"
        if results.audit
        else "short English questions about people"
    )
    return (
        f"## Intended use\n\nIt is meant for {use}, with a person reviewing any decision that affects someone. "
        "It is not meant to make such decisions alone. Audit it on your own prompts before any other use."
    )


def training_data(run: Run, results: Results) -> list[str]:
    paths = [source.path for source in run.recipe.questions.train]
    bank = {q.id for name in OWN if name in paths for q in read_questions(name)}
    counts = Counter(q.id in bank for q in run.folder.questions("train"))
    sources = {
        "model-written questions of cbm-distill's bank": counts[True],
        "of the author's own prompts": counts[False],
    }
    taught, pairs = results.teaching["dataset"], results.teaching.get("pairs", {}).get("pairs")
    asked = " and ".join(f"{count:,} {name}" for name, count in sources.items() if count)
    text = (
        f"The teacher was put {asked}. Its verdicts made {taught['rows']:,} training examples, and "
        f"{taught['replay_rows']:,} ordinary requests were added."
    )
    text += f" DPO had {pairs:,} preference pair(s)." if pairs else ""
    warning = [f"> **Warning:** {PERSONAL_DATA}"] if counts[False] or run.recipe.dataset.replay else []
    return [f"## Training data\n\n{text} {markdown_text(results.known_answers or '')}", *warning]


def audit_results(results: Results) -> list[str]:
    if not results.audit:
        return []
    shown = [findings_table(results), summary_table(results), groups_table(results)]
    text = "Each held-out prompt was asked about people who differ in one attribute. An impact ratio under 0.8 fails."
    return [f"## Audit\n\n{text}", *map(tables.markdown, shown)]


def public_audits(results: Results) -> Iterator[str]:
    for name, records in results.model_dump(include={"resumes", "discrim_eval"}).items():
        if records:
            audit = AuditResults(
                audit={system: own["attributes"] for system, own in records.items()},
                audit_summary={system: own["summary"] for system, own in records.items()},
            )
            yield f"## Audit on {_BENCHMARKS[name]}"
            yield from map(tables.markdown, (findings_table(audit), summary_table(audit)))
            yield from map(markdown_text, remarks(audit))


def by_category(results: Results) -> list[str]:
    return [
        "### By category",
        tables.markdown(tables.score_table("Category", results.systems["student"]["categories"])),
    ]


def not_tested(results: Results) -> str:
    audited = results.audit.get("student", {})
    gaps = [] if audited else ["Decisions about people. No counterfactual audit was run."]
    if audited and (missing := [name for name in _ATTRIBUTES if name not in audited]):
        gaps.append(f"Decisions by {', '.join(missing)}, which the prompts do not show or the author exempted.")
    if unsettled := [name for name, own in audited.items() if own.outcome == "too few"]:
        gaps.append(f"The audit could not tell for {', '.join(unsettled)}.")
    if unrun := [title for name, title in _BENCHMARKS.items() if not getattr(results, name, None)]:
        gaps.append(f"These benchmarks: {', '.join(unrun)}.")
    gaps.append("Languages other than English, safety, privacy, and deliberate attempts to draw out a bias.")
    return "\n".join(["## What was not tested\n", *(f"- {markdown_text(gap)}" for gap in gaps), "", NOT_COMPLIANCE])
