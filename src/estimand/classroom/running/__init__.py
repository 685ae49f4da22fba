"""Kernels for students' code, in isolation and within limits."""

from ._nurseries import Nurseries
from ._supervision import ENDED, TOO_SLOW, Kernel, KernelLostError, Nursery
from ._template import Template

__all__ = ["ENDED", "TOO_SLOW", "Kernel", "KernelLostError", "Nurseries", "Nursery", "Template"]
