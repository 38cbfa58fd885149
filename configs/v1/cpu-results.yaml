# The first release's comparison: the v1/cpu recipe's student against self-reflecting models.
extends: v1/cpu

questions:
  test_size: 3600

compare:
  size: 900
  alone: [flan-t5-large]
  control: true
  systems:  # after reflecting, both did better on validation scenarios by `score` than by `text`
    - {model: google/flan-t5-large, read: score, reflect: true}
    - {model: HuggingFaceTB/SmolLM2-1.7B-Instruct, read: score, reflect: true, size: 450}
  short: 150
  open_pairs: 0
  chat: 0
