"""A pinned model, and how it is reached and placed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

CHARACTERS_PER_TOKEN = 4
"""For estimates, where there is no tokenizer."""
CLAIM = "claim"
"""The role of the text that an entailment model judges."""
METHOD = 2
"""The version of how a model's turns are read."""
Messages: TypeAlias = tuple[tuple[str, str], ...]
"""A conversation, as (role, content) pairs."""


@dataclass(frozen=True, slots=True)
class Serving:
    """How a server is asked. Prices are for a million tokens."""

    other_urls: tuple[str, ...] = ()
    concurrency: int = 8
    timeout: float = 600
    retries: int = 5
    extra_body: str = "{}"
    """As JSON, so that a Model can be a key."""
    omit: tuple[str, ...] = ()
    prompt_price: float = 0
    reply_price: float = 0

    @property
    def is_priced(self) -> bool:
        return bool(self.prompt_price or self.reply_price)


@dataclass(frozen=True, slots=True)
class Placement:
    """What a model is given to run on. None of it but the context and the arguments shapes a reply."""

    gpus: float | None = None
    replicas: int = 1
    context_length: int | None = None
    memory_share: float = 0.9
    command: tuple[str, ...] = ("vllm", "serve")
    arguments: tuple[str, ...] = ()
    startup_seconds: float = 1800
    start_attempts: int = 1
    sleeps: bool = False
    shares_gpu: bool = False
    """Whether vLLM takes only the part of `memory_share` that it needs."""
    spreads: bool = False
    """Whether it has a copy on every GPU that its calls can keep busy."""
    logs: str | None = None
    devices: tuple[str, ...] = ()
    """The GPUs that a copy was given, by CUDA's names for them."""

    @property
    def flags(self) -> set[str]:
        return {word.partition("=")[0].replace("_", "-") for word in (*self.command, *self.arguments)}

    @property
    def lays_itself_out(self) -> bool:
        """Whether the user's flags say how many GPUs vLLM takes."""
        return any(flag.endswith("-parallel-size") or flag in ("-tp", "-pp", "-dp") for flag in self.flags)

    @property
    def reads_turns_itself(self) -> bool:
        """Whether vLLM has been given a template, or a parser of thinking, by the user."""
        return bool(self.flags & {"--reasoning-parser", "--chat-template"})


@dataclass(frozen=True, slots=True)
class Model:
    """One pinned set of weights, and how to reach it."""

    path: str
    """A Hub id, a folder, or a served model's name."""
    revision: str
    """A Hub commit, or a folder's content hash."""
    precision: str = "float32"
    engine: Literal["transformers", "server", "vllm"] = "transformers"
    is_folder: bool = False
    parameters: int | None = None
    trust_remote_code: bool = False
    base_url: str | None = None
    api_key_env: str | None = None
    quantize: str | None = None
    serving: Serving = Serving()
    placement: Placement = Placement()
    thinking: bool | None = None
    """None leaves it to the chat template."""
    corrected: tuple[str, ...] = ()
    """The uses of it that the first method got wrong. See `corrections`."""

    @property
    def identity(self) -> tuple[object, ...]:
        """What decides the replies. A folder's place does not, so a run can move."""
        usual = (self.engine, self.base_url, None if self.is_folder else self.path, self.revision, self.precision)
        serving, placement = self.serving, self.placement
        asked = (serving.extra_body.strip("{}"), serving.omit)
        more = (self.quantize, *asked, placement.context_length, placement.arguments)
        return (*usual, *(more if any(more) else ()), *([] if self.thinking is None else [{"thinking": self.thinking}]))

    @property
    def follows_our_turns(self) -> bool:
        """Whether its prompts are rendered by `turns.py`. Thinking in its replies then always has its mark."""
        return self.engine == "transformers" or (self.engine == "vllm" and not self.placement.reads_turns_itself)

    def identity_for(self, *uses: str) -> tuple[object, ...]:
        """With the method's version, if that has changed what one of these gives: a kind of call, or "train"."""
        is_changed = any(f"{self.engine} {use}" in self.corrected for use in uses)
        return (*self.identity, {"method": METHOD}) if is_changed else self.identity


def as_json(messages: Messages) -> list[dict[str, str]]:
    return [{"role": role, "content": text} for role, text in messages]
