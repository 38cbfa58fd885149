"""A run: its folder, its log of finished stages, its running models, and launching its training."""
