"""Building training examples and preference pairs, and what SFT, DPO and the language-model router share."""
