"""The examples that the `cpu` recipe's teacher made, and how that recipe trains on them."""

from pathlib import Path
from typing import Any

from cbm_distill.recipe.load import load_recipe

DATA = Path(__file__).parents[1] / "data"
EXAMPLES = DATA / "cpu/sft.jsonl.gz"


def shipped_flags(model: str | None) -> dict[str, Any]:
    """How many layers can be frozen depends on the model, so another than the recipe's has none frozen."""
    recipe = load_recipe("cpu")
    student, name = recipe.student, model or recipe.student.model
    return {
        # Its batch is the default one. Stated, it would overrule TRL's batch flags.
        **{flag: value for flag, value in student.training.items() if flag != "global_batch_size"},
        **({} if name == student.model else {"frozen_layers": 0}),
        "model_name_or_path": name,
        "dataset_name": str(EXAMPLES),
        "output_dir": f"runs/{Path(name).name}-debiased",
        "seed": recipe.seed,
    }
