"""Re-exports KINDS."""

from cbm_distill.questions.bank.passages import KINDS as KINDS
