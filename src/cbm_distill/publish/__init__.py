"""Export, GGUF, cards, licences and uploads."""
