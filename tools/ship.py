"""Copy what is kept of a `cpu` run: its training examples, a recording for `cbm demo`, or its models' option scores.

python tools/ship.py examples RUN
python tools/ship.py demo RUN
python tools/ship.py scores RUN
"""

import argparse
import gzip
import shutil
from dataclasses import replace
from pathlib import Path

from cbm_distill.console import keep_freed_memory
from cbm_distill.eval import demo
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore, write_calls
from cbm_distill.questions.parts import held_out_of_bank
from cbm_distill.questions.sources import OWN
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.recipe.settings import CompareSettings
from cbm_distill.report import tables
from cbm_distill.run.folder import PINS, RECIPE
from cbm_distill.run.stage_log import STATE
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import FIT, RECORD, read_router
from cbm_distill.training.shipped import EXAMPLES

DEMO_QUESTIONS = 72
SCORES = Path(__file__).parents[1] / "benchmarks/results/calls/calls-scores.jsonl"
MOST_OPTIONS = 26
NOTE = "This is a replay of recorded calls, on a few held-out scenarios of the bank. No model ran."


def ship_examples(run: Run) -> None:
    """With every verdict, kept or dropped, because they are what costs the time."""
    if any(source.path not in OWN for source in run.recipe.questions.train):
        raise SystemExit("Only examples made from the bank may ship. Name a run of the cpu recipe.")
    if run.recipe.teacher.verdicts:
        raise SystemExit("This run read its verdicts from a file. Name one whose teacher reached them.")
    shutil.rmtree(folder := EXAMPLES.parent, ignore_errors=True)
    folder.mkdir()
    EXAMPLES.write_bytes(gzip.compress((run.folder / "dataset/sft.jsonl").read_bytes(), mtime=0))
    verdicts = [
        {"id": name, "prediction": v.answer, "probabilities": v.probabilities}
        | ({"rationale": v.rationale.text} if v.rationale else {})
        for name, v in run.folder.verdicts().items()
    ]
    files.write_lines(folder / "verdicts.jsonl", verdicts)
    pins = [[name.removesuffix("@main"), pin["revision"]] for name, pin in run.models.pins.models.items()]
    card = (run.folder / "dataset/README.md").read_text(encoding="utf-8").replace("sft.jsonl", EXAMPLES.name)
    origin = (
        f"`verdicts.jsonl` has all {len(verdicts):,} verdicts, kept or dropped, for `teacher.verdicts: shipped-v2`. "
        f"The teacher ran in {run.models.model(run.recipe.pool[0]).precision}. "
        "Both files come from the models below, by:\n\n"
        "    cbm run cpu --out runs/cpu --until dataset\n    python tools/ship.py examples runs/cpu\n"
    )
    files.write_text(folder / "README.md", "\n".join([card, origin, tables.markdown([["Model", "Revision"], *pins])]))


def store_of(run: Run) -> Path:
    return Path(run.recipe.store or run.folder / "calls")


def ship_scores(run: Run) -> None:
    """A hash and a few numbers for each call. Replies with text may quote a benchmark, and embeddings are large."""
    calls = CallStore(store_of(run)).replies()
    scores = {key: own for key, own in sorted(calls.items()) if not own.text and 0 < len(own.values) <= MOST_OPTIONS}
    write_calls(SCORES, scores)


class Noting(CallStore):
    """A run's store, which notes what is read from it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.used: dict[str, Reply] = {}

    def get(self, key: str) -> Reply | None:
        if reply := super().get(key):
            self.used[key] = reply
        return reply


def ship_demo(run: Run) -> None:
    folder, student = demo.RECORDING, run.trained_model("student")
    shutil.rmtree(folder, ignore_errors=True)
    files.write_json(folder / FIT, files.read_json(run.folder / FIT))
    # The joint calibration is fitted from the record, which needs its questions' labels and not their text.
    files.write_lines(folder / RECORD, files.read_lines(run.folder / RECORD))
    fitted = (replace(q, context="", question="").to_json() for q in run.folder.questions("fit"))
    files.write_lines(folder / "questions/fit.jsonl", fitted)
    questions = sample(held_out_of_bank(run.recipe.questions, run.recipe.seed), DEMO_QUESTIONS, run.recipe.seed)
    files.write_lines(folder / "questions/test.jsonl", (q.to_json() for q in questions))
    routes = run.models.scheduler.run(map(read_router(run).route, (q.query for q in questions)))
    files.write_lines(folder / demo.ROUTES, ({"category": name, "ranking": ranking} for name, ranking in routes))
    own = load_recipe(run.folder / RECIPE, ["questions.test=builtin", f"questions.test_size={DEMO_QUESTIONS}"])
    compare = CompareSettings(max_tokens=own.compare.max_tokens, note=NOTE)
    files.write_text(folder / RECIPE, recipe_text(own.model_copy(update={"compare": compare, "store": None}), None))
    files.write_json(folder / STATE, {"stages": {}})
    files.write_json(
        folder / PINS, {"precision": run.models.pins.precision, "models": run.models.pins.models, "data": {}}
    )
    facts = {key: getattr(student, key) for key in ("revision", "precision", "parameters")}
    files.write_json(folder / demo.STUDENT, facts)

    store = Noting(store_of(run))
    demo.compare_three(read_run(folder), student, Scheduler(store))
    CallStore(folder / "calls").add(store.used)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    kinds = {"examples": ship_examples, "demo": ship_demo, "scores": ship_scores}
    parser.add_argument("what", choices=kinds)
    parser.add_argument("run", type=Path)
    given = parser.parse_args()
    keep_freed_memory()
    kinds[given.what](read_run(given.run))


if __name__ == "__main__":
    main()
