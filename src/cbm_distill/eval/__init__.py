"""Predicting, scoring, comparing and reporting."""
