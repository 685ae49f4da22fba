"""The kinds of file that every part reads or writes, and how a fault in one is named."""

from ._faults import CourseError, blaming
from ._ipynb import Cell, code_cell, install_cells, markdown_cell, notebook_text
from ._javascript import bundle
from ._markdown import (
    as_text,
    markdown_with,
    python_blocks,
    split_front_matter,
    split_list,
    split_sections,
    to_html,
    to_inline_html,
)
from ._package import PACKAGE
from ._text import read_text, write_whole

__all__ = [
    "PACKAGE",
    "Cell",
    "CourseError",
    "as_text",
    "blaming",
    "bundle",
    "code_cell",
    "install_cells",
    "markdown_cell",
    "markdown_with",
    "notebook_text",
    "python_blocks",
    "read_text",
    "split_front_matter",
    "split_list",
    "split_sections",
    "to_html",
    "to_inline_html",
    "write_whole",
]
