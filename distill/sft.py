"""Train a student on prompt-and-completion rows. It takes TRL's flags, or --config FILE.

accelerate launch distill/sft.py    # the cpu recipe's student, on the rows that ship
accelerate launch distill/sft.py --model_name_or_path MODEL --dataset_name DIR/dataset/sft.jsonl --output_dir OUT
"""

from cbm_distill.distill.sft import main

if __name__ == "__main__":
    main()
