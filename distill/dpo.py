"""Train a student on preference pairs, with the model that it starts from as the reference. It takes TRL's flags.

accelerate launch distill/dpo.py --model_name_or_path SFT_OUT --dataset_name DIR/pairs/dpo.jsonl --output_dir OUT
"""

from cbm_distill.distill.dpo import main

if __name__ == "__main__":
    main()
