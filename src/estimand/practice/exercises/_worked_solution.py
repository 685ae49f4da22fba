"""Runs a worked solution as a student's notebook would."""

import contextlib
import io
from typing import Any

from estimand.files import blaming

from ._exercise import Exercise
from ._judging import check
from ._question import Numbers
from ._sheet import Sheet

PREAMBLE = """\
import matplotlib.pyplot as plt
import numpy as np
from scipy import integrate, optimize, special, stats

from estimand import *  # Beta, Gamma, Normal, load_data and the rest"""


def given_code(numbers: Numbers) -> str:
    return "\n".join(
        f"{name} = np.array({value})" if isinstance(value, list) else f"{name} = {value!r}"
        for name, value in numbers.items()
    )


def run_cells(numbers: Numbers, *cells: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in (PREAMBLE, given_code(numbers), *cells):
            exec(cell, names)
    return names


def run_solution(exercise: Exercise, numbers: Numbers) -> dict[str, Any]:
    """The variables that the starter code and the worked solution leave behind."""
    with blaming(exercise.solution_path):
        return run_cells(numbers, exercise.question.starter, *exercise.solution.code)


def require_solution_agrees(exercise: Exercise, sheet: Sheet) -> dict[str, Any]:
    """Runs the worked solution on the first numbers, and refuses one that the key marks wrong."""
    names = run_solution(exercise, sheet.draws[0].numbers)
    with blaming(exercise.solution_path):
        for verdict in [] if sheet.question.written else check(sheet, sheet.draws[0], names):
            if verdict.status != "right":
                raise ValueError(f"{verdict.part.name} disagrees with the key. {verdict.message}")
    return names
