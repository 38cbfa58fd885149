"""GGUF, cards and uploads."""
