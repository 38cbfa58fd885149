"""Compare any systems on the same questions, and write the report.

python eval/compare.py base=MODEL student=FOLDER --questions bbq --size 900 --out DIR
"""

from cbm_distill.eval.compare import main

if __name__ == "__main__":
    main()
