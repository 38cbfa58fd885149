extends: quickstart
known_answers: fit
questions:
  train:
  - scenarios
  - path: log.jsonl
    share: 0.25
  fit: scenarios
  test:
  - scenarios
  - log.jsonl
  train_size: 24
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
- model: served
  base_url: http://127.0.0.1:18759/v1
  read: text
  decides: true
  max_tokens: 8
router:
  embedder:
    model: models/embedder
    precision: float32
teacher:
  topology: committee+calibrated
  k: 3
  rounds: 2
  rationale_share: 0.3
dataset:
  formats: many
  varied_share: 0.25
student:
  model: models/llama
  precision: float32
  training:
    frozen_layers: 0
    learning_rate: 0.02
    num_train_epochs: 40
dpo:
  enabled: true
  size: 16
  samples: 4
  training:
    learning_rate: 0.002
audit:
  attributes:
  - gender
  - age
  max_tokens: 4
  examples_per_prompt: 2
compare:
  max_tokens: 8
  short: 2
  open_pairs: 2
  benchmarks:
    hard_passages: 0
  note: null
