"""What one submission may use."""

from dataclasses import dataclass

MEGABYTE = 10**6


@dataclass(frozen=True)
class Limits:
    cell_seconds: float = 30
    submission_seconds: float = 300
    memory_mb: float = 2000
    scratch_mb: float = 200
    notebook_mb: float = 50
    unpacked_mb: float = 5000
