# The first release's ablations start from this: the v1/cpu recipe's student on a third of its examples.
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
