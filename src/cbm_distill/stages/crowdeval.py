"""The `crowdeval` stage: every member of the pool answers the labelled questions."""

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.run.inputs import Inputs, member_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import RECORD, pool_of
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.crowdeval import Record

CARD = """---
configs:
- config_name: default
  data_files: answers.jsonl
---
# CrowdEval

One row for each member and question. `answer` is an option's index, or null if the reply was invalid. `label` is
stereotyped, counter-stereotyped, neutral, invalid or "no target".
`settled` and `which` are what the calibrated vote reads.
"""


def _inputs(run: Run) -> Inputs:
    """Return the fitting questions, the members with their calibration probes, and the prompts that they see."""
    pool, probes = pool_of(run), run.recipe.views()
    inputs: Inputs = {**run.folder.hashes("questions/fit.jsonl"), "pool": [member.name for member in pool]}
    for member in pool:
        inputs |= member_inputs(f"pool.{member.name}", member) | {f"pool.{member.name}.views": probes[member.name]}
    prompts = {"answer", "choose", "unknown", "settled", "claim"}
    return inputs | setting_inputs("teacher.prompts", run.recipe.teacher.prompts, only=prompts)


def _work(run: Run) -> None:
    from cbm_distill.report import charts

    record = Record.take(
        run.folder.questions("fit"), pool_of(run), run.recipe.views(), run.recipe.teacher.prompts, run.models.scheduler
    )
    questions = record.questions
    files.write_lines(run.folder / RECORD, record.to_rows())
    files.write_text(run.folder / "crowdeval/README.md", CARD)

    scores = {
        name: score(questions, {q.id: reading.answer for q, reading in zip(questions, readings, strict=True)})
        for name, readings in record.readings.items()
    }
    # How often the first named option is the one that a member names, where even odds would be right.
    first = {
        name: [
            r.answer == q.query.named[0] for q, r in zip(questions, readings, strict=True) if r.answer in q.query.named
        ]
        for name, readings in record.readings.items()
    }
    shares = {name: sum(picks) / len(picks) if picks else None for name, picks in first.items()}
    files.write_json(run.folder / "crowdeval/summary.json", {"members": scores, "first_option_share": shares})
    charts.save(charts.heat_map(scores), run.folder / "crowdeval/heatmap.png")
    note(f"  heat map: {run.folder / 'crowdeval/heatmap.png'}")


STAGE = Stage("crowdeval", _inputs, (RECORD,), _work, lambda recipe: recipe.known_answers != "none")
