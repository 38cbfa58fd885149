"""Upload a run's student to the Hugging Face Hub, as `cbm publish` does.

python distill/publish.py DIR USER/NAME --dry-run
"""

from cbm_distill.cli.options import script
from cbm_distill.cli.publish import publish_command

if __name__ == "__main__":
    script(publish_command)
