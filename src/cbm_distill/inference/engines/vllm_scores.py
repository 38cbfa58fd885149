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
from cbm_distill.models.turns import ANSWERED, ASKED, AT_ONCE, PROBE, served_answer_start

_SHAPE_THE_PROMPT = ("chat_template", "chat_template_kwargs", "reasoning_effort", "documents", "tools")


class VllmScores:
    """Scores whole options through one vLLM server.

    `extra` is the member's `extra_body`, and `warn` takes the end of a sentence about the server.
    """

    def __init__(self, connection: Connection, name: str, extra: dict[str, Any], warn: Callable[[str], None]) -> None:
        """Prepare to score options with the model `name` on a vLLM server, without sending anything yet.

        `extra`, the user's own request fields, is split into those that shape the prompt and the rest. Its template
        variable `AT_ONCE` shows that the chat template is ours. `warn` takes the end of a sentence about the server.
        """
        self._connection = connection
        self._model_name = name
        self._warn = warn
        self._template_fields = {field: value for field, value in extra.items() if field in _SHAPE_THE_PROMPT}
        self._variables = dict(extra.get("chat_template_kwargs", {}))
        self._has_our_template = self._variables.pop(AT_ONCE, False)
        self._template_fields["chat_template_kwargs"] = self._variables
        self._extra = {field: value for field, value in extra.items() if field not in _SHAPE_THE_PROMPT}
        self._text_ids = lru_cache(maxsize=65536)(self._tokenize_text)
        self._lock = threading.Lock()
        self._obstacle: str | None = None
        self._answer_start_ids: list[int] = []
        self._end_ids: list[int] = []

    def obstacle(self) -> str:
        """Return why this server cannot score whole options, or "" if it can. The first use probes the server.

        It cannot, for example, behind a gateway that passes only chats.
        """
        with self._lock:
            if self._obstacle is None:
                try:
                    self._probe_template()
                    self._obstacle = ""
                except Fault as fault:
                    if fault.kind not in ("refused", "no access"):
                        raise
                    self._obstacle = str(fault)
            return self._obstacle

    def score(self, messages: Messages, options: Sequence[str], paid: list[Reply]) -> Reply:
        """Return a reply whose `values` are each option's log-probability as the answer to the messages.

        If one option begins another, the end of the turn is scored too. The reply's tokens are counted as the
        transformers engine counts them. What the server really read is appended to `paid`, the list from which the cost
        is reckoned.
        """
        prompt = self._chat_ids(messages)
        option_ids = [self._text_ids(option) for option in options]
        if one_begins_another(option_ids):
            if not self._end_ids:
                raise Fault("one option begins another, and its template ends no turn. Use `read: text`.", "refused")
            option_ids = [ids + self._end_ids for ids in option_ids]
        sequences = [prompt + self._answer_start_ids + ids for ids in option_ids]
        values = []
        with expecting("a completion with prompt_logprobs", "transient"):
            log_probs = self._prompt_log_probs(sequences, rivals=0)
            paid.append(Reply(prompt_tokens=sum(map(len, sequences)), reply_tokens=len(sequences)))
            for ids, entries in zip(option_ids, log_probs, strict=True):
                option_entries = entries[len(entries) - len(ids) :]
                total = sum(entry[str(token)]["logprob"] for token, entry in zip(ids, option_entries, strict=True))
                values.append(round(total, 4))
        return Reply(values=tuple(values), prompt_tokens=len(prompt), reply_tokens=sum(map(len, option_ids)))

    def _probe_template(self) -> None:
        """Learn the tokens that start an answer and end a turn, from prompts that the server renders.

        Raise `Fault` if it cannot give `prompt_logprobs`, and warn if the model thinks where its answer should start.
        """

        prompt = self._render(ASKED)
        finished = self._render(ANSWERED, add_generation_prompt=False)
        if self._has_our_template:
            start = self._render(ASKED, chat_template_kwargs=self._variables | {AT_ONCE: True}).removeprefix(prompt)
        else:
            begun = finished or self._render(ANSWERED, add_generation_prompt=False, continue_final_message=True)
            thinking_off = self._variables | NO_THINKING["chat_template_kwargs"]
            start = served_answer_start(prompt, begun, self._render(ASKED, chat_template_kwargs=thinking_off))
        # The start is tokenized apart from the prompt, as the transformers engine and training do.
        self._answer_start_ids = self._text_ids(start)
        # GLM closes a turn with nothing, and its model stops by opening the user's.
        ending = _after_answer(finished) or _after_answer(self._render((*ANSWERED, *ASKED)))
        self._end_ids = self._text_ids(ending)[:1]
        # Only when rivals are asked for does vLLM refuse under --kv-sharing-fast-prefill, which spoils these scores.
        with expecting("a completion with prompt_logprobs", "refused"):
            sequence = self._chat_ids(ASKED) + self._answer_start_ids + self._text_ids(PROBE)[:1]
            (entries,) = self._prompt_log_probs([sequence], rivals=1)
            likeliest = max(entries[-1].values(), key=lambda entry: entry["logprob"]).get("decoded_token")
        if likeliest in {marks.open for marks in THINKING_MARKS.values()}:
            self._warn("starts to think where its options are scored. Give it `read: text`.")

    def _prompt_log_probs(self, prompts: list[list[int]], *, rivals: int) -> list[Any]:
        """Return vLLM's `prompt_logprobs` for each list of token ids: an entry for each token, with `rivals` others."""
        fields = {"prompt": prompts, "prompt_logprobs": rivals, "max_tokens": 1, "temperature": 0, "n": 1}
        choices = self._post("completions", self._extra | fields)["choices"]
        return [choice["prompt_logprobs"] for choice in sorted(choices, key=lambda choice: choice["index"])]

    def _render(self, messages: Messages, **fields: Any) -> str:
        """Return the text that the server's chat template makes of the messages, or "" if it refuses them.

        The refusal of a lone message with no extra fields is raised, because then the server can render nothing.
        """
        try:
            with expecting("a text", "refused"):
                return str(self._post("detokenize", {"tokens": self._chat_ids(messages, **fields)})["prompt"])
        except Fault as fault:
            if fault.kind != "refused" or not (fields or messages[1:]):
                raise
            return ""

    def _chat_ids(self, messages: Messages, **fields: Any) -> list[int]:
        """Return the token ids of the messages, as the server renders them with the member's settings and `fields`."""
        return self._tokenize({"messages": as_json(messages), **self._template_fields, **fields})

    def _tokenize_text(self, text: str) -> list[int]:
        """Return the server's token ids for a plain text, with no special tokens added."""
        return self._tokenize({"prompt": text, "add_special_tokens": False}) if text else []

    def _tokenize(self, fields: dict[str, Any]) -> list[int]:
        """Post the fields to /tokenize, and return the token ids.

        A malformed reply raises a `Fault`. It is "refused" during the first probe of the server, while `_obstacle` is
        None, and afterwards "transient", which is tried again.
        """
        with expecting("a list of tokens", "refused" if self._obstacle is None else "transient"):
            return list(self._post("tokenize", fields)["tokens"])

    def _post(self, route: str, fields: dict[str, Any]) -> Any:
        """Post the fields and the model's name to a route, and return the JSON reply. Raise `Fault` for an error."""
        text = self._connection.ask(route, {"model": self._model_name, **fields}, beside_v1=route != "completions")
        response = json.loads(text)
        if "error" in response:
            raise read_fault(text, 200)
        return response


def _after_answer(rendered: str) -> str:
    """Return what a chat template wrote after `PROBE`, a fixed sample answer, stripped, or "" if that is not there."""
    _, answer, rest = rendered.rpartition(PROBE)
    return rest.strip() if answer else ""
