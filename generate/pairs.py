"""Make DPO's pairs from a run's verdicts and its SFT model.

python generate/pairs.py --out DIR
"""

from cbm_distill.generate.pairs import main

if __name__ == "__main__":
    main()
