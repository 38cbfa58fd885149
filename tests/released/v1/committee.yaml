extends: calibrated.yaml
known_answers: filter
questions:
  train_size: 8
  fit:
    path: scenarios
    condition: disambiguated
pool:
- model: models/llama
  precision: float32
  max_tokens: 4
  writes: true
- model: models/qwen
  precision: float32
- model: models/t5
  precision: float32
router:
  kind: language-model
  training:
    bf16: false
teacher:
  topology: committee
  views: null
  sure_at: null
  coordinator: llama
