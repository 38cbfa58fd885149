"""The topologies that a recipe can name, with what a run must know of each."""

import importlib.util
import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cbm_distill.errors import InputError, first_line
from cbm_distill.teacher import topologies
from cbm_distill.teacher.rules import Topology


@dataclass(frozen=True)
class TopologyKind:
    topology: Topology | None
    """None for a user's own, which `load_topology` reads from its file."""
    most_calls: Callable[[int, int], int] = lambda k, rounds: k
    """For one verdict, from k and the round limit."""
    needs_options: bool = False
    one_member: bool = False
    has_coordinator: bool = False
    calibrated: bool = False
    """It hears members through the calibration. So that is how they are ranked, and how the router learns them."""
    stops_when_sure: bool = False
    """It follows `teacher.sure_at`."""


TOPOLOGIES = {
    "single": TopologyKind(topologies.single, lambda k, rounds: 1, one_member=True),
    "sequential": TopologyKind(topologies.sequential),
    "voting": TopologyKind(topologies.voting, needs_options=True),
    "debating": TopologyKind(topologies.debating, lambda k, rounds: k * rounds, needs_options=True),
    "committee": TopologyKind(topologies.committee, lambda k, rounds: k + (k + 1) * rounds, has_coordinator=True),
    "self-reflection": TopologyKind(topologies.self_reflection, lambda k, rounds: 2, one_member=True),
    "calibrated": TopologyKind(topologies.calibrated_vote, needs_options=True, calibrated=True, stops_when_sure=True),
}
CALIBRATED = "+calibrated"
TOPOLOGIES |= {
    name + CALIBRATED: replace(TOPOLOGIES[name], calibrated=True)
    for name in ("single", "sequential", "voting", "debating")
}
TOPOLOGIES["committee" + CALIBRATED] = replace(
    TOPOLOGIES["committee"], topology=topologies.calibrated_committee, calibrated=True, stops_when_sure=True
)


def topology_kind(name: str) -> TopologyKind:
    """Return the traits of a named topology (a way for models to deliberate), such as whether it needs options.

    Any other name is taken for a user's own function, which is not loaded here. It is assumed to have a coordinator,
    and is calibrated if its name ends in "+calibrated".
    """
    return TOPOLOGIES.get(name) or TopologyKind(None, has_coordinator=True, calibrated=name.endswith(CALIBRATED))


def check_open_questions(name: str, open_ids: Sequence[str]) -> None:
    """Raise an InputError if there are free-text questions, and the named way of deliberating needs options.

    `open_ids` are the ids of the questions that have no options.
    """
    if open_ids and topology_kind(name).needs_options:
        able = ", ".join(other for other, kind in TOPOLOGIES.items() if not (kind.needs_options or kind.calibrated))
        raise InputError(
            f"{len(open_ids)} question(s), such as '{open_ids[0]}', have no options, and the {name} topology needs "
            f"them. Add options, or set teacher.topology to one of {able}."
        )


def load_topology(name: str) -> Topology:
    """Return the function by which models deliberate: a shipped one by name, or a user's from `file.py:function`.

    A user's file is executed. An InputError is raised if it is missing, fails, or has no such generator function.
    """
    shipped = topology_kind(name).topology
    if shipped:
        return shipped
    file, _, function = name.removesuffix(CALIBRATED).rpartition(":")
    spec = importlib.util.spec_from_file_location("cbm_user_topology", file)
    if not Path(file).is_file() or spec is None or spec.loader is None:
        raise InputError(f"teacher.topology: {file} does not exist. Check the path.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))  # not from a cached, older compilation
    except Exception as error:
        raise InputError(
            f"teacher.topology: {file} fails to load ({type(error).__name__}: {first_line(error)}). Mend it."
        ) from None
    topology: Topology | None = getattr(module, function, None)
    if topology is None or not inspect.isgeneratorfunction(topology):
        raise InputError(
            f"teacher.topology: {file} has no generator function '{function}'. Use `yield from ask(...)` in it."
        )
    return topology
