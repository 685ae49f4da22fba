"""The model as Markdown and as MyST, which the other writers build on."""

from ._commonmark import Line, MarkdownWriter, embedded, fenced, indented, lines, spaced
from ._myst import MystWriter, directive
from ._source import write_source

__all__ = [
    "Line",
    "MarkdownWriter",
    "MystWriter",
    "directive",
    "embedded",
    "fenced",
    "indented",
    "lines",
    "spaced",
    "write_source",
]
