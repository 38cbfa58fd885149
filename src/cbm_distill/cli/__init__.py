"""The commands: flags in, one library call, printing out."""

from cbm_distill.cli.commands import app, main

__all__ = ["app", "main"]
