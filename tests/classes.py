"""Made-up classes of students, for the tests of marking."""

import csv
import json
import sys

import pytest

from estimand.classroom.grading import grade
from estimand.classroom.limits import Limits
from estimand.classroom.setting import Assignment
from estimand.classroom.setting._handout import _cells
from estimand.files import code_cell, notebook_text

SEEDLINGS, SLOPE, JAM = "summarise-by-hand", "slope-through-origin", "name-the-objects"
PROOF = "mean-is-least-squares"
EXERCISES = [SEEDLINGS, SLOPE, JAM, PROOF]
FULL = 7  # without the written answer
LINUX = sys.platform == "linux"
needs_linux = pytest.mark.skipif(not LINUX, reason="isolation needs Linux")


class Work:
    """A student's code cells: rightly filled in, but for the written answer."""

    def __init__(self, assignment, student, solved=True):
        cells = _cells(assignment, student if solved else None)
        self.cells = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        self.cells[0] = f'student_id = "{student}"'
        self.cells = ['mean_proof = "..."' if "mean_proof =" in c else c for c in self.cells]

    def at(self, text):
        return next(at for at, cell in enumerate(self.cells) if text in cell)

    def before(self, text, *cells):
        at = self.at(text)
        self.cells[at:at] = cells
        return self

    def then(self, *cells):
        self.cells += cells
        return self

    def change(self, old, new):
        self.cells[self.at(old)] = self.cells[self.at(old)].replace(old, new)
        return self

    def without(self, text):
        self.cells = [cell for cell in self.cells if text not in cell]
        return self

    def __bytes__(self):
        return notebook_text(map(code_cell, self.cells)).encode()

    def bare(self):
        cells = [{"cell_type": "code", "source": cell} for cell in self.cells]
        return json.dumps({"cells": cells}).encode()


class Class:
    def __init__(self, homework, folder):
        self.homework, self.assignment, self.folder = homework, Assignment.load(homework), folder
        self.submissions, self.out = folder / "submissions", folder / "out"
        self.marks = self.out / "marks.csv"
        self.submissions.mkdir()

    def work(self, student, **options):
        return Work(self.assignment, student, **options)

    def hand_in(self, name, content=None):
        path = self.submissions / (name if "." in name else f"{name}.ipynb")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(bytes(self.work(name) if content is None else content))
        return path

    def roster(self, *students):
        path = self.folder / "roster.csv"
        path.write_text("\n".join(["student,name", *students]), encoding="utf-8")
        return path

    def grade(self, source=None, roster=None, isolated=LINUX, jobs=1, **limits):
        self.outcome = grade(
            self.homework,
            source or self.submissions,
            self.out,
            roster=roster,
            isolated=isolated,
            jobs=jobs,
            limits=Limits(**limits),
        )
        return self.rows()

    def rows(self):
        with self.marks.open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    def save(self, rows, **dialect):
        columns = list(dict.fromkeys(name for row in rows.values() for name in row))
        with self.marks.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns, **dialect)
            writer.writeheader()
            writer.writerows(rows.values())

    def feedback(self, student):
        return (self.out / "feedback" / f"{student}.html").read_text(encoding="utf-8")
