"""The model-written text that the comparison uses, and that no stage trains on."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from cbm_distill.fileio.typed_yaml import read_yaml


@cache
def material(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("texts") / f"{name}.yaml")[0][name]
