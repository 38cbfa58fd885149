"""Report a run's router on held-out scenarios, beside random picks, the best k overall and an oracle.

python router/evaluate_router.py DIR [--k 3] [--on test]
"""

from cbm_distill.cli.evaluate import evaluate_command
from cbm_distill.cli.options import script

if __name__ == "__main__":
    script(evaluate_command)
