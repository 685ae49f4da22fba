"""The forms that an answer may take, and checking inside a notebook."""

from decimal import Decimal
from fractions import Fraction

import nbformat
import numpy as np
import pytest
import sympy
from course import small_course
from nbclient import NotebookClient
from pages_of import notebook_of
from scipy import stats

from estimand import Gamma
from estimand.practice.answers import Form, Part, Value, read, tolerance

NUMBER, LAW = Part("x", "number", digits=3), Part("x", "distribution", digits=3)


@pytest.mark.parametrize(
    "answer",
    [
        0.25,
        np.float32(0.25),
        np.array(0.25),
        Fraction(1, 4),
        Decimal("0.25"),
        sympy.S(1) / 4,
        [0.25],
    ],
)
def test_one_number_in_many_forms(answer):
    assert read(NUMBER, Form(), answer) == Value(numbers=[0.25])


@pytest.mark.parametrize(
    ("answer", "cause"), [("0.25", "text"), ((0, 25), "point"), (np.inf, "infinite")]
)
def test_an_unreadable_number_is_told_why(answer, cause):
    response = read(NUMBER, Form(), answer)
    assert response.status == "unreadable" and cause in response.message


def test_precision_follows_the_size_of_the_answer():
    found = [tolerance(NUMBER, key) for key in (0.0001234, 1.234, -98765)]
    assert found == pytest.approx([1e-6, 0.01, 100], rel=1e-5, abs=0)


def test_a_scipy_distribution_is_read_by_its_meaning():
    ours, theirs = (read(LAW, Form(), law) for law in (Gamma(4, rate=2), stats.gamma(4, scale=0.5)))
    assert ours == theirs == Value("Gamma", [4, 2])
    assert "loc" in read(LAW, Form(), stats.gamma(4, 2)).message


def test_a_constant_may_depend_on_the_data_but_not_on_the_parameter():
    part = Part("f", "function", arguments=["p", "k"], given=["k"], up_to="constant")
    form = Form(calls=[[p, k] for k in (2, 5) for p in (0.1, 0.3, 0.6, 0.9)], output_sizes=[1] * 8)
    kernel = read(part, form, lambda p, k: k * np.log(p) + (9 - k) * np.log1p(-p)).numbers
    assert read(part, form, lambda k, p: stats.binom.logpmf(k, 9, p)).numbers == pytest.approx(
        kernel
    )
    assert read(part, form, lambda p, k: stats.binom.logpmf(k, 9, p) + p).numbers != pytest.approx(
        kernel
    )


def test_a_student_fills_in_a_cell_and_checks_it(tmp_path):
    notebook = notebook_of(small_course(tmp_path), "exercises/estimators/index")
    nbformat.validate(notebook)
    (cell,) = (cell for cell in notebook.cells if "seedling_mean = ..." in cell.source)
    cell.source += "\nseedling_mean = 12\nseedling_sd = np.sqrt(np.sum((heights - 12) ** 2) / 4)"
    check = notebook.cells[notebook.cells.index(cell) + 1]
    notebook.cells.append(nbformat.v4.new_code_cell('practice.hint("summarise-by-hand")'))
    NotebookClient(notebook).execute()
    said = check.outputs[0].data["text/markdown"]
    for words in (
        "1 of 3 points",
        "That is the median",
        "given your earlier answer",
        "No answer yet",
    ):
        assert words in said
    hint = notebook.cells[-1].outputs[0].data["text/markdown"]
    assert "Hint 1 of 3" in hint and "Hint 2" not in hint
