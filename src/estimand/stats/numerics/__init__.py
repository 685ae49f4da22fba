"""Checks on input, and the numerical work that the methods share."""

from ._peak_search import FAR, Axis, LogFunction, climb, heights_at, scan
from ._progress import progress

__all__ = ["FAR", "Axis", "LogFunction", "climb", "heights_at", "progress", "scan"]
