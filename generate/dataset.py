"""Turn a run's verdicts into DIR/dataset/sft.jsonl.

python generate/dataset.py --out DIR [--set dataset.min_agreement=0.6]
"""

from cbm_distill.cli.scripts import stage_script
from cbm_distill.generate.dataset import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
