"""Reads MyST Markdown and notebooks into the page model."""

from ._inline import split_at_addresses
from ._markdown import Reader
from ._page_file import read_page

__all__ = ["Reader", "read_page", "split_at_addresses"]
