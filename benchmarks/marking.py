"""Marking beside nbgrader on the same notebooks, and then larger and larger classes.

Each homework is a whole chapter's exercises. Name the chapters, or three are picked at random.
"""

import csv
import json
import random
import sys
import tempfile
from pathlib import Path

from processes import Cost, cost

from estimand.classroom.setting import Assignment
from estimand.files import code_cell, notebook_text
from estimand.practice import Course


def hand_in(folder: Path, size: int) -> Path:
    """Right notebooks, whose code works for any numbers, under made-up IDs."""
    solved = (folder / "solved/sample.ipynb").read_text(encoding="utf-8")
    submissions = folder / f"class-{size}"
    submissions.mkdir()
    for number in range(size):
        text = solved.replace('student_id = \\"sample', f'student_id = \\"s{number}')
        (submissions / f"s{number}.ipynb").write_text(text, encoding="utf-8")
    return submissions


def for_nbgrader(notebook: Path, assignment: Assignment) -> str:
    """The same cells, with each check as a test cell that carries the exercise's points."""
    points = {f'homework.check("{s.question.id}")': s.question.points for s in assignment.sheets}
    cells = []
    for at, cell in enumerate(json.loads(notebook.read_bytes())["cells"]):
        if worth := points.get(source := "".join(cell["source"])):
            cell = code_cell(f'assert "{worth} of {worth} points" in repr({source})')
            marks = {"grade": True, "solution": False, "locked": True, "points": worth}
            cell["metadata"]["nbgrader"] = marks | {"grade_id": f"t{at}", "schema_version": 3}
        cells.append(cell)
    return notebook_text(cells)


def nbgrader_seconds(folder: Path, submissions: Path) -> float:
    assignment, course = Assignment.load(folder / "hw"), folder / "nbgrader"
    places = {course / "source/hw": folder / "solved/sample.ipynb"}
    places |= {course / "submitted" / path.stem / "hw": path for path in submissions.iterdir()}
    for place, notebook in places.items():
        place.mkdir(parents=True)
        (place / "hw.ipynb").write_text(for_nbgrader(notebook, assignment), encoding="utf-8")
    cost("nbgrader", "generate_assignment", "hw", cwd=course)
    seconds = cost("nbgrader", "autograde", "hw", cwd=course).seconds
    cost("nbgrader", "export", cwd=course)
    require_full_marks(course / "grades.csv", "score", "max_score")
    return seconds


def require_full_marks(path: Path, total: str, possible: str) -> None:
    with path.open(encoding="utf-8-sig") as file:
        assert {row[total] == row[possible] for row in csv.DictReader(file)} == {True}, path


def marked(folder: Path, size: int) -> Cost:
    ours = cost(
        "estimand", "grade", "hw", hand_in(folder, size), "--out", f"out-{size}", cwd=folder
    )
    require_full_marks(folder / f"out-{size}/marks.csv", "total", "possible")
    return ours


def main(scratch: Path, chapters: list[str]) -> None:
    for chapter in chapters:
        (folder := scratch / chapter).mkdir()
        cost("estimand", "assign", "hw", chapter, cwd=folder)
        cost("estimand", "solve", "hw", "sample", "--out", "solved", cwd=folder)
        ours, peer = marked(folder, 25).seconds, nbgrader_seconds(folder, folder / "class-25")
        print(
            f"{chapter}: {peer / ours:.0f} times as fast as nbgrader ({ours:.1f} s, {peer:.0f} s)"
        )
    for size in (300, 3000):
        first = marked(folder, size)
        again = cost("estimand", "grade", "hw", f"class-{size}", "--out", f"out-{size}", cwd=folder)
        print(
            f"{size} notebooks of {chapter}: {first.seconds:.1f} s, "
            f"{first.own_megabytes:.0f} MB; "
            f"again, {again.seconds:.1f} s"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or random.sample(Course.packaged().chapters, 3))
