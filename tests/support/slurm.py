"""A real one-node Slurm on loopback, in a folder of its own. It needs root, and Slurm's and MUNGE's programs."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from helpers import wait_until, write

from cbm_distill.inference.processes import free_port, stop_tree


def said(*words):
    return subprocess.run(words, capture_output=True, text=True, check=False).stdout.strip()


@contextmanager
def one_node(folder, monkeypatch):
    host, munge = socket.gethostname().partition(".")[0], folder / "munge.socket"
    settings = f"""
        ClusterName=test
        SlurmctldHost={host}(127.0.0.1)
        SlurmctldPort={free_port()}
        SlurmdPort={free_port()}
        SlurmUser=root
        AuthInfo=socket={munge},cred_expire=5
        StateSaveLocation={folder}/state
        SlurmdSpoolDir={folder}/spool
        SlurmctldPidFile={folder}/slurmctld.pid
        SlurmdPidFile={folder}/slurmd.pid
        ProctrackType=proctrack/linuxproc
        TaskPlugin=task/none
        SelectType=select/cons_tres
        SchedulerParameters=sched_interval=2,batch_sched_delay=0
        SlurmdParameters=config_overrides
        NodeName={host} NodeAddr=127.0.0.1 CPUs=4
        PartitionName=main Nodes=ALL Default=YES
    """
    monkeypatch.setenv("SLURM_CONF", str(write(folder / "slurm.conf", settings.replace("        ", ""))))
    (folder / "munge.key").write_bytes(os.urandom(128))
    (folder / "munge.key").chmod(0o600)
    files = [f"--{name}-file={folder}/munge.{name}" for name in ("key", "pid", "seed", "log")]
    with ExitStack() as stack:

        def start(*words):
            process = subprocess.Popen(words)
            stack.callback(stop_tree, process, 5)
            return process

        wait_until(munge.exists, start("munged", "--foreground", "--force", f"--socket={munge}", *files))
        start("slurmctld", "-D", "-i")
        wait_until(lambda: said("sinfo", "--noheader", "--format=%t") == "idle", start("slurmd", "-D"), 60)
        stack.callback(wait_until, lambda: not said("squeue", "--noheader"), None, 60)
        stack.callback(said, "scancel", "--partition=main")
        yield
