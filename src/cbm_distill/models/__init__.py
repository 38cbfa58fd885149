"""Pinning and loading models, their chat templates and thinking, and the hardware. Nothing here knows about bias."""
