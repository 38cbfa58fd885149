"""Read, split and sample a run's questions.

python generate/questions.py [RECIPE] --out DIR
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.questions import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
