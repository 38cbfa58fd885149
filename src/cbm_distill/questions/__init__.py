"""The Question type, its readers, the scenario bank and splits."""
