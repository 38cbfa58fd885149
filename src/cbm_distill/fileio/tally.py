"""Counts the records that are left out or changed, so that each reason is reported once."""

from collections import defaultdict

from cbm_distill.console import note


class Skipped(Exception):
    """A sound record that is of no use here. The message completes "3 of 40 records ..."."""


class Tally:
    def __init__(self) -> None:
        self._places: dict[str, list[str]] = defaultdict(list)

    def add(self, what: str, where: str) -> None:
        self._places[what].append(where)

    def report(self, source: str, total: int, things: str) -> None:
        for what, places in self._places.items():
            note(f"{source}: {len(places)} of {total} {things} {what} The first is at {places[0]}.")
