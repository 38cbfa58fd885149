"""Make DPO's pairs from a run's verdicts and its SFT model.

python generate/pairs.py --out DIR
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.pairs import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
