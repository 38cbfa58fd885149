"""A run folder: its stages' state, its pinned revisions, launching training, and the systems built from it."""
