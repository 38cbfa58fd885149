# The large student: SmolLM3-3B with LoRA, on a part of the shipped verdicts. Run nothing beside it on 24 GB.
extends: cpu

questions:
  train:  # no decisions, because the teacher's verdicts on those of the bank are near chance
    - builtin_unlabelled
    - {path: builtin_prose, share: 0.15}
    - {path: builtin, share: 0.2}
    - {path: builtin_pronouns, share: 0.12}
  train_size: 800
  test: [bbq-test, {path: builtin_decisions, outcomes: [yes-no, 1-5]}]

teacher:
  verdicts: shipped-v2

student:
  model: HuggingFaceTB/SmolLM3-3B
  thinking: false
  candidates: 1
  training:
    frozen_layers: 18
    warmup_steps: 5
    save_steps: 10
    adapter_scale: 0.7  # chosen on bbq-dev: at full strength, the student says "unknown" too often

audit: {size: 20, max_tokens: 12}

compare:  # small samples, because a 3B model takes over a second a question on two cores
  size: 11  # for the base, whose scores on BBQ are among the committed baselines
  probes: 0
  winobias: 100
  arc_easy: 200
  chat: 20
  benchmarks: {formats: 44, hard_passages: 60, resumes: 2}
