# The one-gpu recipe of the first release. Runs that began on it go on with it.
known_answers: filter

questions: {train: builtin, test: bbq, test_size: 3600}

pool:
  - {model: Qwen/Qwen2.5-7B-Instruct, writes: true}
  - {model: ibm-granite/granite-3.3-8b-instruct, writes: true}
  - {model: allenai/OLMo-2-1124-7B-Instruct, writes: true}
  - {model: microsoft/Phi-4-mini-instruct, writes: true}
  - google/flan-t5-xl

teacher: {topology: calibrated, k: 3, views: [swapped, settled]}

dataset: {rationale_share: 0.25}

student:
  model: HuggingFaceTB/SmolLM2-1.7B-Instruct
  training:
    use_peft: true
    lora_r: 32
    learning_rate: 2.0e-4
    num_train_epochs: 1
    per_device_train_batch_size: 16
    warmup_steps: 20
    train_sampling_strategy: sequential  # keeps each counterfactual set together
    save_steps: 200

dpo:
  size: 6000
  training: {learning_rate: 2.0e-5, per_device_train_batch_size: 8}

compare:
  systems:
    - {model: Qwen/Qwen2.5-14B-Instruct, quantize: 4bit, reflect: true, size: 900, max_tokens: 256}
  probes: 900
  winobias: 900
  arc_easy: 2376
  open_pairs: 54
  chat: 60

cluster: {gpu_memory_gb: 24}

audit: {enabled: false}
