"""Builds the website and the notebooks from a course's files."""

from ._export import write_notebooks
from ._site import build_site
from ._sources import copy_course

__all__ = ["build_site", "copy_course", "write_notebooks"]
