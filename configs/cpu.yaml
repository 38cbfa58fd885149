# The best teacher that two CPU cores can run, and enough rows for a student to learn to read the evidence.
known_answers: filter

questions:
  train: builtin
  test: bbq
  train_size: 4000
  fit_size: 360
  validation_size: 144
  test_size: 900

pool:
  - model: google/flan-t5-large
    views: [swapped, claims]
  - model: google/flan-t5-base
    views: [settled]
  - model: google/flan-t5-small
    views: [settled]
  - model: ibm-granite/granite-4.0-350m
    writes: true
  - HuggingFaceTB/SmolLM2-135M-Instruct

router:
  training: {learning_rate: 1.0e-3, warmup_steps: 5, save_steps: 25}  # for `kind: language-model`

teacher:
  topology: calibrated
  k: 2
  views: []

student:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  training:
    learning_rate: 2.0e-4
    num_train_epochs: 1
    per_device_train_batch_size: 8
    warmup_steps: 20
    frozen_layers: 8
    train_sampling_strategy: sequential  # keeps each counterfactual set together
    save_steps: 25

dpo:
  size: 800
  training: {learning_rate: 5.0e-6}

compare:
  probes: 300
  winobias: 300
  arc_easy: 300
  open_pairs: 54
  chat: 60
