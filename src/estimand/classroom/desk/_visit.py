"""One request's view of the class: who is asking, and what they may see of names."""

import hashlib
from functools import cached_property, lru_cache
from urllib.parse import unquote

from flask import request

from estimand.classroom.identity import Notebook, Submission, parse_notebook
from estimand.classroom.marks import Mark, RubricItem, class_marks

from ._desk import Desk


class Visit:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.records = desk, desk.folder.store.records()
        self.assignment, self.marks = self.records.assignment, class_marks(self.records)
        self.questions = desk.folder.pages.questions(self.records)
        self.who = unquote(request.cookies.get("estimand-marker", "")).strip()[:60] or desk.who
        self.hidden = request.cookies.get("estimand-hide-names") == "yes"

    def key(self, mark: Mark) -> str:
        """Stands for a student in an address, which must not give a hidden name away."""
        return _key(self.assignment.code, mark.student.id)

    @cached_property
    def by_key(self) -> dict[str, Mark]:
        """With names hidden, the order is not that of the IDs either."""
        pairs = [(self.key(mark), mark) for mark in self.marks.values()]
        return dict(sorted(pairs, key=lambda pair: pair[0]) if self.hidden else pairs)

    def called(self, mark: Mark) -> str:
        if self.hidden:
            return f"Student {self.key(mark)[:4].upper()}"
        return f"{mark.name} ({mark.student.id})" if mark.name else mark.student.id

    def file_name(self, file: Submission) -> str:
        return f"File {file.number}" if self.hidden else file.name

    def notebook(self, file: Submission | None) -> Notebook | None:
        if not file or not file.digest or file.unreadable:
            return None
        return parse_notebook(self.desk.folder.store.file(file))

    def numbers_for(self, mark: Mark) -> str:
        file = mark.student.counted
        return self.records.numbers_for(mark.student, file) if file else mark.student.id

    @staticmethod
    def needs_a_person(mark: Mark, exercise: str) -> bool:
        return exercise in mark.awaiting or any(d.exercise == exercise for d in mark.doubts)

    @staticmethod
    def seen(mark: Mark, exercise: str = "") -> str:
        """Goes out with a form and comes back, to show whether it was about what still holds."""
        files = [mark.student.counted, *mark.student.files]
        state: list[object] = [file and file.number for file in files]
        if exercise:
            given = mark.exercises[exercise]
            state += [given.marker, given.decision and given.decision.number]
        else:
            state += [mark.doubts, mark.points, sorted(d.number for d in mark.decided.values())]
        return _key("", ascii(state))

    @staticmethod
    def seen_item(item: RubricItem) -> str:
        return _key("", ascii(item))


@lru_cache(maxsize=20_000)
def _key(salt: str, text: str) -> str:
    return hashlib.sha256(ascii([salt, text]).encode()).hexdigest()[:12]
