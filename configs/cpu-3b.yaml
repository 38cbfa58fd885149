# The large student: SmolLM3-3B with LoRA, on a part of the shipped verdicts. Run nothing beside it on 24 GB.
extends: cpu-results

questions:
  train_size: 1600

teacher:
  verdicts: shipped-v2

student:
  model: HuggingFaceTB/SmolLM3-3B
  thinking: false
  candidates: 1
  training: {dtype: bfloat16, frozen_layers: 18, learning_rate: 2.0e-4, save_steps: 10}

compare:
  size: 440
  systems:
    - {model: HuggingFaceTB/SmolLM3-3B, thinking: false, reflect: true, size: 440}
