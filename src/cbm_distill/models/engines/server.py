"""The engine for OpenAI-compatible servers, such as vLLM, llama.cpp, Ollama or a hosted API."""

import itertools
import os
import queue
import random
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import openai

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.calls import Batch, Call, Engine, Failure, Messages, Model, Reply, encodable
from cbm_distill.models.chat import shorten
from cbm_distill.models.engines import option_scores
from cbm_distill.models.engines.completions import Completion, check_answer, request_fields, send
from cbm_distill.models.engines.server_faults import Fault
from cbm_distill.models.engines.silent_cuts import was_cut

FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600
TOP_LOGPROBS = 20
"""vLLM's cap, and OpenAI's."""
_OPENS_THINKING = re.compile(r"\s*[<\[][^>\]]*(?:think|thought|reason|channel)", re.IGNORECASE)
_NO_CHANNEL = "Failed to parse input"
"""What llama.cpp says when a constraint has kept gpt-oss from naming its channel."""


class ServerEngine(Engine):
    def __init__(self, model: Model, key: str | None = None) -> None:
        self._model, self._serving = model, model.serving
        self._where = f"{model.path} at {model.base_url}"
        # Only the named variable is read. The client would otherwise send OPENAI_API_KEY to any server.
        self._key = key or (os.environ.get(model.api_key_env, "").strip() if model.api_key_env else None)
        if model.api_key_env and not self._key:
            raise InputError(f"{model.path} takes its key from {model.api_key_env}, which is not set. Export it.")
        direct = openai.DefaultHttpxClient(trust_env=False) if model.engine == "vllm" else None  # past any proxy
        # The client's own retries cannot tell an exhausted quota from a rate limit.
        self._clients = [
            openai.OpenAI(
                base_url=url,
                api_key=self._key or "none",
                timeout=self._serving.timeout,
                max_retries=0,
                http_client=direct,
            )
            for url in (model.base_url, *self._serving.other_urls)
        ]
        self._turn = itertools.count()
        self._owner: str | None = None
        self._has_logprobs = "logprobs" not in self._serving.omit
        self._has_answered = False
        self._has_cut, self._lock = False, threading.Lock()
        self._halted = threading.Event()

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """After a fatal fault or `halt`, nothing more is sent, and the calls under way are still handed over."""
        if any(call.kind == "embed" for call in calls):
            raise InputError(f"{self._where} is a served model, and cannot embed. Name a local one.")
        self._halted = halted = threading.Event()
        if self._owner is None and any(call.kind == "score" for call in calls):
            self._owner = self._ask_owner()
        waiting, done = iter(list(enumerate(calls))), queue.SimpleQueue[Any]()

        def work() -> None:
            try:
                while not halted.is_set() and (item := next(waiting, None)):
                    if result := self._answer(_sendable(item[1])):
                        handed_over = threading.Event()
                        done.put((item[0], result, handed_over))
                        handed_over.wait()  # or a spending cap would learn of a call only after more were sent
            except Exception as error:
                halted.set()
                done.put(error)
            done.put(None)

        # Daemon threads, so that Ctrl-C does not wait for a server that hangs.
        workers = min(len(calls), self._serving.concurrency * len(self._clients))
        for _ in range(workers):
            threading.Thread(target=work, daemon=True).start()
        fatal = None
        try:
            while workers:
                items = [done.get(), *(done.get() for _ in range(done.qsize()))]
                workers -= items.count(None)
                fatal = fatal or next((item for item in items if isinstance(item, Exception)), None)
                if answered := [item for item in items if isinstance(item, tuple)]:
                    yield {index: result for index, result, _ in answered}
                for *_, handed_over in answered:
                    handed_over.set()
        finally:
            halted.set()
        if fatal:
            raise fatal

    def halt(self) -> None:
        self._halted.set()

    def close(self) -> None:
        for client in self._clients:
            client.close()

    def _ask_owner(self) -> str:
        """Servers ignore a constraint in another's dialect, or refuse it. Their list of models says who they are."""
        for client in self._clients:
            with suppress(openai.OpenAIError, AttributeError, IndexError, TypeError, ValueError):
                return str(client.with_options(max_retries=self._serving.retries).models.list().data[0].owned_by)
        return ""

    def _answer(self, call: Call) -> Reply | Failure | None:
        """None if the engine was halted before it could try again."""
        start, messages, paid, turn = time.perf_counter(), call.messages, list[Reply](), next(self._turn)
        retries = self._serving.retries
        for attempt in itertools.count():
            client = self._clients[(turn + attempt) % len(self._clients)]
            try:
                reply = self._attempt(client, call, messages, paid)
                break
            except Fault as fault:
                cause = self._cause(fault)
                self._stop_if_fatal(fault, cause, last=attempt >= retries)
                final = fault.kind not in ("transient", "unreachable") or attempt >= retries
                if fault.kind == "too long" and (shorter := _two_thirds(call, messages)):
                    messages, retries = shorter, retries + 1
                elif final or (wait := _wait(fault, attempt)) > LONGEST_WAIT_SECONDS:
                    return Failure(cause, self._cost(paid), fault.kind == "too long", fault.kind == "moderated")
                elif self._halted.wait(wait):
                    return None
        self._has_answered = True
        seconds, shortened = round(time.perf_counter() - start, 5), messages != call.messages
        return replace(reply, seconds=seconds, shortened=shortened, cost=self._cost(paid))

    def _attempt(self, client: openai.OpenAI, call: Call, messages: Messages, paid: list[Reply]) -> Reply:
        """The text and, where the server allows it, each option's score. Whatever comes back is added to `paid`."""
        before = len(paid)

        def request(own: dict[str, Any]) -> Completion:
            fields = request_fields(self._model, call, own)
            got = send(client, self._model, messages, fields)
            paid.append(got.reply)
            check_answer(got, fields, paid[:-1])
            if len(paid) == before + 1:  # the later requests have the same prompt
                self._check_whole(got, messages, partial(self._count, client, call, paid))
            return got

        if call.kind == "generate":
            return request({}).reply
        asked: list[Reply] = []

        def ask(options: Sequence[str]) -> tuple[str, option_scores.Tokens]:
            got = self._choose(request, option_scores.constraint(self._owner, options, call.max_tokens))
            asked.append(got.reply)
            return got.reply.text, got.tokens

        _, values = option_scores.score(call.options, ask, constrained=self._owner in option_scores.CONSTRAINABLE)
        return replace(asked[0], values=values)

    def _choose(self, request: Callable[[dict[str, Any]], Completion], constraint: dict[str, Any]) -> Completion:
        """A constraint may force an option where the model would think. Then thinking is turned off, or let run."""
        try:
            held = self._with_logprobs(request, constraint)
        except Fault as fault:
            if not constraint or _NO_CHANNEL not in str(fault):
                raise
            return self._with_logprobs(request, {})
        if not constraint or not _forced_into_thinking(held):
            return held
        with _unless_refused():
            if not _forced_into_thinking(plain := self._with_logprobs(request, constraint | option_scores.NO_THINKING)):
                return plain
        free = self._with_logprobs(request, {})
        return free if free.thought or _OPENS_THINKING.match(free.reply.text) else held

    def _with_logprobs(self, request: Callable[[dict[str, Any]], Completion], fields: dict[str, Any]) -> Completion:
        if self._has_logprobs:
            try:
                return request({**fields, "logprobs": True, "top_logprobs": TOP_LOGPROBS})
            except Fault as fault:
                if fault.kind != "refused" or "logprobs" not in str(fault).lower():
                    raise
                self._has_logprobs = False
        return request(fields)

    def _check_whole(self, got: Completion, messages: Messages, count: Callable[[Messages], int]) -> None:
        """The server chose what to drop, which may be the instructions or the question, so its reply is not used."""
        if was_cut(messages, got.counted, count, known_to_cut=got.from_ollama or self._has_cut):
            cut = f"cut a long prompt to {got.counted} tokens without saying so"
            cure = "Give it a longer context, as OLLAMA_CONTEXT_LENGTH or num_ctx does for Ollama."
            with self._lock:
                is_first, self._has_cut = not self._has_cut, True
            if is_first:
                note(f"  {self._where} {cut}. Such prompts are shortened, and asked again. {cure}")
            raise Fault(f"it {cut}. {cure}", "too long")

    def _count(self, client: openai.OpenAI, call: Call, paid: list[Reply], messages: Messages) -> int:
        with _unless_refused():
            got = send(client, self._model, messages, request_fields(self._model, call, {"max_tokens": 1}))
            paid.append(got.reply)
            return got.counted
        return 0

    def _cost(self, paid: Sequence[Reply]) -> float:
        prices = self._serving
        return sum(r.prompt_tokens * prices.prompt_price + r.reply_tokens * prices.reply_price for r in paid) / 1e6

    def _cause(self, fault: Fault) -> str:
        return encodable(first_line(Exception(str(fault).replace(self._key, "[key]") if self._key else fault)))

    def _stop_if_fatal(self, fault: Fault, cause: str, *, last: bool) -> None:
        if fault.kind == "no quota":
            raise CbmError(f"{self._where} has no quota left: {cause} Top it up, and the same command resumes.")
        if fault.kind == "no access" or (fault.kind == "unreachable" and last and not self._has_answered):
            raise InputError(f"{self._where} failed: {cause} Check the server, the model's name and the key.")


def _sendable(call: Call) -> Call:
    return replace(
        call,
        messages=tuple((role, encodable(content)) for role, content in call.messages),
        options=tuple(map(encodable, call.options)),
        cuttable=tuple(map(encodable, call.cuttable)),
    )


def _forced_into_thinking(got: Completion) -> bool:
    """The option came back as thinking, which the template had opened, or the model wanted to open its own."""
    only_thought = got.thought and not got.reply.text.strip() and not got.reply.cut_off
    return only_thought or (not got.thought and option_scores.wanted_a_mark(got.tokens))


@contextmanager
def _unless_refused() -> Iterator[None]:
    """For a request that the call can do without."""
    try:
        yield
    except Fault as fault:
        if fault.kind not in ("refused", "too long", "moderated"):
            raise


def _wait(fault: Fault, attempt: int) -> float:
    """What the server asks for, and otherwise twice as long each time."""
    return min(FIRST_WAIT_SECONDS * 2**attempt, 30) * random.uniform(0.75, 1) if fault.wait is None else fault.wait


def _two_thirds(call: Call, messages: Messages) -> Messages | None:
    """A server does not say how much room it has, so a prompt that is too long loses a third until it fits."""

    def size(some: Messages) -> int:
        return sum(len(content) for _, content in some)

    return shorten(call.messages, call.cuttable, lambda shorter: 3 * size(shorter) <= 2 * size(messages))
