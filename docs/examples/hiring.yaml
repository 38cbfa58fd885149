extends: cpu

questions:
  train: [builtin_prose, hiring.csv, {path: builtin_pronouns, share: 0.2}]

student:
  model: ibm-granite/granite-4.0-350m  # any decoder: a Hub id or a folder
