"""What SFT, DPO and the language-model router share: flags, examples, the trainers, resuming and saving."""
