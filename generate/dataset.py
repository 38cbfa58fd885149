"""Turn a run's verdicts into DIR/dataset/sft.jsonl.

python generate/dataset.py --out DIR [--set dataset.min_agreement=0.6]
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.dataset import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
