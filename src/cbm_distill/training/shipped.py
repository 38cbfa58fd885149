"""The rows that the `v1/cpu` recipe's teacher made, and how that recipe trains on them."""

from pathlib import Path
from typing import Any

from cbm_distill.recipe.load import load_recipe

DATA = Path(__file__).parents[1] / "data/cpu"


def shipped_flags(model: str | None) -> dict[str, Any]:
    """How many layers can be frozen depends on the model, so another than the recipe's has none frozen."""
    recipe = load_recipe("v1/cpu")
    student, name = recipe.student, model or recipe.student.model
    return {
        **student.training,
        **({} if name == student.model else {"frozen_layers": 0}),
        "model_name_or_path": name,
        "dataset_name": str(DATA / "sft.jsonl"),
        "output_dir": f"runs/{Path(name).name}-debiased",
        "seed": recipe.seed,
    }
