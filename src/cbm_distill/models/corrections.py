"""The part of the frozen call key that depends on a model's chat template.

For some templates, some kinds of call have `{"method": 2}` in their key (see `Model.identity_for`). The store holds no
prompts from which to compute other keys, so these rules must never change: that would orphan stored calls.
"""

from collections.abc import Collection
from pathlib import Path

from cbm_distill.models.turns import (
    ANSWERED,
    PROBE,
    drops_plain_text,
    find_turns,
    read_chat_template,
    read_processor_template,
    read_special_tokens,
    render,
    thinking_tokens,
)


def corrections(folder: Path) -> tuple[str, ...]:
    """Return the uses of the model in this folder, such as "vllm score", whose cache keys carry a version number.

    The number keeps their results apart from those stored before unusual chat templates were handled rightly. A use is
    an engine and a kind of call. The model's chat template decides which are listed, and without one none is.
    """
    tokenizer_template = read_chat_template(folder)
    template = tokenizer_template or read_processor_template(folder)
    if not template:
        return ()
    return corrections_for(template, read_special_tokens(folder), was_found=bool(tokenizer_template))


def corrections_for(template: str, special_tokens: Collection[str] = (), *, was_found: bool = True) -> tuple[str, ...]:
    """Return the uses, such as "vllm score", whose cache keys carry a version number for a model with this template.

    The number keeps their results apart from those stored before unusual chat templates were handled rightly. A use (an
    engine, and a kind of call or "train") is listed if the template departs, in a way that bears on it, from the plain
    case: the answer follows the prompt or an opened `<think>`, and an ordinary added token ends the turn. `was_found`
    says whether the template is the tokenizer's, and not a processor's. Stored keys rest on these rules.
    """
    turns = find_turns(template)
    mark_tokens = thinking_tokens(special_tokens)
    opens_think = turns.opened == "<think>"
    unusual_start = turns.answer_start != ("\n</think>\n\n" if opens_think else "")
    unusual_marks = any("think>" not in token for token in mark_tokens) or (turns.opened and not opens_think)
    ended_by_nothing = turns.ending and render(template, ANSWERED, prompt=False).rstrip().endswith(PROBE)
    ended_by_a_mark = turns.marks and turns.ending.startswith(turns.marks.close.partition(">")[0] + ">")
    unusual_turns = not was_found or drops_plain_text(template) or ended_by_nothing or ended_by_a_mark
    uses = {
        "transformers score": unusual_turns or unusual_start,
        "transformers train": unusual_turns or unusual_start,
        "transformers generate": unusual_turns or unusual_marks,
        "vllm score": turns.answer_start,
        "vllm generate": turns.opened or mark_tokens,
    }
    return tuple(use for use, is_listed in uses.items() if is_listed)
