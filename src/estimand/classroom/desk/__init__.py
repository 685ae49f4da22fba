"""Local pages for marking by hand."""

from ._server import open_desk

__all__ = ["open_desk"]
