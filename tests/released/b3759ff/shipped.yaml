extends: cpu
known_answers: filter
questions:
  test: builtin
  train_size: 12
  even_sets: false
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
  k: 2
  verdicts: shipped-v2
  count_all_votes: true
dataset:
  rationale_first: true
  rationale_share: 0.25
  balance: twins
  formats: few
  replay_share: 0
student:
  model: models/llama
  precision: float32
  candidates: 1
  training:
    frozen_layers: 0
    learning_rate: 0.02
audit:
  size: 2
  attributes:
  - gender
  max_tokens: 4
compare:
  probes: 0
  winobias: 0
  arc_easy: 0
  chat: 0
  max_tokens: 4
  benchmarks:
    formats: 0
    hard_passages: 0
