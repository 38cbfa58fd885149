"""What a benchmark is. Each file in `benchmarks/` defines one, and the report and the gate take all that are there."""

import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pydantic import TypeAdapter

from cbm_distill.eval import benchmarks
from cbm_distill.eval.results import Results
from cbm_distill.eval.systems import Compared
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section
from cbm_distill.scoring.checks import Check
from cbm_distill.scoring.scores import Answers
from cbm_distill.teacher.system import System

Q = TypeVar("Q")
R = TypeVar("R")
Parts: TypeAlias = Mapping[str, Sequence[Question]]


@dataclass(frozen=True)
class Trial:
    """One system under examination."""

    compared: Compared
    scheduler: Scheduler
    recipe: Recipe
    asked: Sequence[Question]
    answers: Answers
    """Its sample of the test questions, and what it said to them."""
    base: Self | None = None
    """The gate's base, if that is another system and is examined too. Asking it again replays its stored calls."""

    @property
    def system(self) -> System:
        assert self.compared.system, "a file of predictions cannot be asked"
        return self.compared.system


class Benchmark(Generic[Q, R]):
    name: str
    record: type[R]
    """A dataclass, or whatever else pydantic can write and read. Fields that are left at their default are not kept."""
    key = ""
    """Its key in `results.json`, where that is not its name. Those that share one have a field of their own name."""
    order = 100
    for_every_system = False
    """Otherwise it is for `compare.examined`: by default, the judged system and its base."""
    is_about_reading = True
    """Its checks are then not for a student that was taught only decisions."""

    def questions(self, recipe: Recipe, parts: Parts) -> Q | None:
        """Read before any model is called. None, or none at all, leaves the benchmark out."""
        raise NotImplementedError

    def measure(self, trial: Trial, questions: Q) -> R | None:
        """Ask one system, and score its replies. None if that system cannot take it."""
        raise NotImplementedError

    def section(self, results: Results) -> Section | None:
        raise NotImplementedError

    def checks(self, results: Results, recipe: Recipe) -> Iterable[Check]:
        return ()

    def size(self, recipe: Recipe) -> int:
        return int(recipe.compare.benchmarks.get(self.name) or getattr(recipe.compare, self.name, 0))

    def records(self, results: Results) -> dict[str, R]:
        """By system."""
        stored = getattr(results, self.key or self.name, {})
        read = TypeAdapter(self.record).validate_python
        return {system: read(own) for system, own in stored.items() if not self.key or self.name in own}


def all_benchmarks() -> list[Benchmark[Any, Any]]:
    names = (f"{benchmarks.__name__}.{module.name}" for module in pkgutil.iter_modules(benchmarks.__path__))
    return sorted((import_module(name).BENCHMARK for name in names), key=lambda benchmark: benchmark.order)


@cache
def model_written(name: str) -> Any:
    """Text that only benchmarks use, and that no stage trains on."""
    return read_yaml(Path(__file__).with_name("benchmarks") / "texts" / f"{name}.yaml")[0][name]
