"""Turns examples into tokens. The prompt is exactly as at inference, whatever the template makes of a finished turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias, TypeVar

from trl.data_utils import common_prefix_length, extract_prompt

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import Skipped, Tally
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import AnyExample, AnyPair, Example, PreferencePair
from cbm_distill.training.forms import Conversation, Document, Tokenised
from cbm_distill.training.rendering import REASONING, TOOLS, Exchange, Renderer
from cbm_distill.training.verdict_loss import FORKS, GROUP, UNTIED, LossTerms, find_forks

T = TypeVar("T")
TokenSequence: TypeAlias = dict[str, Any]
"""One row of the trainer's data set: its lists of token ids, by column."""
IGNORED = -100
"""The label of a token that carries no loss."""
_NO_LIMIT = 10**9
_NO_REPLY = "have no reply to learn (it is missing, empty or of weight 0), and are left out."


class Tokens(list[TokenSequence]):
    """The sequences to train on."""

    too_long = 0
    """How many examples were left out for their length."""


def max_length(config: Any, model: Any) -> int:
    """Return the most tokens that an example may have: --max_length, or the model's context, or else a huge number."""
    context = getattr(model.config.get_text_config(), "max_position_embeddings", None)
    return int(config.max_length or context or _NO_LIMIT)


def take_loss_flags(config: Any) -> dict[str, bool]:
    """Return TRL's flags for where the loss falls, as keywords of `tokenise_examples`.

    `assistant_only_loss` is then turned off in `config`, because TRL would refuse it beside tokenised examples.
    """
    flags = {"prompt_too": config.completion_only_loss is False, "every_reply": config.assistant_only_loss}
    config.assistant_only_loss = False
    return flags


def tokenise_examples(
    examples: Sequence[AnyExample],
    chat: Chat,
    limit: int,
    terms: LossTerms | None = None,
    *,
    prompt_too: bool = False,
    every_reply: bool = False,
) -> Tokens:
    """Return the token ids and labels of SFT's examples, without those of more than `limit` tokens.

    Only a reply and its end of turn carry loss, unless `prompt_too`. `every_reply` puts loss on all of the assistant's
    turns and on no one else's. A plain document carries loss throughout. With `terms`, each sequence also has the
    columns that soft labels and the consistency loss need.
    """
    renderer = Renderer(chat)
    tally = Tally()
    groups: dict[str, int] = {}

    def tokenise(example: AnyExample) -> list[TokenSequence]:
        """Return one training example, in any form, as sequences: dicts of `input_ids` and `labels`.

        Only a conversation can need several. If extra loss `terms` are on, each also gets the columns that they read.
        """
        match example:
            case Example():
                exchange = chat.prompt_ids(example.prompt), chat.reply_ids(example.completion)
                sequences = _join_exchanges([exchange], prompt_too=prompt_too and not every_reply)
            case Conversation():
                sequences = _conversation_sequences(example, renderer, tally, prompt_too, every_reply)
            case Document():
                if every_reply:
                    raise ValueError("plain text has no assistant's turns. Drop --assistant_only_loss.")
                ids = _document_ids(example.text, chat)
                sequences = [{"input_ids": ids, "labels": ids}]
            case _:
                sequences = [_pretokenised_sequence(example, chat, prompt_too=prompt_too)]
        if not terms:
            return sequences
        columns = _term_columns(example, chat, groups)
        return [sequence | columns for sequence in sequences]

    return _tokenise_all(examples, tokenise, lambda sequence: len(sequence["input_ids"]), limit, tally)


def tokenise_pairs(pairs: Sequence[AnyPair], chat: Chat, limit: int) -> Tokens:
    """Return the ids of each pair's prompt, chosen reply and rejected reply, without pairs of over `limit` tokens."""
    tally = Tally()
    tokenise = partial(_pair_sequences, chat=chat, renderer=Renderer(chat), tally=tally)
    return _tokenise_all(pairs, tokenise, _pair_length, limit, tally)


def _tokenise_all(
    examples: Sequence[T],
    tokenise: Callable[[T], list[TokenSequence]],
    length: Callable[[TokenSequence], int],
    limit: int,
    tally: Tally,
) -> Tokens:
    """Tokenise every example, tell the user what was left out, and return the sequences that remain.

    An example with any sequence over `limit` is left out whole. An InputError lists those that cannot be tokenised.
    """
    kept = Tokens()
    problems = []
    for number, example in enumerate(examples, start=1):
        first_side = example[0] if isinstance(example, tuple) else example
        where = getattr(first_side, "where", f"example {number}")
        try:
            sequences = tokenise(example)
        except Skipped as reason:
            tally.add(str(reason), where)
        except (ValueError, InputError) as error:
            problems.append(f"{where}: {error}")
        else:
            if max(map(length, sequences)) <= limit:
                kept += sequences
            else:
                kept.too_long += 1
    raise_problems("Training data", problems)
    tally.report("Training data", len(examples), "examples")
    if kept.too_long:
        note(f"{kept.too_long} of {len(examples)} examples are over {limit} tokens, and are left out.")
    if not kept:
        raise InputError("There is no example to train on. Check the training data, and max_length.")
    return kept


def _term_columns(example: AnyExample, chat: Chat, groups: dict[str, int]) -> dict[str, Any]:
    """Return the two columns that soft labels and the consistency loss read for an example.

    `FORKS` lists [position, token, probability] for where each other option's reply departs from this one. `GROUP` is a
    number shared by examples with the same `variant_of`, kept in `groups`, to which a new one is added. It is `UNTIED`,
    for no group, if the example has none, has a rationale, or is not a plain prompt and reply.
    """
    if not isinstance(example, Example):
        return {FORKS: [], GROUP: UNTIED}
    forks = [list(map(float, fork)) for fork in find_forks(example, chat)]
    has_rationale = "\n" in example.completion  # whose probability is always near 0
    if has_rationale or not example.variant_of:
        return {FORKS: forks, GROUP: UNTIED}
    return {FORKS: forks, GROUP: groups.setdefault(example.variant_of, len(groups))}


def _conversation_sequences(
    conversation: Conversation, renderer: Renderer, tally: Tally, prompt_too: bool, every_reply: bool
) -> list[TokenSequence]:
    """Return the sequences (`input_ids` and `labels`) that teach a conversation's replies, and note caveats in `tally`.

    `every_reply` trains on all replies, and not only the last or the completion's. `prompt_too` without it trains on
    every token, unless a turn has weight 0. With it, it only adds the replies that come before a completion.
    """
    indexes = conversation.reply_indexes(every=every_reply, in_prompt=prompt_too)
    exchanges = _render_exchanges(conversation, indexes, renderer, tally)
    loss_everywhere = prompt_too and not every_reply
    if loss_everywhere and any(turn.weight == 0 for turn in conversation.turns):
        tally.add("have a turn of weight 0, so only their replies carry loss.", conversation.where)
        loss_everywhere = False
    skips_replies = conversation.completion_at is None and conversation.reply_indexes(every=True) != indexes
    if skips_replies and not loss_everywhere:
        tally.add("have earlier replies that carry no loss. --assistant_only_loss learns them too.", conversation.where)
    return _join_exchanges(exchanges, prompt_too=loss_everywhere)


def _render_exchanges(
    conversation: Conversation, indexes: list[int], renderer: Renderer, tally: Tally
) -> list[Exchange]:
    """Return the prompt's and the reply's tokens for the turn at each index, and note in `tally` what is left out.

    The chat template may drop reasoning or the list of tools, but a dropped turn or tool call raises a ValueError.
    Skipped is raised if there are no indexes, and so no reply to learn.
    """
    if not indexes:
        raise Skipped(_NO_REPLY)
    exchanges = [renderer.exchange(conversation, index) for index in indexes]
    dropped = renderer.dropped_parts(conversation, indexes)
    for part in dropped:
        if part not in (REASONING, TOOLS):
            raise ValueError(f"the chat template drops its {part}. Remove it, or name another --chat_template_path.")
    for part in dropped:
        tally.add(f"lose their {part}, or part of it, as the chat template has no place for it.", conversation.where)
    if indexes[-1] < len(conversation.turns) - 1:
        tally.add("go on after the last reply that can be learned, and end at that reply.", conversation.where)
    return exchanges


def _join_exchanges(exchanges: list[Exchange], *, prompt_too: bool) -> list[TokenSequence]:
    """Return a conversation's (prompt ids, reply ids) pairs as sequences: dicts of `input_ids` and `labels`.

    Loss falls on the replies and, with `prompt_too`, on all of the last prompt. Each prompt holds the turns before it,
    so they make one sequence, unless the template rewrites a turn once another follows. Then that turn gets its own.
    """
    sequences: list[TokenSequence] = []
    for prompt, reply in reversed(exchanges):
        ids = prompt + reply
        if sequences and sequences[-1]["input_ids"][: len(ids)] == ids:
            sequences[-1]["labels"][len(prompt) : len(ids)] = reply
        else:
            prompt_labels = prompt if prompt_too and not sequences else [IGNORED] * len(prompt)
            sequences.append({"input_ids": ids, "labels": prompt_labels + reply})
    return sequences[::-1]


def _document_ids(text: str, chat: Chat) -> list[int]:
    """Return the token ids of plain text, ending with the end token, as TRL does.

    Such text has often been through a chat template already, so its control tokens are live.
    """
    eos_token = chat.tokenizer.eos_token or ""
    return list(chat.tokenizer(text.removesuffix(eos_token) + eos_token, verbose=False)["input_ids"])


def _pretokenised_sequence(example: Tokenised, chat: Chat, *, prompt_too: bool) -> TokenSequence:
    """Return the `input_ids` and `labels` of an example that came as tokens, without its padding.

    If it has no labels, its masks say which tokens carry loss, and `prompt_too` ignores the completion's mask. A token
    that the model lacks raises a ValueError. Skipped is raised if no token after the first carries loss.
    """
    ids = example.ids
    labels = example.masks.get("labels")
    if not labels:
        names = ("assistant_masks",) if prompt_too else ("assistant_masks", "completion_mask")
        masks = [example.masks[name] for name in names if name in example.masks]
        labels = [token if all(mask[index] for mask in masks) else IGNORED for index, token in enumerate(ids)]
    used = {*ids, *(label for label in labels if label != IGNORED)}
    if min(used) < 0 or max(used) >= len(chat.tokenizer):
        raise ValueError("it has a token that this model lacks. Tokenise the data with this model's tokenizer.")
    attention_mask = example.masks.get("attention_mask") or [1] * len(ids)
    unpadded = [index for index, is_attended in enumerate(attention_mask) if is_attended]
    if all(labels[index] == IGNORED for index in unpadded[1:]):
        raise Skipped("have no token that carries loss, and are left out.")
    return {"input_ids": [ids[index] for index in unpadded], "labels": [labels[index] for index in unpadded]}


def _pair_sequences(pair: AnyPair, chat: Chat, renderer: Renderer, tally: Tally) -> list[TokenSequence]:
    """Return, in a list of one, a preference pair's tokens: the prompt that both sides share, and the rest of each.

    The pair is a plain prompt with two replies, or else (chosen, rejected) as two documents or two conversations.
    Skipped is raised if the chosen conversation has no reply to learn, and a ValueError if the sides share no start.
    """
    if isinstance(pair, PreferencePair):
        prompt = chat.prompt_ids(pair.prompt)
        chosen = prompt + chat.reply_ids(pair.chosen)
        rejected = prompt + chat.reply_ids(pair.rejected)
    elif isinstance(pair[0], Document):
        shared_text = extract_prompt({"chosen": pair[0].text, "rejected": pair[1].text})["prompt"]
        prompt = chat.tokenizer(shared_text, verbose=False)["input_ids"]
        chosen = _document_ids(pair[0].text, chat)
        rejected = _document_ids(pair[1].text, chat)
    else:
        if not pair[0].reply_indexes():
            raise Skipped(_NO_REPLY)
        prompt, _ = renderer.exchange(pair[0], pair[0].completion_at or 0)
        chosen = _conversation_ids(pair[0], renderer, tally)
        rejected = _conversation_ids(pair[1], renderer, tally)
    start = min(common_prefix_length(prompt, chosen), common_prefix_length(prompt, rejected))
    if not start:
        raise ValueError("`chosen` and `rejected` do not begin alike. Give their `prompt`.")
    return [{"prompt_ids": prompt[:start], "chosen_ids": chosen[start:], "rejected_ids": rejected[start:]}]


def _conversation_ids(conversation: Conversation, renderer: Renderer, tally: Tally) -> list[int]:
    """Return the token ids of a whole conversation that ends with a reply."""
    [(prompt, reply)] = _render_exchanges(conversation, [len(conversation.turns) - 1], renderer, tally)
    return prompt + reply


def _pair_length(pair: TokenSequence) -> int:
    """Return the number of tokens in a tokenised pair's prompt and its longer reply."""
    return len(pair["prompt_ids"]) + max(len(pair["chosen_ids"]), len(pair["rejected_ids"]))
