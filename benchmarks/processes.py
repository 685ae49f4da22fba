"""Runs a command, and measures it together with every process that it starts."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    own_megabytes: float
    all_megabytes: float


def cost(module: str, *arguments: str | Path, cwd: Path) -> Cost:
    """Memory is the peak resident size, sampled ten times a second."""
    command, own, whole = [sys.executable, "-m", module, *arguments], 0, 0
    started = time.perf_counter()
    process = psutil.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            sizes = [each.memory_info().rss for each in [process, *process.children(True)]]
            own, whole = max(own, sizes[0]), max(whole, sum(sizes))
        with contextlib.suppress(psutil.TimeoutExpired):
            process.wait(0.1)
    if process.returncode:
        raise SystemExit(f"This failed: {command}")
    return Cost(time.perf_counter() - started, own / 1e6, whole / 1e6)
