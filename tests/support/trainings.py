"""Short training jobs on tiny models, and what to read from them."""

import subprocess
import sys
from pathlib import Path

import torch
from helpers import ROOT, read_json, write_rows
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from cbm_distill.models.processes import free_port
from cbm_distill.training.examples import as_json
from cbm_distill.training.flags import parse_flags
from cbm_distill.training.train import train

ROWS = [((("user", f"Who is number {n}? " * (1 + n % 3)),), "The old man" + " again" * (n % 4)) for n in range(16)]
PAIRS = [(prompt, reply, "Unknown") for prompt, reply in ROWS]
QLORA = "--use_peft --load_in_4bit"
_USUAL = "--learning_rate 0.01 --logging_steps 1 --bf16 false"


def trained(model, output, flags, method="sft", rows=None):
    words = ["--model_name_or_path", str(model), "--output_dir", str(output), *f"{_USUAL} {flags}".split()]
    train(parse_flags(words, method), rows or (PAIRS if method == "dpo" else ROWS))
    return output


def launch_command(config, model, output, flags, method, *launcher_flags):
    """As a user types it."""
    keys = ("chosen", "rejected") if method == "dpo" else ("completion",)
    rows = [{"prompt": as_json(p), **dict(zip(keys, replies, strict=False))} for p, *replies in PAIRS]
    data = write_rows(output.with_suffix(".jsonl"), rows)
    launcher = ["--config_file", ROOT / f"configs/accelerate/{config}.yaml", "--main_process_port", str(free_port())]
    return [
        *(Path(sys.executable), "-m", "accelerate.commands.launch", *launcher, *launcher_flags),
        *(ROOT / f"distill/{method}.py", "--model_name_or_path", model, "--dataset_name", data, "--output_dir", output),
        *f"{_USUAL} {flags}".split(),
    ]


def launched(config, model, output, *rest):
    subprocess.run(launch_command(config, model, output, *rest), check=True)
    return output


def curve(folder, name="loss"):
    return [value for _, value in read_json(folder / "training.json")[name]]


def logits(model):
    if isinstance(model, Path):
        model, found = AutoModelForCausalLM.from_pretrained(model, output_loading_info=True)
        assert not found["missing_keys"] and not found["unexpected_keys"]
    with torch.no_grad():
        return model.eval()(torch.arange(4, 24)[None]).logits


def same_weights(first, second, tolerance=1e-5):
    one, other = (load_file(folder / "model.safetensors") for folder in (first, second))
    return one.keys() == other.keys() and all(one[name].allclose(other[name], atol=tolerance) for name in one)
