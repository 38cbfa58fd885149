"""What goes to a model and what comes back."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypeVar

from cbm_distill.errors import CbmError, InputError
from cbm_distill.fileio.files import fingerprint

T = TypeVar("T")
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


@dataclass(frozen=True, slots=True)
class Call:
    """One request: generate a reply, score each of `options` as the reply, embed the last message, tag the people
    in it, or judge whether the first message entails the second.
    """

    model: Model
    kind: Literal["generate", "score", "embed", "entail", "tag"]
    messages: Messages
    options: tuple[str, ...] = ()
    max_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    cuttable: tuple[str, ...] = ()
    """Passages of the messages that may be shortened if the prompt does not fit, the most expendable first."""
    speaker: str = field(default="", compare=False)
    purpose: str = field(default="", compare=False)
    """With `speaker`, a label for the trace. Neither is part of the key."""

    @property
    def key(self) -> str:
        sampling = (self.max_tokens, float(self.temperature), self.seed if self.temperature else 0)
        model = self.model.identity_for(self.kind)
        return fingerprint((self.kind, model, self.messages, self.options, sampling, self.cuttable))


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    values: tuple[float, ...] = ()
    """The embedding, or the log-probabilities of the options, or those of entailment, contradiction and neutral.

    For tagging, it is where each word of a person's name starts and ends.
    A server with no log-probabilities gives `text` instead.
    """
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    cut_off: bool = False
    shortened: bool = False
    cost: float = 0.0

    def __post_init__(self) -> None:
        if not self.text.isascii():
            object.__setattr__(self, "text", encodable(self.text))


@dataclass(frozen=True, slots=True)
class Failure:
    """A call that could not be answered. It is never stored."""

    reason: str
    cost: float = 0.0
    too_long: bool = False
    moderated: bool = False

    @property
    def is_about_prompt(self) -> bool:
        """The fault of its question alone, which says nothing of the model's health."""
        return self.too_long or self.moderated


def encodable(text: str) -> str:
    """JSON can carry half an emoji, which no file or request can. Such a half becomes U+FFFD."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class CallFailed(InputError):
    """Raised in a task that waited for such a call."""


class EngineDied(CbmError):
    """A server or a worker has ended. Another may take its place."""


Batch: TypeAlias = dict[int, Reply | Failure]

Task: TypeAlias = Generator[Sequence[Call], Sequence[Reply], T]
"""Yields the calls that it wants, is sent their replies in the same order, and returns its result."""


class Engine:
    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """Answer every call. Yields each batch as it finishes, by index into `calls`."""
        raise NotImplementedError

    def start(self) -> bool:
        """Start or wake, if that is a step of its own. Returns whether it can sleep."""
        return False

    def sleep(self, level: int) -> None:
        """Give back GPU memory until the next `start`."""
        raise NotImplementedError

    def halt(self) -> None:
        """Start no more of the calls that `run` was given."""

    def close(self) -> None:
        """Stop whatever the engine started."""


def unless_failed(task: Task[T]) -> Task[T | None]:
    try:
        return (yield from task)
    except CallFailed:
        return None


def one_call(call: Call) -> Task[Reply]:
    (reply,) = yield [call]
    return reply


def embed(model: Model, text: str) -> Task[tuple[float, ...]]:
    reply = yield from one_call(Call(model, "embed", (("user", text),), cuttable=(text,), purpose="embed"))
    return reply.values


def as_json(messages: Messages) -> list[dict[str, str]]:
    return [{"role": role, "content": text} for role, text in messages]
