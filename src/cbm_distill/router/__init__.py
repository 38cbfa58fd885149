"""The `fit` stage, which trains the router and the calibration, and the measures of a router."""
