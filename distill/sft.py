"""Train a student on prompts and completions, with TRL's SFTTrainer. `cbm run` runs this same file.

accelerate launch distill/sft.py    # the cpu recipe's student, on the examples that ship
accelerate launch distill/sft.py --model_name_or_path MODEL --dataset_name DIR/dataset/sft.jsonl --output_dir OUT
"""

import sys
from typing import Any

from trl import get_peft_config

from cbm_distill.console import command
from cbm_distill.publish.upload import pushed_after
from cbm_distill.training.examples import for_sft, read_splits
from cbm_distill.training.flags import Job, parse_flags
from cbm_distill.training.network import find_base, freeze, load_chat, load_model
from cbm_distill.training.output import Output
from cbm_distill.training.tokens import loss_flags, max_length, tokenise_examples
from cbm_distill.training.trainers import Supervised, Watch
from cbm_distill.training.verdict_loss import terms_of


def main(*, or_shipped: bool = True, **defaults: Any) -> None:
    job = parse_flags(sys.argv[1:], "sft", __doc__, or_shipped=or_shipped, **defaults)
    with pushed_after(job.config):
        train(job)


def train(job: Job) -> None:
    examples = read_splits(job.data, job.config, for_sft, text_field=job.config.dataset_text_field)

    base = find_base(job)
    chat = load_chat(job, base.folder)

    model = load_model(job, base.folder, chat)
    peft_config = get_peft_config(job.model)
    freeze(model, job.extra.frozen_layers, peft_config)

    limit, loss, terms = max_length(job.config, model), loss_flags(job.config), terms_of(job)
    tokens = {name: tokenise_examples(own, chat, limit, terms, **loss) for name, own in examples.items()}
    output = Output(job, base, tokens["train_dataset"])
    if output.is_finished():
        return

    trainer = Supervised(model, job.config, tokens, terms, processing_class=chat.tokenizer, peft_config=peft_config)
    with Watch(trainer, output.mark, job):
        trainer.train(resume_from_checkpoint=output.last_checkpoint())

    output.save(trainer, chat, tokens["train_dataset"].with_too_long)


if __name__ == "__main__":
    with command():
        main()
