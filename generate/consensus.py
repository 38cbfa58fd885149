"""Have the teacher reach a verdict on each of a run's training questions.

cbm run RECIPE --out DIR --until fit
python generate/consensus.py --out DIR
"""

from cbm_distill.cli.scripts import stage_script
from cbm_distill.generate.consensus import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
