"""Re-exports BUILTIN."""

from cbm_distill.questions.bank.loader import BUILTIN as BUILTIN
