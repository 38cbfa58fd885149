extends: quickstart
known_answers: fit
questions:
  train: scenarios
  fit: scenarios
  test: scenarios
  train_size: 8
  fit_size: 24
  validation_size: 4
  test_size: 4
pool:
- model: models/llama
  precision: float32
  max_tokens: 4
  writes: true
- model: models/qwen
  precision: float32
router:
  embedder:
    model: models/embedder
    precision: float32
teacher:
  rounds: 2
dataset:
  formats: many
  varied_share: 0.25
student:
  model: models/llama
  training:
    frozen_layers: 0
    learning_rate: 0.02
    max_steps: 60
    save_steps: 30
compare:
  max_tokens: 4
  benchmarks:
    hard_passages: 0
  note: null
