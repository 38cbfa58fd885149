"""Distil Collective Bias Mitigation into one small student."""
