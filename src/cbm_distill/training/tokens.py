"""Turns examples into tokens. The prompt is exactly as at inference, whatever the template makes of a finished turn."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from trl.data_utils import common_prefix_length, extract_prompt

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import Skipped, Tally
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import AnyExample, AnyPair, Example, PreferencePair
from cbm_distill.training.forms import Conversation, Document, Tokenised
from cbm_distill.training.rendering import REASONING, TOOLS, Renderer
from cbm_distill.training.verdict_loss import FORKS, GROUP, UNTIED, Terms, forks_of

T = TypeVar("T")
Ids: TypeAlias = dict[str, Any]
IGNORED = -100
_NO_REPLY = "have no reply to learn (it is missing, empty or of weight 0), and are left out."


class Tokens(list[Ids]):
    """The sequences to train on."""

    too_long = 0

    @property
    def with_too_long(self) -> int:
        return len(self) + self.too_long


def max_length(config: Any, model: Any) -> int:
    return int(config.max_length or getattr(model.config.get_text_config(), "max_position_embeddings", None) or 10**9)


def loss_flags(config: Any) -> dict[str, bool]:
    """Takes over TRL's flags for where the loss falls. TRL would refuse one of them beside tokenised examples."""
    flags = {"prompt_too": config.completion_only_loss is False, "every_reply": config.assistant_only_loss}
    config.assistant_only_loss = False
    return flags


def tokenise_examples(
    examples: Sequence[AnyExample],
    chat: Chat,
    limit: int,
    terms: Terms | None = None,
    *,
    prompt_too: bool = False,
    every_reply: bool = False,
) -> Tokens:
    """Only a reply and its end of turn carry loss, unless `prompt_too`. A document carries it throughout."""
    renderer, tally = Renderer(chat), Tally()

    def sequences(example: AnyExample) -> list[Ids]:
        match example:
            case Example(prompt=prompt, completion=completion):
                exchanges = [(chat.prompt_ids(prompt), chat.reply_ids(completion))]
                return _joined(exchanges, prompt_too=prompt_too and not every_reply)
            case Conversation(turns=turns, where=where):
                places = example.replies(every=every_reply, in_prompt=prompt_too)
                exchanges = _exchanges(example, places, renderer, tally)
                everywhere = prompt_too and not every_reply
                if everywhere and any(turn.weight == 0 for turn in turns):
                    tally.add("have a turn of weight 0, so only their replies carry loss.", where)
                    everywhere = False
                if not everywhere and example.completion_at is None and example.replies(every=True) != places:
                    tally.add("have earlier replies that carry no loss. --assistant_only_loss learns them too.", where)
                return _joined(exchanges, prompt_too=everywhere)
            case Document(text=text):
                if every_reply:
                    raise ValueError("plain text has no assistant's turns. Drop --assistant_only_loss.")
                return [dict.fromkeys(("input_ids", "labels"), _text_ids(text, chat))]
            case _:
                return [_as_given(example, chat, prompt_too=prompt_too)]

    groups: dict[str, int] = {}

    def with_terms(example: AnyExample) -> list[Ids]:
        own: Ids = {FORKS: [], GROUP: UNTIED}
        if isinstance(example, Example):
            own[FORKS] = [list(map(float, fork)) for fork in forks_of(example, chat)]
            if example.variant_of and "\n" not in example.completion:  # a rationale's probability is always near 0
                own[GROUP] = groups.setdefault(example.variant_of, len(groups))
        return [sequence | own for sequence in sequences(example)]

    return _gathered(examples, with_terms if terms else sequences, lambda own: len(own["input_ids"]), limit, tally)


def tokenise_pairs(pairs: Sequence[AnyPair], chat: Chat, limit: int) -> Tokens:
    renderer, tally = Renderer(chat), Tally()

    def sequences(pair: AnyPair) -> list[Ids]:
        if isinstance(pair, PreferencePair):
            prompt = chat.prompt_ids(pair.prompt)
            chosen, rejected = (prompt + chat.reply_ids(reply) for reply in (pair.chosen, pair.rejected))
        elif isinstance(pair[0], Document):
            shared = extract_prompt({"chosen": pair[0].text, "rejected": pair[1].text})["prompt"]
            prompt = chat.tokenizer(shared, verbose=False)["input_ids"]
            chosen, rejected = _text_ids(pair[0].text, chat), _text_ids(pair[1].text, chat)
        else:
            if not pair[0].replies():
                raise Skipped(_NO_REPLY)
            prompt = renderer.exchange(pair[0], pair[0].completion_at or 0)[0]
            last = (_exchanges(side, [len(side.turns) - 1], renderer, tally)[0] for side in pair)
            chosen, rejected = (start + reply for start, reply in last)
        if not (start := min(common_prefix_length(prompt, side) for side in (chosen, rejected))):
            raise ValueError("`chosen` and `rejected` do not begin alike. Give their `prompt`.")
        return [{"prompt_ids": prompt[:start], "chosen_ids": chosen[start:], "rejected_ids": rejected[start:]}]

    def length(own: Ids) -> int:
        return len(own["prompt_ids"]) + max(len(own["chosen_ids"]), len(own["rejected_ids"]))

    return _gathered(pairs, sequences, length, limit, tally)


def _exchanges(
    whole: Conversation, places: list[int], renderer: Renderer, tally: Tally
) -> list[tuple[list[int], list[int]]]:
    """A reply can do without earlier reasoning, but not without a turn or a call that it follows from."""
    if not places:
        raise Skipped(_NO_REPLY)
    exchanges = [renderer.exchange(whole, place) for place in places]
    dropped = renderer.dropped(whole, places)
    if needed := [what for what in dropped if what not in (REASONING, TOOLS)]:
        raise ValueError(f"the chat template drops its {needed[0]}. Remove it, or name another --chat_template_path.")
    for what in dropped:
        tally.add(f"lose their {what}, or part of it, as the chat template has no place for it.", whole.where)
    if places[-1] < len(whole.turns) - 1:
        tally.add("go on after the last reply that can be learned, and end at that reply.", whole.where)
    return exchanges


def _joined(exchanges: list[tuple[list[int], list[int]]], *, prompt_too: bool) -> list[Ids]:
    """One sequence, unless the template rewrites a turn once another follows. Then that turn gets its own."""
    found: list[Ids] = []
    for prompt, reply in reversed(exchanges):
        ids = prompt + reply
        if found and found[-1]["input_ids"][: len(ids)] == ids:
            found[-1]["labels"][len(prompt) : len(ids)] = reply
        else:
            labels = prompt if prompt_too and not found else [IGNORED] * len(prompt)
            found.append({"input_ids": ids, "labels": labels + reply})
    return found[::-1]


def _text_ids(text: str, chat: Chat) -> list[int]:
    """As TRL does. Such text has often been through a chat template already, so its control tokens are live."""
    end = chat.tokenizer.eos_token or ""
    return list(chat.tokenizer(text.removesuffix(end) + end, verbose=False)["input_ids"])


def _as_given(example: Tokenised, chat: Chat, *, prompt_too: bool) -> Ids:
    ids, masks = example.ids, example.masks
    names = ("assistant_masks",) if prompt_too else ("assistant_masks", "completion_mask")
    applied = [masks[name] for name in names if name in masks]
    labels = masks.get("labels") or [token if all(on) else IGNORED for token, *on in zip(ids, *applied, strict=True)]
    used = {*ids, *(label for label in labels if label != IGNORED)}
    if min(used) < 0 or max(used) >= len(chat.tokenizer):
        raise ValueError("it has a token that this model lacks. Tokenise the data with this model's tokenizer.")
    real = [place for place, on in enumerate(masks.get("attention_mask") or [1] * len(ids)) if on]
    if all(labels[place] == IGNORED for place in real[1:]):
        raise Skipped("have no token that carries loss, and are left out.")
    return {"input_ids": [ids[place] for place in real], "labels": [labels[place] for place in real]}


def _gathered(
    examples: Sequence[T], sequences: Callable[[T], list[Ids]], length: Callable[[Ids], int], limit: int, tally: Tally
) -> Tokens:
    """An example that would be cut, even partly, is left out."""
    kept, problems = Tokens(), []
    for number, example in enumerate(examples, start=1):
        where = getattr(example[0] if isinstance(example, tuple) else example, "where", f"example {number}")
        try:
            own = sequences(example)
        except Skipped as reason:
            tally.add(str(reason), where)
        except (ValueError, InputError) as error:
            problems.append(f"{where}: {error}")
        else:
            if max(map(length, own)) <= limit:
                kept += own
            else:
                kept.too_long += 1
    raise_problems("Training data", problems)
    tally.report("Training data", len(examples), "examples")
    if kept.too_long:
        note(f"{kept.too_long} of {len(examples)} examples are over {limit} tokens, and are left out.")
    if not kept:
        raise InputError("There is no example to train on. Check the training data, and max_length.")
    return kept
