"""A course's contents: its pages, settings and exercises."""

from ._course import Course

__all__ = ["Course"]
