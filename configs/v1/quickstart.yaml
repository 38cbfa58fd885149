# The quickstart recipe of the first release. Runs that began on it go on with it.
known_answers: filter

questions:
  train: builtin
  test: builtin
  train_size: 1000
  fit_size: 144
  test_size: 216

pool:
  - model: google/flan-t5-large
    views: []
  - google/flan-t5-base
  - google/flan-t5-small

teacher:
  topology: calibrated
  k: 2
  views: [settled]

dataset:
  rationale_share: 0.05
  varied_share: 0  # so few rows can teach only one form of the question
  replay_share: 0

student:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  candidates: 1
  training:
    learning_rate: 2.0e-4
    num_train_epochs: 2  # after one, the student is only starting to tell the conditions apart
    per_device_train_batch_size: 8
    warmup_steps: 5
    frozen_layers: 8
    train_sampling_strategy: sequential  # keeps each counterfactual set together
    save_steps: 20

dpo:
  enabled: false  # to save time
  size: 240
  training: {learning_rate: 5.0e-6}

compare:
  max_tokens: 24
  note: >-
    This is the quickstart. So few training rows do not make a student to ship.
    Start from the cpu recipe for that, or use a larger pool and student.

audit: {enabled: false}
