"""Reads questions from users' files and logs, and from public benchmarks."""
