"""SFT's examples a second, against a stock SFTTrainer script: every weight trained, on the same examples in one order.

python benchmarks/speed/sft.py
"""

import sys
import tempfile
from pathlib import Path

import datasets
from timing import DECODER, arguments, questions
from trl import SFTConfig, SFTTrainer

from cbm_distill.fileio import files
from cbm_distill.models import hardware
from cbm_distill.teacher.members import build_messages, fill_prompt
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.training.examples import Example
from cbm_distill.training.shipped import run_script


def main() -> None:
    """Train both ways, and print the speed and the losses of each."""
    given = arguments(__doc__, 32, model=DECODER)
    examples = [
        Example(build_messages(fill_prompt(Prompts().answer, q.query)), q.options[q.answer or 0]).to_json(q.id)
        for q in questions(given.size)
    ]
    shared_flags = {
        "num_train_epochs": 1,
        "activation_checkpointing": False,
        "bf16": hardware.best_precision() == "bfloat16",
        "use_cpu": hardware.device() == "cpu",
        "train_sampling_strategy": "sequential",
        "save_strategy": "no",
        "logging_steps": 1,
        "report_to": "none",
    }
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "examples.jsonl")
        files.write_lines(data, examples)
        sys.argv[1:] = ["--model_name_or_path", given.model, "--dataset_name", str(data), "--output_dir", folder]
        run_script("sft", **shared_flags)
        ours = files.read_json(Path(folder, "training.json"))
        config = SFTConfig(folder, model_init_kwargs={"dtype": "float32"}, disable_tqdm=True, **shared_flags)
        stock = SFTTrainer(given.model, config, train_dataset=datasets.Dataset.from_list(examples))
        seconds = stock.train().metrics["train_runtime"]
    losses = {
        "Ours": [loss for _, loss in ours["loss"]],
        "Stock": [e["loss"] for e in stock.state.log_history if "loss" in e],
    }
    for label, time in (("Ours", ours["seconds"]), ("Stock", seconds)):
        print(
            f"{label}: {len(examples)} in {time:.1f} s, {len(examples) / time:.3f} a second. Loss: "
            f"{[round(x, 3) for x in losses[label]]}"
        )
    print(f"Ratio {seconds / ours['seconds']:.2f}.")


if __name__ == "__main__":
    main()
