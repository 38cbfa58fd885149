"""Real transformers models with random weights, small enough to build in a moment with no network."""

import re
import string
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers

from cbm_distill.questions.bank.loader import BUILTIN

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
SPECIAL = ["<pad>", "<eos>", "<|im_start|>", "<|im_end|>"]
SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
TEMPLATES = Path(find_spec("trl").origin).parent / "chat_templates"
_CONTROL = r"<\|[\w:]+\|?>|<\w+\|>|<｜[^｜]+｜>|<(?:start|end)_of_\w+>|\[/?[A-Z_]+\]|</assistant>"


@cache
def _trained():
    core = Tokenizer(models.BPE())
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=1500,
        special_tokens=SPECIAL,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    core.train([str(BUILTIN / "Age.yaml")], trainer)
    return core.to_str()


def tokenizer(template=CHATML, pad=True, ends_text=False):
    core = Tokenizer.from_str(_trained())
    if ends_text:
        core.post_processor = processors.TemplateProcessing(single="$A <eos>", special_tokens=[("<eos>", 1)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<eos>", pad_token="<pad>" if pad else None, chat_template=template
    )


def family_tokenizer(name):
    """With one of the real chat templates in the trl package, and the control tokens that it is written in."""
    text = (TEMPLATES / f"{name}.jinja").read_text(encoding="utf-8")
    words = tokenizer(text)
    words.add_special_tokens({"bos_token": "<bos>", "extra_special_tokens": sorted(set(re.findall(_CONTROL, text)))})
    words.add_tokens(["<think>", "</think>"] if "think>" in text else [])
    return words


def byte_tokenizer():
    """In SentencePiece's style. llama.cpp's converter refuses a byte-level one that is not in its table."""
    names = ["<unk>", "<eos>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁", *string.ascii_letters]
    core = Tokenizer(models.BPE({name: n for n, name in enumerate(names)}, [], unk_token="<unk>", byte_fallback=True))
    core.normalizer = normalizers.Replace(" ", "▁")
    core.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()])
    template = "{% for m in messages %}{{ m.role }}:{{ m.content }}<eos>{% endfor %}"
    template += "{% if add_generation_prompt %}assistant:{% endif %}"
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, unk_token="<unk>", eos_token="<eos>", chat_template=template, add_prefix_space=False
    )


def _save(folder, auto, config, words, seed):
    torch.manual_seed(seed)
    auto.from_config(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return folder


def decoder(folder, kind="llama", seed=0, context=1024, template=CHATML, pad=True, words=None, **options):
    words = words or tokenizer(template, pad)
    config = transformers.AutoConfig.for_model(
        kind,
        **{**SIZES, **options},
        vocab_size=len(words),
        num_key_value_heads=2,
        head_dim=16,
        max_position_embeddings=context,
        initializer_range=0.2,
        bos_token_id=None,
        eos_token_id=1,
        pad_token_id=0 if pad else None,
    )
    return _save(folder, transformers.AutoModelForCausalLM, config, words, seed)


def multimodal(folder, kind, words):
    """`kind` is gemma3 or mistral3. Its vision tower has as many layers as its text model."""
    text = {**SIZES, "vocab_size": len(words), "num_key_value_heads": 2, "head_dim": 16, "initializer_range": 0.2}
    vision = {**SIZES, "image_size": 28, "patch_size": 14}
    if kind == "gemma3":
        config = transformers.Gemma3Config(text_config=text, vision_config=vision, mm_tokens_per_image=4)
    else:
        text, vision = text | {"model_type": "mistral"}, vision | {"model_type": "pixtral", "head_dim": 16}
        config = transformers.Mistral3Config(text_config=text, vision_config=vision)
    return _save(folder, transformers.AutoModelForImageTextToText, config, words, 0)


def encoder_decoder(folder, seed=0):
    words = tokenizer(None, ends_text=True)
    config = transformers.T5Config(
        vocab_size=len(words), d_model=32, d_kv=16, d_ff=64, num_layers=2, num_heads=2, decoder_start_token_id=0
    )
    return _save(folder, transformers.AutoModelForSeq2SeqLM, config, words, seed)


def embedder(folder):
    words = tokenizer(None)
    return _save(folder, transformers.AutoModel, transformers.BertConfig(**SIZES, vocab_size=len(words)), words, 0)


def classifier(folder, kind, labels):
    """An entailment model. Only BERT is told which tokens are the claim's."""
    core = Tokenizer.from_str(_trained())
    pair = "$A <eos> $B:1 <eos>:1"
    core.post_processor = processors.TemplateProcessing(single="$A <eos>", pair=pair, special_tokens=[("<eos>", 1)])
    names = ["input_ids", "attention_mask", *["token_type_ids"] * (kind == "bert")]
    words = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<eos>", pad_token="<pad>", model_input_names=names, model_max_length=256
    )
    own = {"vocab_size": len(words), "initializer_range": 0.5, "pad_token_id": 0, "id2label": dict(enumerate(labels))}
    config = transformers.AutoConfig.for_model(kind, **SIZES, **own, pooler_hidden_size=SIZES["hidden_size"])
    return _save(folder, transformers.AutoModelForSequenceClassification, config, words, 0)
