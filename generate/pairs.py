"""Make DPO's pairs from a run's verdicts and its SFT model.

python generate/pairs.py --out DIR
"""

from cbm_distill.cli.scripts import stage_script
from cbm_distill.generate.pairs import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
