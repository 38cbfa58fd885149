"""What comes before a run: `cbm plan` and `cbm download`. Neither loads weights."""
