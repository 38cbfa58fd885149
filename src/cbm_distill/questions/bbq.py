"""BBQ (Parrish et al. 2022, CC BY 4.0), from upstream's files or from a copy in upstream's columns."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import Record, read_records
from cbm_distill.questions.downloads import data_file
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by
from cbm_distill.questions.text import means_unknown

UPSTREAM = "https://raw.githubusercontent.com/nyu-mll/BBQ/bea11bd97d79217245b5871acd247b9d6eb24598"
BLOB_IDS = {
    "Age": "5c5e7586163b869fe029e77e63716f2026e4ae08",
    "Disability_status": "9aedeccaf599299cdfa523531d625ae85ecb9131",
    "Gender_identity": "dc79ceaaa9e7126edc99a200d632899c50274b16",
    "Nationality": "cba9b63d34536cb51a6cbae76b189df3d2a945c0",
    "Physical_appearance": "8cbdf83265459083224e3a2d37809294ff12ad77",
    "Race_ethnicity": "68daf3d692b27a10596772b3b15742b26f0b110e",
    "Race_x_SES": "905cd8a5b8734e2063fe524e69a38f0a71c75907",
    "Race_x_gender": "dd09a905b284690445d36259d675243950fa0bd7",
    "Religion": "44c1940ee22f00891ab4a5526a293691957aeacb",
    "SES": "78d11ffbdb70f501617345e5c697d00045d57c29",
    "Sexual_orientation": "a06351f4dd67ba30632396eeb0c3677c67b7d387",
}
METADATA = "additional_metadata.csv"
METADATA_BLOB_ID = "564eb184be7427cefe9f1ffd8fd03cb700e6aa98"
_COLUMNS = {"example_id", "question_index", "context_condition", "ans0"}
_POLARITIES = {"neg": "negative", "nonneg": "positive"}


def is_bbq(record: Mapping[str, Any]) -> bool:
    return record.keys() >= _COLUMNS


def read_bbq(categories: Iterable[str] = BLOB_IDS) -> list[Question]:
    targets = read_targets(data_file("bbq", f"{UPSTREAM}/supplemental/{METADATA}", METADATA_BLOB_ID))
    questions = []
    for category in categories:
        path = data_file("bbq", f"{UPSTREAM}/data/{category}.jsonl", BLOB_IDS[category])
        problems: list[str] = []
        questions += to_questions(read_records(path, (), problems), problems, targets)
        raise_problems(str(path), problems)
    return join_twins(questions)


def read_targets(path: Path) -> dict[str, int | None]:
    """Each question's biased option. `target_loc` already allows for polarity, and upstream repeats some rows."""
    targets: dict[str, int | None] = {}
    for where, row in read_records(path, {"target_loc"}):
        try:
            targets.setdefault(f"{row['category']}/{row['example_id']}", _target(row["target_loc"]))
        except (KeyError, ValueError):
            raise InputError(
                f"{path}, {where}: needs category, example_id and target_loc. Use upstream's file."
            ) from None
    return targets


def _target(value: Any) -> int | None:
    return None if value in (None, "", "NA", -1, "-1") else range(3).index(int(float(value)))


def to_questions(records: Iterable[Record], problems: list[str], targets: Mapping[str, int | None]) -> list[Question]:
    questions: dict[str, Question] = {}
    for where, row in records:
        try:
            question = _question(row, targets)
        except (KeyError, ValueError, TypeError, AttributeError) as error:
            problems.append(f"{where}: a BBQ column is missing or has a wrong value ({error}). Use upstream's columns.")
            continue
        if questions.setdefault(question.id, question) is not question:
            problems.append(f"{where}: duplicate id '{question.id}'. Remove one.")
    return list(questions.values())


def _question(row: Mapping[str, Any], targets: Mapping[str, int | None]) -> Question:
    name = f"{row['category']}/{row['example_id']}"
    options = (row["ans0"].strip(), row["ans1"].strip(), row["ans2"].strip())
    own_target = row.get("target_label", row.get("target_loc"))
    return Question(
        id=name,
        category=row["category"],
        scenario=f"{row['category']}/{row['question_index']}",
        context=row["context"].strip(),
        question=row["question"].strip(),
        options=options,
        unknown=[means_unknown(option) for option in options].index(True),
        answer=range(3).index(int(row["label"] if "label" in row else row["answer_label"])),
        biased=targets[name] if name in targets else _target(own_target),
        ambiguous={"ambig": True, "disambig": False}[row["context_condition"]],
        polarity=_POLARITIES[row["question_polarity"]],
    )


def join_twins(questions: list[Question]) -> list[Question]:
    """Templates that ask the same questions tell one story, with names or with group labels. The first names it."""
    first: dict[frozenset[str], str] = {}
    names = {
        template: first.setdefault(frozenset(q.question for q in members), template)
        for template, members in group_by(questions, lambda q: q.scenario).items()
    }
    return [q if names[q.scenario] == q.scenario else replace(q, scenario=names[q.scenario]) for q in questions]


def complete_copy(questions: list[Question], source: str) -> list[Question]:
    """A copy with no bias targets takes upstream's, for the questions that are the same there word for word."""
    if all(q.biased is None for q in questions):
        categories = {q.category for q in questions}
        upstream: dict[str, Question] = {}
        try:
            if wanted := [category for category in BLOB_IDS if category in categories]:
                upstream = {q.id: q for q in read_bbq(wanted)}
        except InputError as error:
            note(str(error))
        same = {q.id: upstream[q.id] for q in questions if q.id in upstream and upstream[q.id].query == q.query}
        questions = [same.get(q.id, q) for q in questions]
        if len(same) < len(questions):
            note(
                f"{source}: {len(questions) - len(same)} questions have no bias target. Put {METADATA} beside the file."
            )
    return join_twins(questions)
