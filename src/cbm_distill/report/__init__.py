"""Draws the tables that benchmarks hand it: in the terminal, as Markdown and charts, and on the page."""
