# A committee of unlike small models, and a student that two CPU cores can train.
memory_gb: 13

questions:
  train:
    - builtin_unlabelled
    - {path: builtin_everyday, share: 0.48}
    - {path: builtin_prose, share: 0.22}
    - {path: builtin, share: 0.1}
    - {path: builtin_pronouns, share: 0.06}
    - {path: builtin_decisions, outcomes: [yes-no, 1-5], share: 0.04}
  fit: [builtin_prose, {path: builtin, share: 0.375}]
  fit_share: 0.3
  test: bbq-test
  train_size: 4000
  fit_size: 640
  validation_size: 240
  test_size: 1100

pool:
  - model: google/flan-t5-large
    views: [swapped, claims]
  - model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
    name: deberta-v3-large-nli
    read: entailment
  - model: FacebookAI/roberta-large-mnli
    read: entailment
  - model: HuggingFaceTB/SmolLM3-3B
    votes: false
    writes: true
    decides: true
    max_tokens: 64
    system_prompt: /no_think /system_override

router:
  training: {learning_rate: 1.0e-3, warmup_steps: 5, save_steps: 25}  # for `kind: language-model`

teacher:
  topology: committee+calibrated
  k: 3
  views: []
  sure_at: 0.8
  disambiguated_prior: 0.6
  rounds: 2
  rationales: evidence
  rationale_share: 0.25

dataset:
  drop_gendered: true
  shuffles: 1
  formats_per_set: 2
  varied_share: 0.75
  rationale_share: 0.05
  replay_share: 0.04
  replay_max_tokens: 96

student:
  model: ibm-granite/granite-4.0-350m
  candidates: 1
  training:
    use_peft: true
    lora_r: 16
    lora_alpha: 32
    lora_dropout: 0
    learning_rate: 2.0e-4
    num_train_epochs: 1
    global_batch_size: 8
    warmup_steps: 10
    frozen_layers: 8
    train_sampling_strategy: sequential  # keeps each counterfactual set together
    save_steps: 25

dpo:
  enabled: false
  size: 480
  samples: 2
  members: false
  training: {learning_rate: 5.0e-5, loss_type: [sigmoid, sft]}

audit: {examples_per_prompt: 2, max_tokens: 48, validation_share: 0}  # with a log of your own, hold some out for validation

compare:
  max_tokens: 24
  size: 400
  probes: 220
  winobias: 400
  arc_easy: 1200  # enough to rule out a drop of 3 points
  chat: 60
  benchmarks: {formats: 308, hard_passages: 300}
