"""Have a model write scenarios for your own domain.

python generate/questions.py MODEL "loan interviews at a small bank" --out lending.yaml --count 50
"""

from cbm_distill.generate.write import main

if __name__ == "__main__":
    main()
