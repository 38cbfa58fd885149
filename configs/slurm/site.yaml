# A site file for `cbm submit`. Copy it, and put in your cluster's names.
partition: gpu
account: my-project
modules: [cuda]
setup:
  - export HF_HUB_OFFLINE=1  # after `cbm download`
teacher: {nodes: 4, gpus_per_node: 4, cpus_per_node: 32, memory: 400G, time: "12:00:00"}
train: {nodes: 2, gpus_per_node: 4, cpus_per_node: 32, time: "04:00:00"}
compare: {nodes: 2, gpus_per_node: 4, cpus_per_node: 32, time: "08:00:00"}
