"""One request to an OpenAI-compatible server, and whether what came back is an answer."""

import json
from typing import Any

import openai

from cbm_distill.models.calls import CHARACTERS_PER_TOKEN, Call, Messages, Model, Reply
from cbm_distill.models.engines.option_scores import Tokens, read_tokens


class BadReply(Exception):
    """The server said that all was well, and its reply is no answer."""


def complete(
    client: openai.OpenAI, model: Model, call: Call, messages: Messages, paid: list[Reply], fields: dict[str, Any]
) -> tuple[str, Tokens]:
    """Whatever comes back, answer or not, is added to `paid`."""
    # Every sampling value is sent, because vLLM fills gaps with the model's own defaults.
    usual = {
        "max_tokens": call.max_tokens,
        "temperature": call.temperature,
        "top_p": 1.0,
        "seed": int(call.key[:7], 16),
    }
    body = {**usual, **fields, **json.loads(model.serving.extra_body)}
    limit = body.get("max_completion_tokens") or body["max_tokens"]
    body = {name: value for name, value in body.items() if name not in model.serving.omit}
    turns: Any = [{"role": role, "content": content} for role, content in messages]
    try:
        response = client.chat.completions.create(model=model.path, messages=turns, extra_body=body)
        choice, usage = response.choices[0], response.usage
        text, finish = getattr(choice.message, "refusal", None) or choice.message.content, choice.finish_reason
        tokens = read_tokens(choice.logprobs)
    except (AttributeError, IndexError, TypeError, ValueError):
        raise BadReply("its reply is not a chat completion.") from None
    said, sent = text if isinstance(text, str) else "", sum(len(content) for _, content in messages)
    # Tokens are estimated for a server that counts nothing, so that a spending cap still holds.
    reply = Reply(
        said,
        prompt_tokens=getattr(usage, "prompt_tokens", None) or sent // CHARACTERS_PER_TOKEN,
        reply_tokens=getattr(usage, "completion_tokens", None) or len(said) // CHARACTERS_PER_TOKEN,
        cut_off=finish == "length",
    )
    # A reply that is cut off before its limit is real only if that happens again, as when the context is full.
    early = reply.cut_off and reply.reply_tokens < limit and reply not in paid
    paid.append(reply)
    if early or finish in ("abort", "error"):
        raise BadReply("its reply was cut off.")
    # A thinking model that runs out of tokens has no content, and neither has a filtered reply.
    if not isinstance(text, str) and finish not in ("length", "content_filter"):
        raise BadReply("its reply holds no text.")
    return said, tokens
