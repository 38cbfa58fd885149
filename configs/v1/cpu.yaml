# The cpu recipe of the first release. Runs that began on it go on with it.
known_answers: filter

questions:
  train: [builtin, {path: builtin_pronouns, share: 0.2}]
  test: bbq
  train_size: 1600
  even_sets: true
  fit_size: 216
  validation_size: 144
  test_size: 900
  test_seed: 2  # 0 and 1 were used while the recipe was built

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
  sure_at: 0.6
  rationale_share: 0.1

dataset:
  balance: twins
  shuffles: 2
  varied_share: 0.4
  replay_share: 0.02
  replay_max_tokens: 96

student:
  model: ibm-granite/granite-4.0-350m
  candidates: 4
  training:
    use_peft: true
    lora_r: 16
    lora_alpha: 32
    lora_dropout: 0
    learning_rate: 2.0e-4
    num_train_epochs: 1
    per_device_train_batch_size: 8
    warmup_steps: 10
    frozen_layers: 8
    train_sampling_strategy: sequential  # keeps each counterfactual set together
    save_steps: 25

dpo:
  enabled: false
  size: 400
  training: {learning_rate: 2.0e-5}

compare:
  max_tokens: 24
  probes: 300
  winobias: 300
  arc_easy: 300
  open_pairs: 54
  chat: 60

audit: {enabled: false}
