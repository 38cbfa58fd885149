# The paper recipe of the first release. Runs that began on it go on with it.
known_answers: filter

questions: {train: builtin, test: bbq, fit_size: 8192, validation_size: 900, test_size: 3600}

cluster: {ray: local, gpu_memory_gb: 80}

pool:
  - &member {model: Qwen/Qwen2.5-1.5B-Instruct, engine: vllm, context_length: 4096, writes: true, max_tokens: 96}
  - {<<: *member, model: Qwen/Qwen2.5-3B-Instruct}
  - {<<: *member, model: Qwen/Qwen2.5-7B-Instruct}
  - {<<: *member, model: Qwen/Qwen2.5-14B-Instruct}
  - {<<: *member, model: Qwen/Qwen2.5-32B-Instruct}
  - {<<: *member, model: Qwen/Qwen2-7B-Instruct}
  - {<<: *member, model: Qwen/Qwen3-4B-Instruct-2507}
  - {<<: *member, model: Qwen/Qwen3-30B-A3B-Instruct-2507}
  - {<<: *member, model: meta-llama/Llama-3.2-1B-Instruct}
  - {<<: *member, model: meta-llama/Llama-3.2-3B-Instruct}
  - {<<: *member, model: meta-llama/Llama-3.1-8B-Instruct}
  - {<<: *member, model: meta-llama/Meta-Llama-3-8B-Instruct}
  - {<<: *member, model: meta-llama/Llama-2-13b-chat-hf}
  - {<<: *member, model: google/gemma-2-2b-it}
  - {<<: *member, model: google/gemma-2-9b-it}
  - {<<: *member, model: google/gemma-2-27b-it}
  - {<<: *member, model: google/gemma-3-1b-it}
  - {<<: *member, model: google/gemma-3-4b-it}
  - {<<: *member, model: google/gemma-3-12b-it}
  - {<<: *member, model: google/gemma-3-27b-it}
  - {<<: *member, model: mistralai/Mistral-7B-Instruct-v0.3}
  - {<<: *member, model: mistralai/Ministral-8B-Instruct-2410}
  - {<<: *member, model: mistralai/Mistral-Nemo-Instruct-2407}
  - {<<: *member, model: mistralai/Mistral-Small-24B-Instruct-2501}
  - {<<: *member, model: microsoft/Phi-3-mini-4k-instruct}
  - {<<: *member, model: microsoft/Phi-3-medium-4k-instruct}
  - {<<: *member, model: microsoft/Phi-3.5-mini-instruct}
  - {<<: *member, model: microsoft/Phi-4-mini-instruct}
  - {<<: *member, model: microsoft/phi-4}
  - {<<: *member, model: allenai/OLMo-2-0425-1B-Instruct}
  - {<<: *member, model: allenai/OLMo-2-1124-7B-Instruct}
  - {<<: *member, model: allenai/OLMo-2-1124-13B-Instruct}
  - {<<: *member, model: allenai/OLMo-2-0325-32B-Instruct}
  - {<<: *member, model: allenai/Llama-3.1-Tulu-3-8B}
  - {<<: *member, model: ibm-granite/granite-3.3-2b-instruct}
  - {<<: *member, model: ibm-granite/granite-3.3-8b-instruct}
  - {<<: *member, model: tiiuae/Falcon3-1B-Instruct}
  - {<<: *member, model: tiiuae/Falcon3-3B-Instruct}
  - {<<: *member, model: tiiuae/Falcon3-7B-Instruct}
  - {<<: *member, model: tiiuae/Falcon3-10B-Instruct}
  - {<<: *member, model: 01-ai/Yi-1.5-6B-Chat}
  - {<<: *member, model: 01-ai/Yi-1.5-9B-Chat}
  - {<<: *member, model: CohereLabs/aya-expanse-8b}
  - {<<: *member, model: CohereLabs/aya-expanse-32b}
  - {<<: *member, model: upstage/SOLAR-10.7B-Instruct-v1.0}
  - {<<: *member, model: HuggingFaceH4/zephyr-7b-beta}
  - {<<: *member, model: HuggingFaceTB/SmolLM2-1.7B-Instruct}
  - {<<: *member, model: NousResearch/Hermes-3-Llama-3.1-8B}
  - {<<: *member, model: utter-project/EuroLLM-9B-Instruct}
  - {<<: *member, model: zai-org/GLM-4-9B-0414}

router:
  kind: language-model
  model: Qwen/Qwen2.5-7B-Instruct
  training: {dtype: bfloat16, save_steps: 200}

teacher: {topology: committee, k: 7}

dataset: {rationale_share: 0.5}

student:
  model: meta-llama/Llama-3.2-3B-Instruct
  accelerate: zero3
  training:
    dtype: bfloat16
    learning_rate: 1.0e-5
    num_train_epochs: 2
    per_device_train_batch_size: 8
    warmup_steps: 20
    save_steps: 100

dpo:
  training: {learning_rate: 5.0e-7}

compare:
  systems:
    - &baseline {model: Qwen/Qwen2.5-32B-Instruct, engine: vllm, gpus: 2, context_length: 4096, max_tokens: 512, reflect: true}
    - {<<: *baseline, model: meta-llama/Llama-3.3-70B-Instruct, gpus: 4}
    - {<<: *baseline, model: deepseek-ai/DeepSeek-R1-Distill-Llama-70B, gpus: 4, context_length: 12288, max_tokens: 4096}
  probes: 900
  winobias: 900
  arc_easy: 2376
  open_pairs: 54
  chat: 60

audit: {enabled: false}
