"""Marks one notebook: runs its cells, judges its answers, and says where to doubt the result."""

from ._marking import judge_again, mark
from ._result import Marked

__all__ = ["Marked", "judge_again", "mark"]
