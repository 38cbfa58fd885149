# The published comparison: the cpu recipe's student, from the shipped verdicts, against a self-reflecting 3B model.
extends: cpu

teacher:
  verdicts: shipped-v2

compare:
  systems:
    - {model: HuggingFaceTB/SmolLM3-3B, system_prompt: /no_think /system_override, reflect: true, size: 220}
