"""Which devices each loaded model has, and who must make way for whom. This only decides; `fleet.py` acts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cbm_distill.inference.calls import Engine
from cbm_distill.models.hardware import SHARE_OF_A_GPU_FOR_WEIGHTS, gpus_for, weight_bytes
from cbm_distill.models.model import Model

ASLEEP_BYTES = 2e9
"""What a sleeping vLLM is taken to hold on each of its GPUs: its CUDA context and its graphs."""
PROCESS_BYTES = 5e9
"""The host memory that vLLM's processes are taken to need for each GPU, awake or asleep."""
WORKING_BYTES = 4e9
CACHE_BYTES_PER_TOKEN = 2e6
"""vLLM will not start unless its cache holds one whole context. Llama 2 13B, with no grouped heads, takes 0.8 MB."""
MOST_SHARED = 0.95
"""Of a GPU on which several models are awake."""
MOST_HELD_AT_REST = 0.15
"""Of a GPU, by sleepers, while something else has it."""


@dataclass(frozen=True)
class Device:
    node: str
    gpu: int | None
    """Its place among the node's GPUs. None stands for the node's CPUs, or for GPUs of which nothing is known."""
    memory: float = field(compare=False)
    host_memory: float = field(compare=False)
    """What the whole node can spare."""
    cpus: float = field(default=1, compare=False)
    taken: bool = field(default=False, compare=False)
    """By someone else, for now."""


@dataclass(eq=False)
class Copy:
    """One replica of a model. It stays on its devices for as long as it lives."""

    model: Model
    devices: tuple[Device, ...]
    share: float
    """Of each device's memory, while it is awake."""
    can_sleep: bool
    state: Literal["new", "awake", "asleep"] = "new"
    busy: Literal["calls", "rising", "leaving"] | None = None
    used: int = 0
    level: int | None = None
    """How it sleeps. After level 1, vLLM keeps the weights in host memory even while it is awake."""
    engine: Engine | None = None

    @property
    def is_server(self) -> bool:
        return self.model.engine == "vllm"

    @property
    def holds_its_share(self) -> bool:
        return self.state == "awake" or self.busy == "rising"


def width_of(model: Model, devices: Sequence[Device], gpu_memory_gb: float) -> float:
    """The GPUs that one copy takes. With 0, it runs on CPUs."""
    if model.placement.gpus is not None:
        return model.placement.gpus
    return gpus_for(weight_bytes(model), gpu_memory_gb) if any(d.gpu is not None for d in devices) else 0


def places_for(model: Model, width: float, devices: Sequence[Device]) -> list[Copy]:
    """Every copy of the model that could be made, whatever is loaded. Devices that others hold are a last resort."""
    free = [device for device in devices if not device.taken]
    return list(_places(model, width, free)) or list(_places(model, width, devices))


def _places(model: Model, width: float, devices: Sequence[Device]) -> Iterator[Copy]:
    for node in dict.fromkeys(device.node for device in devices):
        own = [device for device in devices if device.node == node and (device.gpu is not None) == bool(width)]
        if not width:
            shares = {d: max(1 / d.cpus, 2 * weight_bytes(model) / max(1, d.memory)) for d in own if d.cpus >= 1}
            yield from (Copy(model, (device,), share, False) for device, share in shares.items() if share <= 1)
            continue
        count = max(1, int(width), len(own) if model.placement.lays_itself_out else 0)
        for start in range(0, len(own) - count + 1, count):
            group = tuple(own[start : start + count])
            share = share_of(model, width, min(device.memory for device in group))
            yield Copy(model, group, share, model.placement.sleeps)


def share_of(model: Model, width: float, gpu_bytes: float) -> float:
    placement = model.placement
    if model.engine != "vllm":
        return SHARE_OF_A_GPU_FOR_WEIGHTS * min(1, width)
    most = placement.memory_share * min(1, width)
    if not (placement.shares_gpu and placement.context_length and (weights := weight_bytes(model))):
        return most
    cache = max(weights / 2, CACHE_BYTES_PER_TOKEN * placement.context_length)
    return min(most, round(((weights + cache) / width + WORKING_BYTES) / gpu_bytes, 3))


class Residency:
    def __init__(self) -> None:
        self.copies: list[Copy] = []

    def near(self, copy: Copy) -> list[Copy]:
        return [other for other in self.copies if other is not copy and not {*other.devices}.isdisjoint(copy.devices)]

    def may_call(self, copy: Copy) -> bool:
        return not any(other.busy in ("rising", "leaving") and other.is_server for other in self.near(copy))

    def may_change(self, copy: Copy) -> bool:
        """vLLM measures a GPU's free memory as it starts and as it falls asleep, and fails if others move it."""
        return not copy.busy and not any(o.busy and (o.is_server or copy.is_server) for o in self.near(copy))

    def home_for(self, places: Sequence[Copy]) -> Copy | None:
        """For a server that can sleep: the emptiest place where it and all its neighbours can take turns for good."""

        def has_room(place: Copy, device: Device) -> bool:
            shares = [place.share, *(c.share for c in self.copies if c.can_sleep and device in c.devices)]
            largest = max(SHARE_OF_A_GPU_FOR_WEIGHTS, *shares)
            return _within(largest + (len(shares) - 1) * ASLEEP_BYTES / device.memory, 1)

        roomy = (place for place in places if place.can_sleep and all(has_room(place, d) for d in place.devices))
        return min(roomy, key=self._crowding, default=None)

    def opening_for(self, places: Sequence[Copy], has_work: Callable[[Copy], bool]) -> Copy | None:
        """The place that can be cleared now at the least cost."""
        costs = {}
        for place in places:
            awaited = any(other.state == "new" and not other.busy for other in self.near(place))
            if not awaited and (leaving := self.in_the_way(place, has_work)) is not None:
                lost = sum(stops and other.is_server for other, stops in leaving.items())
                working = sum(has_work(other) for other in self.near(place))
                costs[place] = (lost, working, len(leaving), self._crowding(place))
        return min(costs, key=costs.__getitem__, default=None)

    def in_the_way(self, copy: Copy, has_work: Callable[[Copy], bool]) -> dict[Copy, bool] | None:
        """Who must leave before a copy can start or wake, and whether each must stop. None if it must wait."""
        if not self.may_change(copy):
            return None
        near = [other for other in self.near(copy) if other.state != "new" or other.busy]
        near.sort(key=lambda other: (has_work(other), other.used))
        idle = [other for other in near if not other.busy and not (other.state == "awake" and has_work(other))]
        leaving: dict[Copy, bool] = {}
        for device in copy.devices:
            here = [other for other in near if device in other.devices]
            movable = [other for other in idle if other in here]
            for other in movable:
                if other.state == "awake" and not _fits(copy, device, here, leaving):
                    leaving[other] = not other.can_sleep
            if not _fits(copy, device, here, leaving | dict.fromkeys(movable, True)):
                return None
            if not _fits(copy, device, here, leaving) and any(o.holds_its_share and o not in idle for o in here):
                return None  # waiting costs less than a cold start
            for other in movable:
                if not _fits(copy, device, here, leaving):
                    leaving[other] = True
        if copy.state == "new" and copy.is_server:
            for other in (other for other in idle if other.is_server and not has_work(other)):
                staying = [own for own in self._on_its_node(copy) if own.state != "new" or own.busy]
                if _host_bytes([copy, *(own for own in staying if not leaving.get(own))]) > copy.devices[0].host_memory:
                    leaving[other] = True
        return leaving if all(map(self.may_change, leaving)) else None

    def level_for(self, copy: Copy) -> int:
        """Level 1 keeps the weights in host memory, of which they may take half. Level 2 reads them again."""
        others, room = self._on_its_node(copy), copy.devices[0].host_memory
        kept = sum(weight_bytes(other.model) for other in others if other.level == 1)
        weights = weight_bytes(copy.model)
        fits = kept + weights <= room / 2 and _host_bytes([copy, *others]) + weights <= room
        return copy.level or (1 if fits else 2)

    def crowding_at_rest(self) -> Copy | None:
        """A sleeper to stop, because together they hold too much of a GPU."""
        for copy in sorted(self.copies, key=lambda copy: copy.used):
            for device in copy.devices:
                held = ASLEEP_BYTES * sum(device in other.devices for other in self.copies)
                if not _within(held / device.memory, MOST_HELD_AT_REST):
                    return copy
        return None

    def _on_its_node(self, copy: Copy) -> list[Copy]:
        return [other for other in self.copies if other is not copy and other.devices[0].node == copy.devices[0].node]

    def _crowding(self, place: Copy) -> tuple[int, float]:
        near = self.near(place)
        most = max(sum(device in other.devices for other in near) for device in place.devices)
        return most, sum(other.share for other in near)


def _fits(copy: Copy, device: Device, others: Sequence[Copy], leaving: dict[Copy, bool]) -> bool:
    staying = [other for other in others if not leaving.get(other)]
    awake = [other.share for other in staying if other.holds_its_share and other not in leaving]
    held = (len(staying) - len(awake)) * ASLEEP_BYTES / device.memory
    return _within(copy.share + sum(awake) + held, MOST_SHARED if awake and device.gpu is not None else 1)


def _host_bytes(copies: Sequence[Copy]) -> float:
    servers = (copy for copy in copies if copy.is_server)
    return sum(PROCESS_BYTES * len(c.devices) + (weight_bytes(c.model) if c.level == 1 else 0) for c in servers)


def _within(share: float, limit: float) -> bool:
    return share <= limit + 1e-9
