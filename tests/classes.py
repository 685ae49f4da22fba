"""Made-up classes of students, for the tests of marking."""

import csv
import io
import json
import sys
import zipfile

import pytest

from estimand.classroom.grading import grade
from estimand.classroom.limits import Limits
from estimand.classroom.platforms import export
from estimand.classroom.setting import Assignment
from estimand.classroom.setting._handout import _cells
from estimand.files import code_cell, notebook_text

SEEDLINGS, SLOPE, JAM = "summarise-by-hand", "slope-through-origin", "name-the-objects"
PROOF = "mean-is-least-squares"
EXERCISES = [SEEDLINGS, SLOPE, JAM, PROOF]
FULL = 7  # without the written answer
PROSE = 'mean_proof = "Expand the square."'
MEAN, WRONG_JAM = "seedling_mean = heights.mean()", "jam_estimator = 'a'"
# One transparent pixel.
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
PNG += "AAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
LINUX = sys.platform == "linux"
needs_linux = pytest.mark.skipif(not LINUX, reason="isolation needs Linux")


class Work:
    """A student's cells: rightly filled in, but for the written answer. A string is code."""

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
        return notebook_text(code_cell(c) if isinstance(c, str) else c for c in self.cells).encode()

    def bare(self):
        cells = [{"cell_type": "code", "source": cell} for cell in self.cells]
        return json.dumps({"cells": cells}).encode()


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return packed.getvalue()


def outline(rows):
    return {student: (row["status"], row["total"]) for student, row in rows.items()}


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
            source or (self.submissions if any(self.submissions.iterdir()) else None),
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

    def edit(self, student, /, cells=None, **named):
        rows = self.rows()
        rows[student] |= (cells or {}) | named
        self.save(rows)

    def download(self, files, name="download.zip"):
        (self.folder / name).write_bytes(zipped(files))
        return self.folder / name

    def export(self, platform, book, marks=None):
        """The rows to upload, by their first cell, and what the instructor was told."""
        path, upload = self.folder / "book.csv", self.folder / "upload.csv"
        path.write_text(book, encoding="utf-8")
        said = export(platform, marks or self.marks, path, upload, None)
        with upload.open(encoding="utf-8-sig", newline="") as file:
            return {row[0]: row for row in csv.reader(file)}, "\n".join(said)

    def uploaded(self, *students):
        """What a Canvas upload would give each of these IDs, who are its users 101, 102, ..."""
        people = [f"{student},{100 + at},{student},A," for at, student in enumerate(students, 1)]
        rows, _ = self.export(
            "canvas", "\n".join(["Student,ID,SIS User ID,Section,HW (1)", *people])
        )
        return {row[2]: row[-1] for row in list(rows.values())[1:]}

    def feedback(self, student):
        return (self.out / "feedback" / f"{student}.html").read_text(encoding="utf-8")
