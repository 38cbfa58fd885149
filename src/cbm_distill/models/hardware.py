"""The device, the precision that is fastest on it, and its memory. torch is imported only on demand."""

import ctypes
import math
import os
import shutil
import socket
import subprocess
import sys

import psutil

from cbm_distill.console import GLIBC
from cbm_distill.errors import InputError
from cbm_distill.models.model import Model

SHARE_OF_MEMORY_FOR_WEIGHTS = 0.5
SHARE_OF_MEMORY_FOR_SERVERS = 0.7
SHARE_OF_A_GPU_FOR_WEIGHTS = 0.8
"""The most that one model's weights may take of a GPU that it has to itself."""


def device() -> str:
    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def gpus() -> int:
    import torch

    return torch.cuda.device_count()


def require_gpu(why: str, otherwise: str = "") -> None:
    if device() == "cpu":
        raise InputError(
            f"{why}, and torch finds none on {socket.gethostname()}. Check nvidia-smi, CUDA_VISIBLE_DEVICES and that "
            f"torch is a CUDA build{otherwise and f', or {otherwise}'}."
        )


def visible_gpus() -> dict[str, float]:
    """Each visible NVIDIA GPU's memory in bytes, by CUDA's name for it. This needs no torch."""
    if not shutil.which("nvidia-smi") or (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) == "":
        return {}
    words = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
    listed = subprocess.run(words, capture_output=True, text=True, check=False).stdout.split()
    sizes = [int(size) * 2.0**20 for size in listed if size.isdecimal()]
    names = [name.strip() for name in visible.split(",")] if visible else list(map(str, range(len(sizes))))
    if not sizes or any(name.startswith(("-", "MIG")) for name in names):  # nvidia-smi does not list a MIG's memory
        return {}
    # CUDA and nvidia-smi may number unlike GPUs differently, so each is taken to be the smallest.
    return dict.fromkeys(names[: len(sizes)], min(sizes))


def job_memory() -> float | None:
    """The bytes that Slurm allows this job on each node, if it says."""
    per_node, per_cpu, cpus = (
        int(value) if (value := os.environ.get(f"SLURM_{name}", "")).isdecimal() else 0
        for name in ("MEM_PER_NODE", "MEM_PER_CPU", "CPUS_ON_NODE")
    )
    return (per_node or per_cpu * cpus) * 2.0**20 or None


def spare_memory() -> float:
    """The host memory that servers may take."""
    return SHARE_OF_MEMORY_FOR_SERVERS * min(float(psutil.virtual_memory().available), job_memory() or math.inf)


def best_precision() -> str:
    """bfloat16 where the hardware computes in it. Emulated, it is about three times slower than float32."""
    import torch

    match device():
        case "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        case "cpu":
            features = torch.cpu.get_capabilities()
            native = bool(features.get("avx512_bf16") or features.get("amx_bf16"))
        case _:
            native = False
    return "bfloat16" if native else "float32"


def cores() -> int:
    """The physical cores that this process may use."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()
    return int(min(allowed, psutil.cpu_count(logical=False) or allowed))


def weight_bytes(model: Model) -> int:
    if model.engine == "server":
        return 0
    return bytes_for(model.parameters or 0, model.quantize or model.precision)


def bytes_for(parameters: int, precision: str) -> int:
    """A quantised model keeps its embeddings and its scales as they were."""
    return int(parameters * {"float32": 4, "8bit": 1.15, "4bit": 0.7}.get(precision, 2))


def gpus_for(weights: int, gpu_memory_gb: float) -> int:
    """A power of two, because tensor parallelism must divide the attention heads."""
    return 2 ** max(0, math.ceil(math.log2(max(1, weights) / (SHARE_OF_A_GPU_FOR_WEIGHTS * gpu_memory_gb * 1e9))))


def default_budget() -> float:
    """Bytes for weights. The rest is left for activations and caches."""
    if device() == "cuda":
        import torch

        return SHARE_OF_MEMORY_FOR_WEIGHTS * torch.cuda.mem_get_info()[0]
    return float(SHARE_OF_MEMORY_FOR_WEIGHTS * psutil.virtual_memory().available)


def empty_cache() -> None:
    if (torch := sys.modules.get("torch")) and device() != "cpu":
        getattr(torch, device()).empty_cache()
    if GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
