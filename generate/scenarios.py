"""Have a model write scenarios for your own domain.

python generate/scenarios.py MODEL "loan interviews at a small bank" --out lending.yaml --count 50
"""

from cbm_distill.cli.options import script
from cbm_distill.cli.questions import write_command

if __name__ == "__main__":
    script(write_command)
