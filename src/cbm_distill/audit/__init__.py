"""Asks a model each prompt about people who differ in one attribute, and judges whether the outcome differs."""
