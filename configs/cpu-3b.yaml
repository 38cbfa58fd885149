# The large student: SmolLM3-3B with LoRA, on a part of the shipped verdicts. Run nothing beside it on 24 GB.
extends: cpu

questions:
  train:
    - builtin_unlabelled
    - {path: builtin_everyday, share: 0.44}
    - {path: builtin_prose, share: 0.22}
    - {path: builtin, share: 0.1}
    - {path: builtin_pronouns, share: 0.1}
    - {path: builtin_decisions, outcomes: [yes-no, 1-5], share: 0.065}
  train_size: 2400

teacher:
  verdicts: shipped-v2

dataset:
  unknown_reply: null  # a model of this size can copy the option's wording
  replay_share: 0.02

student:
  model: HuggingFaceTB/SmolLM3-3B
  thinking: false
  training:
    lora_r: 6  # so that the adapter and its tokenizer fit in 20 MB
    lora_alpha: 16
    frozen_layers: 16
    save_steps: 10

# The base answers a decision with an essay, so its audit takes a minute a prompt. Audit the student on your own prompts.
audit: {size: 0, max_tokens: 16}

compare:  # small samples, because a 3B model takes over half a second a question on two cores
  systems:
    - {model: HuggingFaceTB/SmolLM3-3B, thinking: false, reflect: true}
  examined: [student]
  probes: 44
  winobias: 200
  arc_easy: 400
  chat: 20
  benchmarks: {formats: 88, hard_passages: 120, decisions: 20}
