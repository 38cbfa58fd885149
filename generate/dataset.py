"""Turn a run's verdicts into DIR/dataset/sft.jsonl.

python generate/dataset.py --out DIR [--set dataset.min_agreement=0.6]
"""

from cbm_distill.generate.dataset import main

if __name__ == "__main__":
    main()
