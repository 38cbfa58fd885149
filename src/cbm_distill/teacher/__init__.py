"""Topologies, member selection, calibration and `answer`."""
