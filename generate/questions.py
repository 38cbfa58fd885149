"""Read, split and sample a run's questions.

python generate/questions.py [RECIPE] --out DIR

With an --out that ends in .yaml, this is generate/scenarios.py.
"""

import sys

from cbm_distill.cli.options import script, stage_script
from cbm_distill.cli.questions import write_command
from cbm_distill.stages.questions import STAGE

if __name__ == "__main__":
    words = [part for word in sys.argv for part in word.split("=", 1)]
    if "--out" in words[:-1] and words[words.index("--out") + 1].endswith((".yaml", ".yml")):
        script(write_command)
    else:
        stage_script(STAGE)
