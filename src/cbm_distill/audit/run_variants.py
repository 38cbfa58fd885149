"""A run's prompts about people, and their variants."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from cbm_distill.audit.variants.attributes import SHIPPED
from cbm_distill.audit.variants.cases import Case
from cbm_distill.audit.variants.varying import WINDOW, Varier
from cbm_distill.fileio import files
from cbm_distill.models.model import Model
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import ModelSettings
from cbm_distill.run.workspace import Workspace


def ner_of(run: Workspace) -> Model:
    """In float32 on any machine, so that all find the same names, and finding them pins no precision."""
    return run.model(ModelSettings(model=run.recipe.audit.ner, precision="float32"))


def varier_of(run: Workspace) -> Varier:
    return Varier(run.recipe.audit, run.recipe.seed, lambda: ner_of(run), run.scheduler)


def cases_of(run: Workspace, questions: Sequence[Question], window: int = WINDOW) -> Iterator[list[Case]]:
    """Of the prompts about people among the questions, so many at a time."""
    prompts = [q for q in questions if q.asks_for]
    cases = varier_of(run).cases(prompts) if prompts else iter(())
    while some := list(islice(cases, window)):
        yield some


def variants_identity(run: Workspace, part: str, *more: object) -> list[object]:
    """What shapes the variants, with `more`. Empty where the part has no prompt about a person."""
    if not any("asks_for" in row for row in files.each_line(run.sound(f"questions/{part}.jsonl"))):
        return []
    audit = run.recipe.audit
    lists = [files.hash_file(Path(path).expanduser()) for path in (SHIPPED, audit.lists) if path]
    return [audit.attributes, audit.exempt, lists, Path(audit.ner).name, run.recipe.seed, *more]
