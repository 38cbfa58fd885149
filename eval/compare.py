"""Compare any systems on the same questions, and write the report.

python eval/compare.py base=MODEL student=FOLDER --questions bbq --size 900 --out DIR
"""

from cbm_distill.cli.evaluate import compare_command
from cbm_distill.cli.options import script

if __name__ == "__main__":
    script(compare_command)
