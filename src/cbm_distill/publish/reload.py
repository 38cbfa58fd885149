"""Loads an exported model as its users will, with plain transformers."""

from pathlib import Path

import torch
import transformers
from safetensors import SafetensorError

from cbm_distill.errors import InputError, first_line, raise_problems
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import auto_class
from cbm_distill.models.turns import PROBE


def check_reloaded(folder: Path, trust_remote_code: bool) -> None:
    transformers.logging.disable_progress_bar()
    heading, code = "The exported model", {"trust_remote_code": trust_remote_code}
    try:
        if (config := transformers.AutoConfig.from_pretrained(folder, **code)).is_encoder_decoder:
            raise ValueError("it is an encoder-decoder.")
        network, found = auto_class(config).from_pretrained(folder, output_loading_info=True, **code)
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **code)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"{heading} does not load: {first_line(error)} Export a whole decoder.") from None
    problems = [
        f"{len(keys)} of its weights are {kind}, such as {min(keys)}. Train or save it again."
        for kind in ("missing", "unexpected")
        if (keys := found[f"{kind}_keys"])
    ]
    if not tokenizer.chat_template:
        problems.append("it has no chat template. Restore chat_template.jinja.")
    chat = Chat(tokenizer, folder.name, decoder=True)
    ends = network.generation_config.eos_token_id
    if chat.end_id not in (ends if isinstance(ends, list) else [ends]):
        problems.append("it would not stop at the end of its turn. Restore generation_config.json.")
    with torch.inference_mode():
        if not network(torch.tensor([chat.prompt_ids((("user", PROBE),))])).logits.isfinite().all():
            problems.append("its outputs are not numbers. Train it again, at a lower learning_rate.")
    raise_problems(heading, problems)
