# What benchmarks/ablations.py starts from: the cpu recipe with the smallest student, and fewer rows.
extends: cpu

questions:
  train_size: 640
  validation_size: 36
  test_size: 330

teacher:
  verdicts: shipped

dataset:
  shuffles: 1
  replay_share: 0

student:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  candidates: 1
  training: {learning_rate: 1.0e-3}  # this model takes a rate several times granite's

dpo:
  size: 160
  training: {learning_rate: 1.0e-4}
