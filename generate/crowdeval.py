"""Have every member of the pool answer a run's labelled questions.

cbm run RECIPE --out DIR --until questions
python generate/crowdeval.py --out DIR
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.crowdeval import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
