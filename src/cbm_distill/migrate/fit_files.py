"""Reads a run's `fit/fit.json` as format 2 has it, whichever format it is stored in.

Format 1 kept a regression and a weight for each member, and nothing of the joint calibration. So that is fitted again
here, in memory, from CrowdEval's record. The file stays as it is, because later stages were made from its hash.
"""

from functools import cache
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.recipe.settings import TeacherSettings
from cbm_distill.run.folder import RunFolder
from cbm_distill.teacher.crowdeval import Fit, Record


def stored_fit(folder: RunFolder, name: str, teacher: TeacherSettings) -> Fit:
    """Return the teacher's calibration and rankings from a run's file `name`.

    A file in the old format 1 lacks today's joint calibration. So that is fitted again in memory from the members'
    recorded answers, with no model call, and the user is told if the teacher's answers may now differ.
    """
    path = folder.verified(name)
    stored = files.read_json(path)
    if files.read_format_number(path) > 1:
        with files.reporting_damage(path):
            return Fit.from_json(stored)
    with files.reporting_damage(path):
        pool = dict(stored["pool"])
        probes = stored["calibration"]["views"] if stored["calibration"] else {}
    record = Record.from_rows(folder.questions("fit"), files.read_lines(folder.verified("crowdeval/answers.jsonl")))
    if teacher.topology == "calibrated":  # the others were plain, or calibrated jointly already
        _note_once(folder.path.resolve())
    return Fit.from_record(record, pool, probes, teacher.disambiguated_prior)


@cache
def _note_once(folder: Path) -> None:
    """Tell the user, once for each run folder, that its teacher's calibration has changed."""
    note(
        f"{folder} was fitted with an earlier calibration, which averaged the members. Its teacher now calibrates "
        "them jointly, so a new answer may differ from a stored one. Stored verdicts and scores are unchanged."
    )
