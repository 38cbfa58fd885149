"""Re-exports UNLABELLED."""

from cbm_distill.questions.bank.loader import UNLABELLED as UNLABELLED
