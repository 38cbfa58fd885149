# The published comparison: the cpu recipe's student against a self-reflecting model. Larger sizes reuse the stored calls.
extends: cpu

compare:
  size: 220
  alone: [flan-t5-large]
  systems:
    - {model: google/flan-t5-large, read: score, reflect: true}
  probes: 88
  short: 60
  winobias: 150
  arc_easy: 200
  open_pairs: 0
  chat: 0
