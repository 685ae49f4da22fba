"""Runs a student's notebook in isolation and within limits, and judges what comes out."""

from ._notebook_run import Marked, mark
from ._supervision import Nursery

__all__ = ["Marked", "Nursery", "mark"]
