"""Re-exports Text."""

from cbm_distill.fileio.typed_yaml import Text as Text
