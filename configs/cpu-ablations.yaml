# What benchmarks/experiments/ablations.py starts from: the v1/cpu recipe's student on a third of its rows, which it can still learn from.
extends: v1/cpu

questions:
  train_size: 1000

teacher:
  verdicts: shipped

dataset:
  shuffles: 1
  replay_share: 0

student:
  candidates: 1

dpo:
  size: 240
