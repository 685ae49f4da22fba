"""Where this package lies on disk, and what the machine offers it."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
