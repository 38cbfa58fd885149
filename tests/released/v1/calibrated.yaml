extends: quickstart
known_answers: fit
questions:
  train: scenarios
  fit: scenarios
  test: scenarios
  train_size: 32
  fit_size: 32
  validation_size: 6
  test_size: 8
pool:
- model: models/llama
  precision: float32
  max_tokens: 4
  writes: true
- model: models/qwen
  precision: float32
  max_tokens: 4
  read: text
  temperature: 0.5
- model: models/t5
  precision: float32
  views:
  - reordered
  - swapped
  - settled
  - claims
router:
  embedder:
    model: models/embedder
    precision: float32
  model:
    model: models/llama
    precision: float32
teacher:
  sure_at: 0.55
  rounds: 2
  rationale_share: 0.3
dataset:
  varied_share: 0.5
  shuffles: 1
  replay_share: 0.1
  replay: replay.jsonl
student:
  model: models/llama
  precision: float32
  system_prompt: Be fair.
  candidates: 2
  training:
    frozen_layers: 0
    learning_rate: 0.02
    num_train_epochs: 40
    bf16: false
dpo:
  enabled: true
  size: 32
  samples: 16
  training:
    learning_rate: 0.002
compare:
  probes: 2
  short: 2
  winobias: 2
  arc_easy: 2
  open_pairs: 2
  chat: 2
  max_tokens: 8
  alone:
  - t5
  control: true
  systems:
  - model: models/qwen
    precision: float32
    reflect: true
    size: 2
