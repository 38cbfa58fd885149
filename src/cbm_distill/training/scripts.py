"""Runs distill/sft.py or distill/dpo.py, which are the one copy of each training sequence."""

import runpy
from typing import Any

from cbm_distill.recipe.load import CONFIGS
from cbm_distill.training.flag_rules import Method


def run_script(method: Method, **defaults: Any) -> None:
    """Run distill/sft.py or distill/dpo.py in this process, on its command line, with these defaults for the flags."""
    is_installed_wheel = (CONFIGS.parent / "__init__.py").exists()
    folder = CONFIGS.with_name("scripts" if is_installed_wheel else "distill")
    script = runpy.run_path(str(folder / f"{method}.py"))
    script["main"](**defaults)
