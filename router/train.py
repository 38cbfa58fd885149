r"""Train the language-model router on rows that a run's fit stage wrote. It takes TRL's flags.

    accelerate launch router/train.py --model_name_or_path MODEL \
        --dataset_name DIR/fit/router-rows.jsonl --output_dir OUT
"""

from cbm_distill.console import command
from cbm_distill.training.router import train_router

if __name__ == "__main__":
    with command():
        train_router()
