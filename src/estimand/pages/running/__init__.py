"""Runs a page in IPython, and puts what it computes into the model."""

from ._run import run_page

__all__ = ["run_page"]
