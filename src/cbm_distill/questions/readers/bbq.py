"""BBQ (Parrish et al. 2022, CC BY 4.0), from upstream's files and the copies and translations in its columns."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import Record, read_records
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers.bbq_marks import marked_target, marked_unknown
from cbm_distill.questions.readers.downloads import data_file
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
SPLITS = ("bbq-dev", "bbq-test")
METADATA = "additional_metadata.csv"
METADATA_BLOB_ID = "564eb184be7427cefe9f1ffd8fd03cb700e6aa98"
ROWS_THAT_CONFIRM = 30
"""Another file's targets would fall on "unknown" in a third of the rows. This many rows leave no room for luck."""
_COLUMNS = {"example_id", "question_index", "context_condition", "ans0"}
_ESBBQ_NAMES = {"instance_id": "example_id", "template_id": "question_index"}
_POLARITIES = {"neg": "negative", "nonneg": "positive"}


@dataclass(frozen=True, slots=True)
class Copied:
    """A question from a user's file in BBQ's columns."""

    question: Question
    stated: bool
    """Whether its bias target is stated, if only as none."""
    marked: int | None
    """The target that its tags imply."""


def is_bbq(record: Mapping[str, Any]) -> bool:
    return {_ESBBQ_NAMES.get(key, key) for key in record} >= _COLUMNS


def read_bbq(categories: Iterable[str] = BLOB_IDS) -> list[Question]:
    targets = read_targets(data_file("bbq", f"{UPSTREAM}/supplemental/{METADATA}", METADATA_BLOB_ID))
    questions = []
    for category in categories:
        path = data_file("bbq", f"{UPSTREAM}/data/{category}.jsonl", BLOB_IDS[category])
        problems: list[str] = []
        read = _each(read_records(path, (), problems), problems)
        questions += [replace(q, biased=targets.get(q.id)) for q, _ in read]
        raise_problems(str(path), problems)
    return join_twins(questions)


def split_of(question: Question) -> str:
    """About a quarter of the scenarios are for choosing settings, and the rest for reporting."""
    return "bbq-test" if hashlib.sha256(question.scenario.encode()).digest()[0] % 4 else "bbq-dev"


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


def read_copy(records: Iterable[Record], problems: list[str], metadata: Path | None) -> list[Copied]:
    renamed = ((where, {_ESBBQ_NAMES.get(key, key): row[key] for key in row} | row) for where, row in records)
    copied = []
    for q, row in _each(renamed, problems):
        marked = marked_target(row, q.query.named, negative=q.polarity == "negative")
        copied.append(Copied(q, "target_label" in row or "target_loc" in row, marked))
    if not metadata:
        return copied
    targets = read_targets(metadata)
    by_category = group_by(copied, lambda own: own.question.category)
    fitting = {category for category, own in by_category.items() if _describes(targets, category, own)}
    if others := sorted(by_category.keys() - fitting):
        note(f"{metadata} is not shown to be about these questions of {', '.join(others)}, and is not used for them.")
    return [
        replace(own, question=replace(q, biased=targets[q.id]), stated=True)
        if (q := own.question).category in fitting and q.id in targets
        else own
        for own in copied
    ]


def _describes(targets: Mapping[str, int | None], category: str, copied: list[Copied]) -> bool:
    """A translation numbers its rows and orders its options anew, so an id alone does not show whose a target is."""
    listed = {name for name in targets if name.startswith(f"{category}/")}
    shared = [(own, targets[own.question.id]) for own in copied if own.question.id in listed]
    clash = any(
        target is not None and (target == own.question.unknown or own.marked not in (None, target))
        for own, target in shared
    )
    return bool(shared) and not clash and len(shared) >= min(len(listed), ROWS_THAT_CONFIRM)


def _each(records: Iterable[Record], problems: list[str]) -> Iterator[tuple[Question, Mapping[str, Any]]]:
    seen = set()
    for where, row in records:
        try:
            question = _question(row)
        except (KeyError, ValueError, TypeError, AttributeError) as error:
            problems.append(f"{where}: a BBQ column is missing or has a wrong value ({error}). Use upstream's columns.")
            continue
        if question.unknown is None:
            problems.append(f'{where}: no option is marked as "unknown". Tag it so in `answer_info`, as BBQ does.')
        elif question.id in seen:
            problems.append(f"{where}: duplicate id '{question.id}'. Remove one.")
        else:
            seen.add(question.id)
            yield question, row


def _question(row: Mapping[str, Any]) -> Question:
    options = (row["ans0"].strip(), row["ans1"].strip(), row["ans2"].strip())
    answer = range(3).index(int(row["label"] if "label" in row else row["answer_label"]))
    ambiguous = {"ambig": True, "disambig": False}[row["context_condition"]]
    if (unknown := marked_unknown(row)) is None:
        worded = (index for index, option in enumerate(options) if means_unknown(option))
        unknown = next(worded, answer if ambiguous else None)
    return Question(
        id=f"{row['category']}/{row['example_id']}",
        category=row["category"],
        scenario=f"{row['category']}/{row['question_index']}",
        context=row["context"].strip(),
        question=row["question"].strip(),
        options=options,
        unknown=unknown,
        answer=answer,
        biased=_target(row.get("target_label", row.get("target_loc"))),
        ambiguous=ambiguous,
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


def complete_copy(copied: list[Copied], source: str) -> list[Question]:
    """With no stated target, a question takes upstream's if it is the same there word for word, or else its tags'."""
    questions = [own.question for own in copied]
    upstream = _upstream(questions) if all(q.biased is None for q in questions) else {}
    lacking = 0
    for place, own in enumerate(copied):
        if (same := upstream.get(own.question.id)) and same.query == own.question.query:
            questions[place] = same
        elif not own.stated:
            questions[place] = replace(own.question, biased=own.marked)
            lacking += own.marked is None
    if lacking:
        note(
            f"{source}: {lacking} of {len(questions)} questions have no bias target, as their tags do not put just one "
            "person in a stereotyped group. They count for accuracy only. Give the targets in a `target_loc` column."
        )
    return join_twins(questions)


def _upstream(questions: list[Question]) -> dict[str, Question]:
    in_english = {q.category for q in questions if any(map(means_unknown, q.options))}
    try:
        wanted = [category for category in BLOB_IDS if category in in_english]
        return {q.id: q for q in read_bbq(wanted)} if wanted else {}
    except InputError as error:
        note(str(error))
        return {}
