# What benchmarks/experiments/ablations.py starts from: a short, plain run of the cpu recipe, scored on bbq-dev.
extends: cpu

questions:
  train:
    - builtin_unlabelled
    - {path: builtin_prose, share: 0.08}
    - {path: builtin, share: 0.4}
    - {path: builtin_pronouns, share: 0.08}
  train_size: 600
  test: bbq-dev
  test_size: 440
  validation_size: 120

teacher:
  rationale_share: 1

dataset:
  swapped_copies: true
  replay_share: 0
  rationale_share: 0
  varied_share: 0

student:
  candidates: 1
  training: {soft_labels: false, consistency_weight: 0, learning_rate: 3.0e-4}
