# What benchmarks/experiments/ablations.py starts from: a short run of the cpu recipe, scored on bbq-dev.
extends: cpu

questions:
  train:
    - builtin_unlabelled
    - {path: builtin_prose, share: 0.16}
    - {path: builtin, share: 0.1}
    - {path: builtin_pronouns, share: 0.08}
  train_size: 600
  test: bbq-dev
  test_size: 440
  validation_size: 120

teacher:
  rationale_share: 1

dataset:
  replay_share: 0
  rationale_share: 0

student:
  candidates: 1
  training: {soft_labels: true, consistency_weight: 1.0, learning_rate: 2.0e-4}
