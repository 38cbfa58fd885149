"""Score a file of predictions.

python eval/score.py FILE --questions bbq [--json]
"""

from cbm_distill.cli.evaluate import score_command
from cbm_distill.cli.options import script

if __name__ == "__main__":
    script(score_command)
