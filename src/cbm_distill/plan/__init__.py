"""`cbm plan`: a recipe's problems and its expected cost, found without loading weights."""
