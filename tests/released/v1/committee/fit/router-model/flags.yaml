bf16: false
dataset_name: fit/router-rows.jsonl
output_dir: fit/router-model
seed: 0
trust_remote_code: false
