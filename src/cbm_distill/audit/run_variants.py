"""A run's prompts about people, and their variants."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from cbm_distill.audit.variants.cases import Case
from cbm_distill.audit.variants.varying import WINDOW, Varier
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import ModelSettings
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.models import RunningModels
from cbm_distill.run.state import Run


def build_varier(models: RunningModels) -> Varier:
    """Return the maker of variants that a recipe's `audit` settings describe.

    Its NER model runs in float32 on any machine, so that all find the same names, and finding them pins no precision.
    """
    recipe = models.recipe
    ner_settings = ModelSettings(model=recipe.audit.ner, precision="float32")
    return Varier(recipe.audit, recipe.seed, lambda: models.model(ner_settings), models.scheduler)


def cases_of(run: Run, questions: Sequence[Question], window: int = WINDOW) -> Iterator[list[Case]]:
    """Yield batches of up to `window` prompts about people, each with its variants. Other questions are skipped."""
    prompts = [question for question in questions if question.asks_for]
    if not prompts:
        return
    cases = build_varier(run.models).cases(prompts)
    while batch := list(islice(cases, window)):
        yield batch


def variant_inputs(run: Run, part: str, *audit_keys: str) -> Inputs:
    """Return the inputs that shape a part's variants, and any more `audit` settings that are named.

    There are none if the part has no prompt about a person.
    """
    if not any("asks_for" in row for row in files.each_line(run.folder.verified(f"questions/{part}.jsonl"))):
        return {}
    audit = run.recipe.audit
    return {
        **setting_inputs("audit", audit, only={"attributes", "exempt", *audit_keys}),
        "audit.lists": files.hash_file(Path(audit.lists).expanduser()) if audit.lists else None,
        "audit.ner": Path(audit.ner).name,
        **setting_inputs("", run.recipe, only={"seed"}),
    }
