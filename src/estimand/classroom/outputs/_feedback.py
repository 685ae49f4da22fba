"""What each student is told: as a page, or as a notebook."""

import hashlib
import re
from typing import Any

from estimand.classroom.marks import Mark, Records
from estimand.files import markdown_cell, notebook_text
from estimand.practice.notebook import SIGNS

from ._markup import render
from ._questions import Questions, answer_text


def page_name(student: str) -> str:
    safe = re.sub(r"[^\w@.-]|^\.", "_", student, flags=re.ASCII)[:60]
    digest = hashlib.sha256(ascii(student).encode()).hexdigest()[:8]
    return f"{safe}.html" if safe == student else f"{safe}-{digest}.html"


def has_feedback(mark: Mark) -> bool:
    return bool(mark.student.counted) or mark.total is not None


def feedback_page(records: Records, questions: Questions, mark: Mark) -> bytes:
    return render("feedback.html", **_context(records, questions, mark)).encode(errors="replace")


def feedback_notebook(records: Records, questions: Questions, mark: Mark) -> bytes:
    sections = render("feedback.md", **_context(records, questions, mark)).split("\f")
    return notebook_text(map(markdown_cell, sections)).encode(errors="replace")


def _context(records: Records, questions: Questions, mark: Mark) -> dict[str, Any]:
    file, exercises = mark.student.counted, list[Any]()
    numbers_for = records.numbers_for(mark.student, file) if file else mark.student.id
    for name, exercise in mark.exercises.items():
        question = questions.question(name, numbers_for)
        # On a written answer, the items that were missed say as much as those that were met.
        listed = question.written and exercise.decision and "ticks" in exercise.decision.value
        rubric = [
            (questions.rubric_line(name, numbers_for, item), item.worth, item.id in exercise.ticks)
            for item in records.rubrics[name].values()
            if item.id in exercise.ticks or (listed and item.from_solution)
        ]
        if mark.result or exercise.points is not None or exercise.comments:
            exercises.append((len(exercises) + 1, question, exercise, rubric))
    return {
        "title": records.assignment.title,
        "credited": records.assignment.credited,
        "corrected": records.assignment.corrected,
        "mark": mark,
        "file": file,
        "exercises": exercises,
        "signs": SIGNS,
        "answer_text": answer_text,
    }
