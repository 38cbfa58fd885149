"""Engines, the call store and the scheduler. Nothing here knows about bias."""
