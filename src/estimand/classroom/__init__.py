"""Homework: setting it, marking it, and handing the marks on."""

from .setting import Homework

__all__ = ["Homework"]
