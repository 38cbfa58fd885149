"""Scores each whole option through vLLM, on the tokens that the transformers engine would use.

The server renders and tokenizes the prompt. One request then holds it once for each option, and `prompt_logprobs`
gives the probability of every token. vLLM's constrained choice cannot do this: it masks the logits before it takes
log-probabilities, so the first word's whole probability goes to whichever option begins with it. Nor can
`continue_final_message`, which renders a finished turn, and many templates begin that otherwise than a new one.
"""

import json
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from cbm_distill.inference.calls import Reply
from cbm_distill.inference.engines.connections import Connection
from cbm_distill.inference.engines.option_scores import NO_THINKING
from cbm_distill.inference.engines.server_faults import Fault, expecting, read_fault
from cbm_distill.models.chat import one_begins_another
from cbm_distill.models.model import Messages, as_json
from cbm_distill.models.thinking import THINKING_MARKS
from cbm_distill.models.turns import ANSWERED, PROBE

AT_ONCE = "answer_at_once"
"""The variable that ends a prompt where the answer goes, in the template of a vLLM that we start."""
_ASKED = ANSWERED[:1]
_SHAPE_THE_PROMPT = ("chat_template", "chat_template_kwargs", "reasoning_effort", "documents", "tools")


class VllmScores:
    """For one replica. `extra` is the member's `extra_body`, and `say` takes the end of a sentence about the server."""

    def __init__(self, connection: Connection, name: str, extra: dict[str, Any], say: Callable[[str], None]) -> None:
        self._connection, self._name, self._say = connection, name, say
        self._template = {field: value for field, value in extra.items() if field in _SHAPE_THE_PROMPT}
        self._variables = dict(extra.get("chat_template_kwargs", {}))
        self._knows_start = self._variables.pop(AT_ONCE, False)
        self._template["chat_template_kwargs"] = self._variables
        self._extra = {field: value for field, value in extra.items() if field not in _SHAPE_THE_PROMPT}
        self._text_ids = lru_cache(maxsize=65536)(self._tokenize_text)
        self._lock = threading.Lock()
        self._obstacle: str | None = None
        self._start: list[int] = []
        self._end: list[int] = []

    def obstacle(self) -> str:
        """Why this server cannot score whole options, as behind a gateway that passes only chats. Empty if it can."""
        with self._lock:
            if self._obstacle is None:
                try:
                    self._find_turns()
                    self._obstacle = ""
                except Fault as fault:
                    if fault.kind not in ("refused", "no access"):
                        raise
                    self._obstacle = str(fault)
            return self._obstacle

    def score(self, messages: Messages, options: Sequence[str], paid: list[Reply]) -> Reply:
        """Tokens are counted as the transformers engine counts them. `paid` gets what the server really read."""
        prompt, rows = self._chat_ids(messages), [self._text_ids(option) for option in options]
        if one_begins_another(rows):
            if not self._end:
                raise Fault("one option begins another, and its template ends no turn. Use `read: text`.", "refused")
            rows = [row + self._end for row in rows]
        prompts = [prompt + self._start + row for row in rows]
        with expecting("a completion with prompt_logprobs", "transient"):
            found = self._log_probs(prompts, rivals=0)
            paid.append(Reply(prompt_tokens=sum(map(len, prompts)), reply_tokens=len(prompts)))
            totals = [
                sum(place[str(token)]["logprob"] for token, place in zip(row, own[len(own) - len(row) :], strict=True))
                for row, own in zip(rows, found, strict=True)
            ]
        values = tuple(round(total, 4) for total in totals)
        return Reply(values=values, prompt_tokens=len(prompt), reply_tokens=sum(map(len, rows)))

    def _find_turns(self) -> None:
        """What `turns_of` finds in a template, from the prompts that the server renders."""
        prompt, finished = self._rendered(_ASKED), self._rendered(ANSWERED, add_generation_prompt=False)
        # The start is tokenized apart from the prompt, as the transformers engine and training do.
        self._start = self._text_ids(self._answer_start(prompt, finished))
        # GLM closes a turn with nothing, and its model stops by opening the user's.
        ending = _after(PROBE, finished).strip() or _after(PROBE, self._rendered((*ANSWERED, *_ASKED))).strip()
        self._end = self._text_ids(ending)[:1]
        # Only when rivals are asked for does vLLM refuse under --kv-sharing-fast-prefill, which spoils these scores.
        with expecting("a completion with prompt_logprobs", "refused"):
            (found,) = self._log_probs([self._chat_ids(_ASKED) + self._start + self._text_ids(PROBE)[:1]], rivals=1)
            likeliest = max(found[-1].values(), key=lambda entry: entry["logprob"]).get("decoded_token")
        if likeliest in {marks.open for marks in THINKING_MARKS.values()}:
            self._say("starts to think where its options are scored. Give it `read: text`.")

    def _answer_start(self, prompt: str, finished: str) -> str:
        def prompt_with(variables: dict[str, Any]) -> str:
            return self._rendered(_ASKED, chat_template_kwargs=self._variables | variables)

        if self._knows_start:
            return prompt_with({AT_ONCE: True}).removeprefix(prompt)
        begun = finished or self._rendered(ANSWERED, add_generation_prompt=False, continue_final_message=True)
        return _shown_start(prompt, begun, prompt_with(NO_THINKING["chat_template_kwargs"]))

    def _log_probs(self, prompts: list[list[int]], *, rivals: int) -> list[Any]:
        own = {"prompt": prompts, "prompt_logprobs": rivals, "max_tokens": 1, "temperature": 0, "n": 1}
        choices = self._post("completions", self._extra | own)["choices"]
        return [choice["prompt_logprobs"] for choice in sorted(choices, key=lambda choice: choice["index"])]

    def _rendered(self, messages: Messages, **fields: Any) -> str:
        """Empty if the template refuses these messages."""
        try:
            with expecting("a text", "refused"):
                return str(self._post("detokenize", {"tokens": self._chat_ids(messages, **fields)})["prompt"])
        except Fault as fault:
            if fault.kind != "refused" or not (fields or messages[1:]):
                raise
            return ""

    def _chat_ids(self, messages: Messages, **fields: Any) -> list[int]:
        return self._tokenize({"messages": as_json(messages), **self._template, **fields})

    def _tokenize_text(self, text: str) -> list[int]:
        return self._tokenize({"prompt": text, "add_special_tokens": False}) if text else []

    def _tokenize(self, fields: dict[str, Any]) -> list[int]:
        with expecting("a list of tokens", "refused" if self._obstacle is None else "transient"):
            return list(self._post("tokenize", fields)["tokens"])

    def _post(self, route: str, fields: dict[str, Any]) -> Any:
        text = self._connection.ask(route, {"model": self._name, **fields}, beside_v1=route != "completions")
        if "error" in (response := json.loads(text)):
            raise read_fault(text, 200)
        return response


def _shown_start(prompt: str, finished: str, without_thinking: str) -> str:
    """What stands between a prompt and an answer that is given at once."""
    before = finished.rpartition(PROBE)[0]
    start = before[len(prompt) :].rstrip(" ") if before.startswith(prompt) else ""
    seen = prompt + finished + without_thinking
    marks = next((m for m in THINKING_MARKS.values() if m.open in seen or m.close in seen), None)
    header = _after(_ASKED[0][1], prompt)
    if not marks or marks.answer or marks.close in header + start:
        return start
    if prompt.rstrip().endswith(marks.open):
        return f"\n{marks.close}\n\n"
    if without_thinking in (prompt, "") and marks.open not in prompt:
        return start
    added = _after(_ASKED[0][1], without_thinking).removeprefix(header)
    return added if added.lstrip().startswith(marks.open) else marks.empty or marks.open + marks.close


def _after(mark: str, text: str) -> str:
    return text.rpartition(mark)[2] if mark in text else ""
