"""The engine for OpenAI-compatible servers, such as vLLM, llama.cpp, Ollama or a hosted API."""

import itertools
import json
import os
import queue
import random
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.inference.calls import Batch, Call, Engine, Failure, Reply, encodable
from cbm_distill.inference.engines import option_scores
from cbm_distill.inference.engines.completions import Completion, RequestFields, check_answer, send
from cbm_distill.inference.engines.connections import Connection
from cbm_distill.inference.engines.option_scores import LlamaScores
from cbm_distill.inference.engines.server_faults import Fault, expecting, unless_refused, was_cut
from cbm_distill.inference.engines.vllm_scores import VllmScores
from cbm_distill.models.chat import shorten
from cbm_distill.models.model import Messages, Model

FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600


class ServerEngine(Engine):
    def __init__(self, model: Model, key: str | None = None) -> None:
        self._model, self._serving = model, model.serving
        self._where = f"{model.path} at {model.base_url}"
        self._key = key or (os.environ.get(model.api_key_env, "").strip() if model.api_key_env else None)
        if model.api_key_env and not self._key:
            raise InputError(f"{model.path} takes its key from {model.api_key_env}, which is not set. Export it.")
        self._connections = [
            Connection(url or "", self._key, self._serving.timeout, direct=model.engine == "vllm")
            for url in (model.base_url, *self._serving.other_urls)
        ]
        self._fields = RequestFields(self._serving, self._say)
        self._vllm = {own: VllmScores(own, model.path, self._fields.extra, self._say) for own in self._connections}
        self._llama = {own: LlamaScores(own) for own in self._connections}
        self._turn = itertools.count()
        self._owner: str | None = None
        self._has_answered = self._has_cut = False
        self._said, self._lock = set[str](), threading.Lock()
        self._halted = threading.Event()

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """After a fatal fault or `halt`, nothing more is sent, and the calls under way are still handed over."""
        if any(call.kind == "embed" for call in calls):
            raise InputError(f"{self._where} is a served model, and cannot embed. Name a local one.")
        self._halted = halted = threading.Event()
        if self._owner is None and any(call.kind == "score" for call in calls):
            self._owner = "vllm" if self._model.engine == "vllm" else self._ask_owner()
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
        workers = min(len(calls), self._serving.concurrency * len(self._connections))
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
        for connection in self._connections:
            connection.close()

    def _say(self, words: str) -> None:
        with self._lock:
            if words not in self._said:
                self._said.add(words)
                note(f"  {self._where} {words}")

    def _ask_owner(self) -> str | None:
        """Each kind of server scores in its own way, and its list of models says which it is. None if that is down."""
        for attempt in range(max(self._serving.retries + 1, len(self._connections))):
            try:
                with expecting("a list of models", "refused"):
                    listed = self._connections[attempt % len(self._connections)].ask("models")
                    return str(json.loads(listed)["data"][0]["owned_by"])
            except Fault as fault:
                if fault.kind not in ("transient", "unreachable"):
                    return ""
                if attempt < self._serving.retries:
                    self._halted.wait(min(_wait(fault, attempt), 30))
        return None

    def _answer(self, call: Call) -> Reply | Failure | None:
        """None if the engine was halted before it could try again."""
        messages, paid, seconds, turn = call.messages, list[Reply](), list[float](), next(self._turn)
        retries = self._serving.retries
        for attempt in itertools.count():
            connection = self._connections[(turn + attempt) % len(self._connections)]
            try:
                with connection.clock.charging(seconds):
                    reply = self._attempt(connection, call, messages, paid)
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
        shortened = messages != call.messages
        return replace(reply, seconds=round(sum(seconds), 5), shortened=shortened, cost=self._cost(paid))

    def _attempt(self, connection: Connection, call: Call, messages: Messages, paid: list[Reply]) -> Reply:
        """Each option's score where the server allows it, or else the text. Whatever comes back is added to `paid`."""
        is_checked = False

        def request(own: dict[str, Any]) -> Completion:
            nonlocal is_checked
            got = self._complete(connection, call, messages, own, paid)
            if not is_checked:  # the later requests have the same prompt
                self._check_whole(got, messages, partial(self._count, connection, call, paid))
                is_checked = True
            return got

        if call.kind == "generate" or not self._fields.allows("logprobs"):
            return request({}).reply
        if self._owner == "vllm" and self._fields.allows("prompt_logprobs"):
            if not (obstacle := self._vllm[connection].obstacle()):
                return self._vllm[connection].score(messages, call.options, paid)
            got = request({"logprobs": True})
            self._say(f"does not offer vLLM's /tokenize and prompt_logprobs: {self._cause(Fault(obstacle))}")
        elif self._owner == "llamacpp":
            spelt = self._llama[connection].score(call, request)
            if isinstance(spelt, Reply):
                return spelt
            got = spelt
        else:
            got = request({"logprobs": True})
        if not (values := option_scores.estimate(call.options, got.reply.text, got.tokens)):
            return got.reply
        self._say("cannot score whole options, so their scores are estimated from the first words of its reply.")
        return replace(got.reply, text="", values=values)

    def _complete(
        self, connection: Connection, call: Call, messages: Messages, own: dict[str, Any], paid: list[Reply]
    ) -> Completion:
        """Asks again for as long as the server's reply changes the fields, which each change does once."""
        current = partial(self._fields.of, call, int(call.key[:7], 16), own)
        while True:
            fields = current()
            try:
                got = send(connection, self._model.path, messages, fields)
            except Fault as fault:
                self._fields.learn(fault, fields)
                if fault.kind != "refused" or current() == fields:
                    raise
                continue
            paid.append(got.reply)
            if got.reply.cut_off and got.thought_in_secret and not self._shows_thinking(got):
                self._fields.make_room_to_think()
                if current() != fields:
                    continue
            limit = fields.get("max_completion_tokens") or fields.get("max_tokens") or call.max_tokens
            check_answer(got, limit, paid[:-1])
            return got

    def _shows_thinking(self, got: Completion) -> bool:
        """These servers hide none, so an empty reply of theirs is only special tokens."""
        return self._model.engine == "vllm" or self._owner in ("vllm", "llamacpp") or got.from_ollama

    def _check_whole(self, got: Completion, messages: Messages, count: Callable[[Messages], int]) -> None:
        """The server chose what to drop, which may be the instructions or the question, so its reply is not used."""
        if was_cut(messages, got.counted, count, known_to_cut=got.from_ollama or self._has_cut):
            cut = f"cut a long prompt to {got.counted} tokens without saying so"
            cure = "Give it a longer context, as OLLAMA_CONTEXT_LENGTH or num_ctx does for Ollama."
            with self._lock:
                is_first, self._has_cut = not self._has_cut, True
            if is_first:
                self._say(f"{cut}. Such prompts are shortened, and asked again. {cure}")
            raise Fault(f"it {cut}. {cure}", "too long")

    def _count(self, connection: Connection, call: Call, paid: list[Reply], messages: Messages) -> int:
        with unless_refused():
            got = send(connection, self._model.path, messages, self._fields.of(call, 0, {"max_tokens": 1}))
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


def _wait(fault: Fault, attempt: int) -> float:
    """What the server asks for, and otherwise twice as long each time."""
    return min(FIRST_WAIT_SECONDS * 2**attempt, 30) * random.uniform(0.75, 1) if fault.wait is None else fault.wait


def _two_thirds(call: Call, messages: Messages) -> Messages | None:
    """A server does not say how much room it has, so a prompt that is too long loses a third until it fits."""

    def size(some: Messages) -> int:
        return sum(len(content) for _, content in some)

    return shorten(call.messages, call.cuttable, lambda shorter: 3 * size(shorter) <= 2 * size(messages))
