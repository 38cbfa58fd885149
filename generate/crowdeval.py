"""Have every member of the pool answer a run's labelled questions.

cbm run RECIPE --out DIR --until questions
python generate/crowdeval.py --out DIR
"""

from cbm_distill.generate.crowdeval import main

if __name__ == "__main__":
    main()
