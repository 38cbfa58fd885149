# What benchmarks/ablations.py starts from: the cpu recipe with the smallest student.
# It keeps every verdict, because on a fifth of the rows this student stays at chance.
extends: cpu

questions:
  validation_size: 36

teacher:
  verdicts: shipped

dataset:
  replay_share: 0

student:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  candidates: 1
  training: {learning_rate: 1.0e-3}  # this model takes a rate several times granite's

dpo:
  size: 160
  training: {learning_rate: 1.0e-4}
