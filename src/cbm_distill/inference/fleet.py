"""The executor for models that work side by side on many devices, which are this machine's or a Ray cluster's.

What is loaded stays loaded from one `run` to the next. It makes way only when its memory is needed, and a vLLM server
then sleeps, because starting one takes minutes.
"""

import itertools
import math
import queue
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from cbm_distill.console import note
from cbm_distill.errors import CbmError, first_line, raise_problems
from cbm_distill.inference.calls import Call, Engine, EngineDied
from cbm_distill.inference.executors import Results, Work
from cbm_distill.inference.residency import Copy, Device, Residency, places_for, width_of
from cbm_distill.models.hardware import weight_bytes
from cbm_distill.models.model import Model

CALLS_PER_CHUNK = {"cpu": 32, "gpu": 512}
"""The most that a dead worker loses."""
FEWEST_CALLS_PER_COPY = 64
"""Below this, one more copy of a model that spreads is not worth loading."""
MOST_DEATHS = 3


class Hosts(Protocol):
    @property
    def gpu_memory_gb(self) -> float: ...

    def devices(self) -> list[Device]: ...

    def open(self, model: Model, devices: Sequence[Device]) -> Engine:
        """It may wait for the devices, and is called from many threads."""

    def on_each_node(self, function: Callable[[], list[str]]) -> dict[str, list[str]]:
        """What it returns on each node that has GPUs, or on each if none has, by the node's name."""

    def close(self) -> None:
        """Give back the devices."""


class Fleet:
    def __init__(self, hosts: Hosts) -> None:
        self.hosts = hosts
        self._residency = Residency()
        self._events = queue.SimpleQueue[tuple[Copy, str, Any]]()
        self._clock = itertools.count(1)
        self._halted = False

    def check(self, models: Iterable[Model]) -> None:
        """Refuse the models that no node could ever hold."""
        self._survey(model for model in models if model.engine != "server")

    def run(self, work: Work, faults: dict[Model, CbmError] | None = None) -> Results:
        """Given `faults`, a model's fault goes there, and the other models go on."""
        self._halted, places = False, self._survey(work)
        wanted = {model: _copies_wanted(model, len(calls), places[model]) for model, calls in work.items()}
        chunks = {model: _chunks(calls, wanted[model], places[model][0]) for model, calls in work.items()}
        under_way: dict[Copy, dict[int, int]] = {}
        deaths, fault = Counter[Model](), None
        try:
            while True:
                if self._halted:
                    chunks.clear()
                self._hand_out(work, chunks, under_way)
                self._staff(chunks, wanted, places)
                if not self._is_busy():
                    break
                copy, event, value = self._events.get()
                if event == "batch":
                    yield copy.model, {under_way[copy].pop(place): reply for place, reply in value.items()}
                    continue
                unanswered = list(under_way.pop(copy, {}).values())
                error = self._settle(copy, event, value)
                if isinstance(error, EngineDied):
                    if unanswered:
                        chunks.setdefault(copy.model, deque()).appendleft(unanswered)
                    error = _after_death(copy.model, error, deaths, wanted.get(copy.model, 1))
                    places = self._survey(work)  # its node may have gone
                if isinstance(error, CbmError) and faults is not None:
                    faults[copy.model], chunks[copy.model] = error, deque()
                elif error:
                    fault = fault or error
                    self.halt()
        finally:
            if self._is_busy():
                self.close()
        if fault:
            raise fault
        assert not any(chunks.values()), "with nothing under way, every model that fits a node can be placed"

    def halt(self) -> None:
        self._halted = True
        for copy in self._residency.copies:
            if copy.busy == "calls" and copy.engine:
                copy.engine.halt()

    def rest(self) -> None:
        """Give the devices' memory to something else. Servers sleep, and all else stops."""
        residency = self._residency
        while True:
            for copy in residency.copies:
                if copy.state == "awake" and residency.may_change(copy):
                    self._make_way(copy, stops=not copy.can_sleep)
            if not self._is_busy():
                if not (surplus := residency.crowding_at_rest()):
                    return
                self._make_way(surplus, stops=True)
            self._settle(*self._events.get())

    def close(self) -> None:
        """Only this run's servers and workers end. A cluster that was there before goes on."""
        copies, self._residency, self._events = self._residency.copies, Residency(), queue.SimpleQueue()
        closing = [threading.Thread(target=copy.engine.close, daemon=True) for copy in copies if copy.engine]
        for thread in closing:
            thread.start()
        for thread in closing:
            thread.join()
        self.hosts.close()

    def _survey(self, models: Iterable[Model]) -> dict[Model, list[Copy]]:
        devices, places, problems = self.hosts.devices(), {}, []
        for model in dict.fromkeys(models):
            width = width_of(model, devices, self.hosts.gpu_memory_gb)
            if [device.gpu for device in devices] == [None] and math.isinf(devices[0].memory):
                places[model] = [Copy(model, (devices[0],), 1, can_sleep=False)]  # with no GPU known, it runs alone
            else:
                places[model] = places_for(model, width, devices)
            if not places[model]:
                problems.append(_too_large(model, width, devices))
        raise_problems("Placement", problems)
        return places

    def _is_busy(self) -> bool:
        return any(copy.busy for copy in self._residency.copies)

    def _hand_out(self, work: Work, chunks: dict[Model, deque[list[int]]], under_way: dict[Copy, Any]) -> None:
        """Those that are awake go first, so nothing is put to sleep with its work undone."""
        for copy in self._residency.copies:
            if copy.state == "awake" and not copy.busy and chunks.get(copy.model) and self._residency.may_call(copy):
                under_way[copy] = dict(enumerate(chunk := chunks[copy.model].popleft()))
                copy.busy, copy.used = "calls", next(self._clock)
                self._begin(
                    copy, "answered", partial(_answer, copy, [work[copy.model][i] for i in chunk], self._events)
                )

    def _staff(
        self, chunks: dict[Model, deque[list[int]]], wanted: dict[Model, int], places: dict[Model, list[Copy]]
    ) -> None:
        """Wake the sleepers that have work, and then start the copies that it calls for, the largest first."""
        residency = self._residency

        def has_work(copy: Copy) -> bool:
            return bool(copy.busy == "calls" or chunks.get(copy.model))

        residency.copies = [copy for copy in residency.copies if copy.state != "new" or copy.busy or has_work(copy)]
        for copy in sorted(residency.copies, key=lambda copy: copy.state == "new"):
            if copy.state != "awake" and has_work(copy):
                self._raise(copy, has_work)
        for model in sorted((model for model in chunks if chunks[model]), key=lambda model: -weight_bytes(model)):
            own = [copy for copy in residency.copies if copy.model == model]
            while len(own) < min(wanted[model], len(chunks[model]) + sum(copy.busy == "calls" for copy in own)):
                whole = {d for copy in own for d in copy.devices if d.gpu is not None and not _is_fraction(model)}
                free = [place for place in places[model] if whole.isdisjoint(place.devices)]
                if not (place := residency.home_for(free) or residency.opening_for(free, has_work)):
                    break
                own.append(replace(place))
                residency.copies.append(own[-1])
                self._raise(own[-1], has_work)

    def _raise(self, copy: Copy, has_work: Callable[[Copy], bool]) -> None:
        """One step towards having it awake."""
        if (leaving := self._residency.in_the_way(copy, has_work)) is None:
            return
        if leaving:
            other, stops = next(iter(leaving.items()))
            self._make_way(other, stops=stops)
        else:
            copy.busy = "rising"
            self._begin(copy, "awake", partial(self._start, copy))

    def _start(self, copy: Copy) -> None:
        if not copy.engine:
            model, placement = copy.model, replace(copy.model.placement, sleeps=copy.can_sleep)
            if copy.devices[0].gpu is not None:
                gpus = placement.gpus or len(copy.devices)
                placement = replace(placement, gpus=gpus, memory_share=copy.share / min(1, gpus))
            path = str(Path(model.path).resolve()) if model.is_folder else model.path
            copy.engine = self.hosts.open(replace(model, path=path, placement=placement), copy.devices)
        copy.can_sleep = copy.engine.start()

    def _make_way(self, copy: Copy, *, stops: bool) -> None:
        assert copy.engine
        copy.busy = "leaving"
        if stops:
            self._begin(copy, "stopped", copy.engine.close)
        else:
            copy.level = self._residency.level_for(copy)
            self._begin(copy, "asleep", partial(copy.engine.sleep, copy.level))

    def _begin(self, copy: Copy, event: str, step: Callable[[], None]) -> None:
        events = self._events

        def work() -> None:
            try:
                step()
            except Exception as error:
                try:
                    if copy.engine:
                        copy.engine.close()
                finally:
                    events.put((copy, "failed", error))
            else:
                events.put((copy, event, None))

        threading.Thread(target=work, daemon=True).start()  # a daemon, so that Ctrl-C does not wait for it

    def _settle(self, copy: Copy, event: str, error: Exception | None) -> Exception | None:
        """Record that a step has ended. Returns the error, if that matters to the model's calls."""
        was, copy.busy = copy.busy, None
        if event in ("stopped", "failed"):
            self._residency.copies.remove(copy)
        else:
            copy.state = "asleep" if event == "asleep" else "awake"
        if error and was == "leaving":
            note(f"  {Path(copy.model.path).name} did not make way as asked, and is stopped: {first_line(error)}")
            return None
        return error


def _answer(copy: Copy, calls: Sequence[Call], events: queue.SimpleQueue[tuple[Copy, str, Any]]) -> None:
    assert copy.engine
    for batch in copy.engine.run(calls):
        events.put((copy, "batch", batch))


def _is_fraction(model: Model) -> bool:
    return 0 < (model.placement.gpus or 1) < 1


def _copies_wanted(model: Model, calls: int, places: Sequence[Copy]) -> int:
    if model.placement.spreads and places[0].devices[0].gpu is not None:
        return min(len(places), math.ceil(calls / FEWEST_CALLS_PER_COPY))
    return model.placement.replicas


def _chunks(calls: Sequence[Call], copies: int, place: Copy) -> deque[list[int]]:
    order = sorted(range(len(calls)), key=lambda i: (calls[i].kind, -sum(len(text) for _, text in calls[i].messages)))
    most = CALLS_PER_CHUNK["gpu" if place.is_server or place.devices[0].gpu is not None else "cpu"]
    size = min(most, math.ceil(len(calls) / copies))
    return deque(order[start : start + size] for start in range(0, len(order), size))


def _after_death(model: Model, error: EngineDied, deaths: Counter[Model], copies: int) -> CbmError | None:
    deaths[model] += 1
    if deaths[model] > MOST_DEATHS * copies:
        return CbmError(f"{deaths[model]} workers for {model.path} have died. Check its memory and its node. {error}")
    note(f"  A worker for {Path(model.path).name} died, and its calls are made again: {first_line(error)}")
    return None


def _too_large(model: Model, width: float, devices: Sequence[Device]) -> str:
    if width:
        most = max(Counter(device.node for device in devices if device.gpu is not None).values(), default=0)
        lack = f"{width:g} GPU(s) on one node, and the largest has {most}"
    else:
        room = max((device.memory for device in devices if device.gpu is None and device.cpus >= 1), default=0)
        lack = f"{2 * weight_bytes(model) / 1e9:g} GB on one node, and the largest has {room / 1e9:g}"
    return f"{model.path} needs {lack}. Set its gpus or quantize it, correct cluster.gpu_memory_gb, or drop it."
