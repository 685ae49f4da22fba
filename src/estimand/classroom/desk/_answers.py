"""One exercise across the class: the order of its answers, and all that is shown of one."""

import re
from collections import Counter
from typing import Any

from estimand.classroom.identity import Cell
from estimand.classroom.marks import Mark
from estimand.classroom.setting import Layout, sets, without_packed_exercises

from ._visit import Visit

_PICTURE_LINK = re.compile(r"!\[[^\]\n]*\]\((attachment:[^)\n]*)?\)")
_LONGEST_CELL, _MOST_COMMENTS = 200_000, 30


def answering(visit: Visit) -> list[Mark]:
    return [m for m in visit.by_key.values() if m.student.counted or m.total is not None]


def next_to_mark(visit: Visit, exercise: str, after: Mark | None) -> Mark | None:
    """It goes round to the start, and leaves until last what another marker has open."""
    marks = answering(visit)
    at = next((at for at, mark in enumerate(marks, start=1) if mark is after), 0)
    waiting = [mark for mark in marks[at:] + marks[:at] if visit.needs_a_person(mark, exercise)]
    taken = visit.desk.others_looking(visit.who, exercise)
    return min(waiting, key=lambda mark: (mark is after, mark.student.id in taken), default=None)


def answer_context(visit: Visit, exercise: str, mark: Mark) -> dict[str, Any]:
    marks, student = answering(visit), visit.numbers_for(mark)
    at = next((at for at, other in enumerate(marks) if other is mark), 0)
    question = visit.questions.question(exercise, student)
    items = visit.records.rubrics[exercise].values()
    given = [other.exercises[exercise] for other in marks]
    used = Counter(tick for each in given for tick in each.ticks)
    # In the order of first use, so that a comment's key stays the same.
    written = [d for d in visit.records.decisions if (d.kind, d.topic) == ("comments", exercise)]
    in_use = {text for each in given for text in each.comments}
    comments = list(dict.fromkeys(t for d in written for t in d.value or [] if t in in_use))
    own = mark.exercises[exercise].comments
    return {
        "mark": mark,
        "given": mark.exercises[exercise],
        "question": question,
        "numbers_for": student,
        "rubric": [
            (i, visit.questions.rubric_line(exercise, student, i), used[i.id]) for i in items
        ],
        "comments": [t for at, t in enumerate(comments) if at < _MOST_COMMENTS or t in own],
        "cells": _cells(visit, exercise, mark),
        "position": at + 1,
        "count": len(marks),
        "left": sum(visit.needs_a_person(other, exercise) for other in marks),
        "previous": marks[at - 1] if at else None,
        "following": marks[at + 1] if at + 1 < len(marks) else None,
        "also_looking": visit.desk.others_looking(visit.who, exercise).get(mark.student.id),
    }


def _cells(visit: Visit, exercise: str, mark: Mark) -> list[Cell] | None:
    """None if we hold no notebook."""
    if not (notebook := visit.notebook(mark.student.counted)):
        return None
    layout, question = Layout(visit.assignment), visit.questions.sheets[exercise].question
    cells = layout.writing_for(question, notebook) if question.written else []
    cells = list(dict.fromkeys([*cells, *layout.work_on(question, notebook)]))
    name = question.parts[0].name
    if question.written and mark.result and not mark.result.parts[name].gathered:
        return [cell for cell in cells if not (cell.is_code and sets(name, cell.source))]
    return cells


def cell_text(cell: Cell, hidden: bool) -> str:
    text = without_packed_exercises(cell.nameless if hidden else cell.text)
    cut = "\n\n(The rest is in the download.)" * (len(text) > _LONGEST_CELL)
    return _PICTURE_LINK.sub("", text[:_LONGEST_CELL]).strip() + cut
