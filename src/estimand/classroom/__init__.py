"""Homework: setting it, marking it, and handing the marks on."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .setting import Homework

__all__ = ["Homework"]


def __getattr__(name: str) -> Any:
    """On first use, so that the marker can start its kernels before scipy has loaded."""
    if name != "Homework":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .setting import Homework

    return Homework
