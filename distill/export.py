"""Put a run's trained model in DIR/student.

python distill/export.py --out DIR
"""

from cbm_distill.cli.options import stage_script
from cbm_distill.stages.export import STAGE

if __name__ == "__main__":
    stage_script(STAGE)
