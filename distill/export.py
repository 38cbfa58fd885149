"""Put a run's trained model in DIR/student.

python distill/export.py --out DIR
"""

from cbm_distill.distill.export import main

if __name__ == "__main__":
    main()
