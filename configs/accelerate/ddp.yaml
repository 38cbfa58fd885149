# A whole copy of the model on each GPU. Give `accelerate launch` the flag --num_processes; `cbm run` uses every GPU.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
