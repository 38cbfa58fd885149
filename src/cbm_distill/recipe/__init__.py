"""The settings, and loading a recipe."""
