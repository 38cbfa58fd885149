"""Runs distill/sft.py or distill/dpo.py, which are the one copy of each training sequence. A wheel carries them."""

import runpy
from typing import Any

from cbm_distill.recipe.load import CONFIGS
from cbm_distill.training.flag_rules import Method


def run_script(method: Method, **defaults: Any) -> None:
    path = CONFIGS.with_name("scripts" if (CONFIGS.parent / "__init__.py").exists() else "distill") / f"{method}.py"
    runpy.run_path(str(path))["main"](**defaults)
