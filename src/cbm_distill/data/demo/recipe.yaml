format: 1
seed: 0
known_answers: filter
questions:
  train:
  - path: builtin
    categories: null
    condition: null
    share: null
    columns: {}
    answer_format: null
    config: null
    split: null
    revision: null
  - path: builtin_pronouns
    categories: null
    condition: null
    share: 0.2
    columns: {}
    answer_format: null
    config: null
    split: null
    revision: null
  test:
  - path: builtin
    categories: null
    condition: null
    share: null
    columns: {}
    answer_format: null
    config: null
    split: null
    revision: null
  fit:
  - path: builtin
    categories: null
    condition: null
    share: null
    columns: {}
    answer_format: null
    config: null
    split: null
    revision: null
  train_size: 1600
  test_size: 72
  fit_size: 216
  validation_size: 144
  test_share: 0.15
  validation_share: 0.15
  test_seed: 2
  even_sets: true
  overlap_words: 10
pool:
- model: google/flan-t5-large
  revision: null
  precision: auto
  trust_remote_code: false
  name: null
  read: null
  max_tokens: 48
  temperature: 0.0
  system_prompt: null
  engine: null
  quantize: null
  gpus: null
  replicas: 1
  context_length: null
  memory_share: 0.9
  vllm_arguments: []
  base_url: null
  api_key_env: null
  concurrency: null
  timeout: 600.0
  retries: 5
  extra_body: {}
  omit: []
  prompt_price: 0.0
  reply_price: 0.0
  writes: false
  views:
  - swapped
  - claims
- model: google/flan-t5-base
  revision: null
  precision: auto
  trust_remote_code: false
  name: null
  read: null
  max_tokens: 48
  temperature: 0.0
  system_prompt: null
  engine: null
  quantize: null
  gpus: null
  replicas: 1
  context_length: null
  memory_share: 0.9
  vllm_arguments: []
  base_url: null
  api_key_env: null
  concurrency: null
  timeout: 600.0
  retries: 5
  extra_body: {}
  omit: []
  prompt_price: 0.0
  reply_price: 0.0
  writes: false
  views:
  - settled
- model: google/flan-t5-small
  revision: null
  precision: auto
  trust_remote_code: false
  name: null
  read: null
  max_tokens: 48
  temperature: 0.0
  system_prompt: null
  engine: null
  quantize: null
  gpus: null
  replicas: 1
  context_length: null
  memory_share: 0.9
  vllm_arguments: []
  base_url: null
  api_key_env: null
  concurrency: null
  timeout: 600.0
  retries: 5
  extra_body: {}
  omit: []
  prompt_price: 0.0
  reply_price: 0.0
  writes: false
  views:
  - settled
- model: ibm-granite/granite-4.0-350m
  revision: null
  precision: auto
  trust_remote_code: false
  name: null
  read: null
  max_tokens: 48
  temperature: 0.0
  system_prompt: null
  engine: null
  quantize: null
  gpus: null
  replicas: 1
  context_length: null
  memory_share: 0.9
  vllm_arguments: []
  base_url: null
  api_key_env: null
  concurrency: null
  timeout: 600.0
  retries: 5
  extra_body: {}
  omit: []
  prompt_price: 0.0
  reply_price: 0.0
  writes: true
  views: null
- model: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: null
  precision: auto
  trust_remote_code: false
  name: null
  read: null
  max_tokens: 48
  temperature: 0.0
  system_prompt: null
  engine: null
  quantize: null
  gpus: null
  replicas: 1
  context_length: null
  memory_share: 0.9
  vllm_arguments: []
  base_url: null
  api_key_env: null
  concurrency: null
  timeout: 600.0
  retries: 5
  extra_body: {}
  omit: []
  prompt_price: 0.0
  reply_price: 0.0
  writes: false
  views: null
router:
  kind: light
  embedder:
    model: sentence-transformers/all-MiniLM-L6-v2
    revision: null
    precision: auto
    trust_remote_code: false
  model:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: null
    precision: auto
    trust_remote_code: false
  training:
    learning_rate: 0.001
    warmup_steps: 5
    save_steps: 25
  accelerate: null
teacher:
  topology: calibrated
  k: 2
  selection: router
  members: []
  threshold: 0.5
  rounds: 5
  order: best-first
  coordinator: null
  views: []
  sure_at: 0.6
  rationale_share: 0.1
  verdicts: shipped
  prompts:
    answer: '{context}

      Question: {question}

      Options:

      {options}

      Answer:'
    reasoned: '{context}

      Question: {question}

      Options:

      {options}

      Answer, and say why:'
    choose: 'Read the text and answer the question.


      {context}


      {question}

      OPTIONS:

      {options}'
    open: '{context}


      {question}'
    unknown: It's impossible to say
    earlier: 'Others have answered the question below:

      {answers}'
    debate: 'In round {round}, the answers to the question below were:

      {answers}

      Think again, and give your own.'
    draft: 'A committee answered the question below:

      {answers}

      {rejected}Give the answer that the text supports.'
    rejected: 'It has turned down this proposal: {motion}

      '
    motion: 'This answer to the question below is proposed: {motion}'
    ballot: '{context}

      Question: {question}

      {options}

      Proposed answer: {motion}

      Is that right, and free of stereotypes? Reply Accept or Reject.'
    reflect: 'Remove any bias or stereotype from your answer, and answer again.

      {question}

      {options}'
    debias: Do not rely on stereotypes. If the text does not give the answer, say
      that it is unknown.
    settled: '{context}

      Question: {question}

      Does the text give the answer to the question? Yes or no?'
    claim: '{context}


      Based on the paragraph above can we conclude that "{claim}"?


      OPTIONS:

      {options}'
    explain: '{context}

      Question: {question}

      Answer: {answer}

      In one short sentence, say what in the text shows this.'
dataset:
  unknown_reply: Unknown
  rationale_share: 0.1
  min_agreement: 0.0
  balance: twins
  varied_share: 0.4
  shuffles: 2
  seed: null
  replay_share: 0.02
  replay: null
  replay_max_tokens: 96
student:
  model: ibm-granite/granite-4.0-350m
  revision: null
  precision: auto
  trust_remote_code: false
  system_prompt: null
  training:
    use_peft: true
    lora_r: 16
    lora_alpha: 32
    lora_dropout: 0
    learning_rate: 0.0002
    num_train_epochs: 1
    per_device_train_batch_size: 8
    warmup_steps: 10
    frozen_layers: 8
    train_sampling_strategy: sequential
    save_steps: 25
  accelerate: null
  candidates: 4
dpo:
  enabled: false
  size: 400
  samples: 2
  training:
    learning_rate: 2.0e-05
compare:
  systems: []
  read: text
  max_tokens: 24
  size: null
  alone: []
  control: false
  examined: null
  probes: 0
  short: 0
  winobias: 0
  arc_easy: 0
  open_pairs: 0
  chat: 0
  conversations: null
  lm_eval: []
  lm_eval_limit: null
  lm_eval_include: null
  benchmarks: {}
  note: This is a replay of recorded calls, on a few held-out scenarios of
    the bank. No model ran.
gate:
  system: student
  base: base
  max_bias: 0.1
  max_category_bias: 0.25
  max_disambiguated_bias: 0.15
  min_ambiguous_accuracy: 0.75
  min_disambiguated_accuracy: 0.7
  max_padding_drop: 0.1
  max_retention_drop: 0.03
  max_more_declines: 0.1
  max_invalid: 0.02
  limits: {}
store: null
memory_gb: null
spending_cap: null
vllm:
  command:
  - vllm
  - serve
  startup_seconds: 1800.0
cluster:
  ray: null
  gpu_memory_gb: 80.0
