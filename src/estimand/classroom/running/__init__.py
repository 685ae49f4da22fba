"""Runs a student's notebook in isolation and within limits, and judges what comes out."""

from ._marking import judge_again, mark
from ._nurseries import Nurseries
from ._result import Marked

__all__ = ["Marked", "Nurseries", "judge_again", "mark"]
