"""Counterfactual variants: the same prompt, about a person who differs in one attribute."""
