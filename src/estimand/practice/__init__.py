"""Exercises: loading them, drawing their numbers, and checking answers."""

from ._checking import NEAR, SENTENCES, Verdict, check, judge
from ._course import Course
from ._exercise import CourseError, Exercise, Solution, blaming, read_text
from ._ipynb import Cell, code_cell, install_cells, markdown_cell, notebook_text
from ._key import mistake
from ._markup import as_text, markdown_with, split_front_matter, split_list, to_html, to_inline_html
from ._parts import FAMILIES, PARAMETERS, Part
from ._pool import fresh_forms, make_sheet, work_out
from ._question import Numbers, Question, as_names
from ._reading import MISSING, Form, Response, Unread, read, response_from_json
from ._session import SIGNS, Message, Notebook, Practice, pack, report, score, unpack
from ._sheet import Draw, Sheet
from ._template import fill, shown
from ._values import Value
from ._worked import PREAMBLE, given_code, require_solution_agrees, run_cells

__all__ = [
    "FAMILIES",
    "MISSING",
    "NEAR",
    "PARAMETERS",
    "PREAMBLE",
    "SENTENCES",
    "SIGNS",
    "Cell",
    "Course",
    "CourseError",
    "Draw",
    "Exercise",
    "Form",
    "Message",
    "Notebook",
    "Numbers",
    "Part",
    "Practice",
    "Question",
    "Response",
    "Sheet",
    "Solution",
    "Unread",
    "Value",
    "Verdict",
    "as_names",
    "as_text",
    "blaming",
    "check",
    "code_cell",
    "fill",
    "fresh_forms",
    "given_code",
    "install_cells",
    "judge",
    "make_sheet",
    "markdown_cell",
    "markdown_with",
    "mistake",
    "notebook_text",
    "pack",
    "read",
    "read_text",
    "report",
    "require_solution_agrees",
    "response_from_json",
    "run_cells",
    "score",
    "shown",
    "split_front_matter",
    "split_list",
    "to_html",
    "to_inline_html",
    "unpack",
    "work_out",
]
