"""Marking beside nbgrader on the same notebooks, and then larger and larger classes."""

import csv
import json
import tempfile
from pathlib import Path

from processes import cost

from estimand.classroom.setting import Assignment
from estimand.files import code_cell, notebook_text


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


def main(folder: Path) -> None:
    cost("estimand", "assign", "hw", "conjugacy", cwd=folder)
    cost("estimand", "solve", "hw", "sample", "--out", "solved", cwd=folder)
    for size in (25, 300, 3000):
        submissions = hand_in(folder, size)
        ours = cost("estimand", "grade", "hw", submissions, "--out", f"out-{size}", cwd=folder)
        require_full_marks(folder / f"out-{size}/marks.csv", "total", "possible")
        print(
            f"{size} notebooks: {ours.seconds:.1f} s; the marker held {ours.own_megabytes:.0f} MB"
        )
        if size == 25:
            peer = nbgrader_seconds(folder, submissions)
            print(f"  {peer / ours.seconds:.1f} times as fast as nbgrader ({peer:.0f} s)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
