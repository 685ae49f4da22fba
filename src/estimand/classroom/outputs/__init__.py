"""What shows the marks: marks.csv, feedback, the report, and the table for a term."""

from ._editions import Shown, changed_cells
from ._feedback import feedback_notebook, feedback_page, has_feedback, page_name
from ._marks_file import MarksFile
from ._markup import TEMPLATES, prepare
from ._pages import Pages
from ._plain_text import plain_text
from ._questions import answer_text
from ._report import needs_a_look
from ._rows import DOUBT, TO_MARK, Row, TypedSheet, cell, is_summary, read_sheet, row_of, sentences
from ._term import Component, term_table
from ._typed_edits import RowEdit, decisions_in

__all__ = [
    "DOUBT",
    "TEMPLATES",
    "TO_MARK",
    "Component",
    "MarksFile",
    "Pages",
    "Row",
    "RowEdit",
    "Shown",
    "TypedSheet",
    "answer_text",
    "cell",
    "changed_cells",
    "decisions_in",
    "feedback_notebook",
    "feedback_page",
    "has_feedback",
    "is_summary",
    "needs_a_look",
    "page_name",
    "plain_text",
    "prepare",
    "read_sheet",
    "row_of",
    "sentences",
    "term_table",
]
