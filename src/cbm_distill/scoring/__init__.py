"""The reply parser, BBQ scores and intervals."""
