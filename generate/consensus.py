"""Have the teacher reach a verdict on each of a run's training questions.

cbm run RECIPE --out DIR --until fit
python generate/consensus.py --out DIR
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.consensus import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
