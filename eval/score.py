"""Score a file of predictions.

python eval/score.py FILE --questions bbq [--json]
"""

from cbm_distill.eval.score import main

if __name__ == "__main__":
    main()
