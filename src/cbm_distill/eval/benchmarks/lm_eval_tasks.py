"""Any task of lm-eval, with its own prompts and metrics. These calls do not pass through the store."""

import contextlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cbm_distill.errors import InputError, first_line, require
from cbm_distill.eval.benchmark import Benchmark, Parts, Trial
from cbm_distill.eval.results import Results
from cbm_distill.models import hardware
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, plain


@dataclass(frozen=True)
class Metrics:
    lm_eval: dict[str, dict[str, float]]


class LmEval(Benchmark[list[str], Metrics]):
    name, record, key, order = "lm_eval", Metrics, "retention", 60

    def questions(self, recipe: Recipe, parts: Parts) -> list[str]:
        if recipe.compare.lm_eval:
            require("lm_eval", "lm-eval", "compare.lm_eval")
        return recipe.compare.lm_eval

    def measure(self, trial: Trial, questions: list[str]) -> Metrics | None:
        if not (member := trial.system.member) or member.model.engine != "transformers":
            return None
        import lm_eval
        from lm_eval.models.huggingface import HFLM
        from lm_eval.tasks import TaskManager

        from cbm_distill.models.loading import load

        trial.scheduler.unload()
        network, chat = load(member.model, device=hardware.device())
        try:
            with contextlib.redirect_stdout(sys.stderr):
                found = lm_eval.simple_evaluate(
                    HFLM(network, tokenizer=chat.tokenizer, batch_size=8),
                    tasks=list(questions),
                    limit=trial.recipe.compare.lm_eval_limit,
                    task_manager=TaskManager(include_path=trial.recipe.compare.lm_eval_include),
                    bootstrap_iters=0,
                    log_samples=False,
                )
        except (KeyError, OSError, ValueError) as error:
            cure = "Check the task's name and that its data can be had."
            raise InputError(f"compare.lm_eval: {first_line(error)}. {cure}") from None
        return Metrics({task: _figures(metrics) for task, metrics in found["results"].items()})

    def section(self, results: Results) -> Section | None:
        rows = [["System", "Task", "Metric", "Value"]]
        for system, own in self.records(results).items():
            rows += [[system, task, name, plain(found[name])] for task, found in own.lm_eval.items() for name in found]
        return Section("lm-eval", "With lm-eval's own prompts and metrics.", rows) if rows[1:] else None


def _figures(metrics: Mapping[str, Any]) -> dict[str, float]:
    numbers = {name: value for name, value in metrics.items() if isinstance(value, float) and value == value}
    return {name.removesuffix(",none"): value for name, value in numbers.items() if "," in name}


BENCHMARK = LmEval()
