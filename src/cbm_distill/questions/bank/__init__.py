"""The built-in, model-written scenarios, and their loader."""
