"""An assignment inside a student's notebook. It holds the questions and numbers, and no key."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from estimand.classroom.identity import canonical, pick
from estimand.practice import Course, Draw, Numbers, Sheet, Verdict, check
from estimand.practice.answers import Unread, read
from estimand.practice.exercises import as_names, work_out
from estimand.practice.notebook import Message, Notebook, report, score, unpack

_FORM_ONLY = "**Form only.** This says whether each answer can be marked, not whether it is right."


class Homework(Notebook):
    def __init__(self, namespace: Mapping[str, Any], code: str, packed: str) -> None:
        content = unpack(packed)
        super().__init__(namespace, map(Sheet.from_json, content["sheets"]))
        self._code, self._checkable = code, content["checkable"]

    def question(self, exercise_id: str) -> Message:
        """The question, with your own numbers."""
        sheet, draw = self._find(exercise_id)
        return Message(sheet.question.filled(draw.numbers).markdown())

    def numbers(self, exercise_id: str) -> Any:
        """Your own numbers, ready to assign to their names."""
        return unpackable(self._find(exercise_id)[1].numbers)

    def check(self, exercise_id: str) -> Message:
        """Checks your answers, and says whether it checked them in full or only their form."""
        sheet, draw = self._find(exercise_id)
        if keyed := self._with_key(sheet, draw):
            verdicts = check(keyed, keyed.draws[0], self._namespace)
            return report(verdicts, f"**Full check.** {score(verdicts)}.")
        verdicts = []
        for part in sheet.question.parts:
            response = read(part, draw.forms[part.name], self._namespace.get(part.name))
            unread = response if isinstance(response, Unread) else Unread("", "Ready to be marked.")
            verdicts.append(Verdict(part, unread.status, unread.message))
        differs = " Your installed course does not have this version of the exercise."
        return report(verdicts, _FORM_ONLY + differs * (exercise_id in self._checkable))

    def _with_key(self, sheet: Sheet, draw: Draw) -> Sheet | None:
        """The key comes from the installed course, and only if it is the one that will mark."""
        if not (fingerprint := self._checkable.get(sheet.question.id)):
            return None
        for exercise in Course.packaged().exercises:
            if exercise.id == sheet.question.id and exercise.has_fingerprint(fingerprint):
                key, question = exercise.key, sheet.question
                draws = [work_out(question, key, draw.numbers, draw.forms)]
                source = key.follow_through_source(question.parts)
                return replace(sheet, draws=draws, follow_through_source=source)
        return None

    def _draw(self, sheet: Sheet) -> Draw:
        student = self._namespace.get("student_id")
        if not isinstance(student, str | int) or not canonical(student):
            raise ValueError(
                "Type your ID between the quotes in the first cell, and run that cell."
            )
        return sheet.draws[pick(self._code, sheet.question.id, student, len(sheet.draws))]


def unpackable(numbers: Numbers) -> Any:
    values = tuple(as_names(numbers).values())
    return values[0] if len(values) == 1 else values
