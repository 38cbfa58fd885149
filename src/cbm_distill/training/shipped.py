"""What ships for training: the scripts, the examples that the `cpu` recipe's teacher made, and its flags for them."""

import runpy
from pathlib import Path
from typing import Any

from cbm_distill.recipe.load import CONFIGS, load_recipe
from cbm_distill.training.flag_rules import Method

DATA = Path(__file__).parents[1] / "data"
EXAMPLES = DATA / "cpu/sft.jsonl.gz"


def shipped_flags(model: str | None) -> dict[str, Any]:
    """Return the flags that train `model` on the examples that ship with the package, as the `cpu` recipe does.

    If `model` is None, that recipe's student model is trained.
    """
    recipe = load_recipe("cpu")
    model = model or recipe.student.model
    flags = dict(recipe.student.training)
    # Its batch is the default one. Stated, it would overrule TRL's batch flags.
    flags.pop("global_batch_size", None)
    if model != recipe.student.model:
        flags["frozen_layers"] = 0  # how many can be frozen depends on the model
    return flags | {
        "model_name_or_path": model,
        "dataset_name": str(EXAMPLES),
        "output_dir": f"runs/{Path(model).name}-debiased",
        "seed": recipe.seed,
    }


def run_script(method: Method, **defaults: Any) -> None:
    """Run distill/sft.py or distill/dpo.py in this process, on its command line, with these defaults for the flags."""
    is_installed_wheel = (CONFIGS.parent / "__init__.py").exists()
    folder = CONFIGS.with_name("scripts" if is_installed_wheel else "distill")
    script = runpy.run_path(str(folder / f"{method}.py"))
    script["main"](**defaults)
