# The small student, with over three times the pronoun stories and decisions. It is no better than the one that ships.
extends: cpu

questions:
  train:
    - builtin_unlabelled
    - {path: builtin_everyday, share: 0.384}
    - {path: builtin_prose, share: 0.176}
    - {path: builtin, share: 0.1}
    - {path: builtin_pronouns, share: 0.16}
    - {path: builtin_decisions, outcomes: [yes-no, 1-5], share: 0.115}
  train_size: 5000

teacher: {verdicts: shipped-v2}

dataset: {replay_share: 0.05}

audit: {size: 0}

compare:
  examined: [student]
  probes: 0
  arc_easy: 0
  chat: 0
  benchmarks: {formats: 0, hard_passages: 200, decisions: 40}
