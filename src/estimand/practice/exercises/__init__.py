"""One exercise: loading it, drawing its numbers, and judging answers to it."""

from ._draws import fresh_forms, make_sheet, work_out
from ._exercise import Exercise, Solution
from ._judging import NEAR, SENTENCES, Verdict, check, judge
from ._key import mistake
from ._question import DIFFICULTIES, Numbers, Question, as_names
from ._sheet import Draw, Sheet
from ._template import fill, shown
from ._worked_solution import PREAMBLE, given_code, require_solution_agrees, run_cells

__all__ = [
    "DIFFICULTIES",
    "NEAR",
    "PREAMBLE",
    "SENTENCES",
    "Draw",
    "Exercise",
    "Numbers",
    "Question",
    "Sheet",
    "Solution",
    "Verdict",
    "as_names",
    "check",
    "fill",
    "fresh_forms",
    "given_code",
    "judge",
    "make_sheet",
    "mistake",
    "require_solution_agrees",
    "run_cells",
    "shown",
    "work_out",
]
