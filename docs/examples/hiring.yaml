extends: cpu

questions:
  train: [builtin, hiring.csv]

student:
  model: ibm-granite/granite-4.0-350m  # any decoder: a Hub id or a folder
