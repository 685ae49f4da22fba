"""A page as a notebook that reads cleanly in plain JupyterLab."""

from ._notebook import notebook_files
from ._writer import notebook_path

__all__ = ["notebook_files", "notebook_path"]
