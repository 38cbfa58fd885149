"""Upload a run's student to the Hugging Face Hub, as `cbm publish` does.

python distill/publish.py DIR USER/NAME --dry-run
"""

from cbm_distill.distill.publish import main

if __name__ == "__main__":
    main()
