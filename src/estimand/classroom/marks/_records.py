"""Everything that is on record for a class, arranged by student."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from estimand.classroom.identity import (
    Enrolment,
    Index,
    Student,
    Submission,
    canonical,
    gather,
    sender_of,
)
from estimand.classroom.judging import Marked
from estimand.classroom.setting import Assignment

from ._decisions import PERSONAL, Change, Decision, Kind, standing

Decided = dict[tuple[Kind, str], Decision]  # by kind and topic


@dataclass(frozen=True)
class RubricItem:
    """An item of the solution's own has a `text` that may hold fields to fill in."""

    id: str
    text: str
    worth: float
    from_solution: bool = False


@dataclass(frozen=True, eq=False)
class Records:
    """`times` is when the platform says that each file came, by its number, once one is known."""

    assignment: Assignment
    submissions: dict[int, Submission]
    results: dict[tuple[int, str], Marked]
    decisions: list[Decision] = field(default_factory=list)
    roster: dict[str, str] = field(default_factory=dict)
    enrolment: Enrolment = field(default_factory=dict)
    canvas_numbers: dict[str, str] = field(default_factory=dict)
    times: dict[str, str] | None = None

    def supposing(self, changes: Sequence[Change]) -> "Records":
        decided = [
            Decision(**vars(c), number=0, action=0, who="", at="", place="") for c in changes
        ]
        return replace(self, decisions=[*self.decisions, *decided]) if changes else self

    @cached_property
    def _standing(self) -> list[Decision]:
        return standing(self.decisions)

    @cached_property
    def _on_class(self) -> Decided:
        return {(each.kind, each.topic): each for each in self._standing if not each.student}

    def setting(self, kind: Kind) -> Any:
        return decided.value if (decided := self._on_class.get((kind, ""))) else None

    @cached_property
    def rubrics(self) -> dict[str, dict[str, RubricItem]]:
        rubrics = {
            exercise: {
                str(at): RubricItem(str(at), line, 1, from_solution=True)
                for at, line in enumerate(self.assignment.solutions[exercise].rubric, start=1)
            }
            for exercise in self.assignment.exercises
        }
        for (kind, topic), decision in self._on_class.items():
            if kind == "rubric":
                exercise, item = topic.split("/")
                before = rubrics[exercise].get(item, RubricItem(item, "", 0))
                rubrics[exercise][item] = RubricItem(**vars(before) | decision.value)
        return rubrics

    @cached_property
    def _ownership(self) -> dict[int, dict[str, Any]]:
        decided = (each for each in self._standing if each.kind == "owner")
        return {self.submissions[each.submission].first: each.value for each in decided}

    @cached_property
    def set_aside(self) -> list[Submission]:
        return [self.submissions[f] for f, said in self._ownership.items() if not said["student"]]

    @cached_property
    def _with_files_or_listed(self) -> list[Student]:
        said = {first: value["student"] for first, value in self._ownership.items()}
        picked = [each.submission for each in self._standing if each.kind == "pick"]
        return gather(list(self.submissions.values()), self.roster, self._enrolled, said, picked)

    @property
    def _enrolled(self) -> Enrolment:
        """A gradebook that is the roster tells as much as one that is exported to."""
        senders = filter(None, (sender_of(file.name) for file in self.submissions.values()))
        listed = {
            sender.label: student
            for sender in senders
            if sender.platform == "canvas" and (student := self.canvas_numbers.get(sender.number))
            if sender.name and sender.resembles(self.roster.get(student, ""))
        }
        return {**self.enrolment, **listed}

    @cached_property
    def _lookups(self) -> tuple[dict[int, str], Index[str]]:
        students = self._with_files_or_listed
        owners = {file.number: student.id for student in students for file in student.files}
        return owners, Index((student.id, student.id) for student in students)

    def owner(self, submission: int) -> str | None:
        return self._lookups[0].get(submission)

    def concerns(self, decision: Decision) -> str | None:
        """Whose row a decision belongs to now, or None if its file is set aside."""
        owners, index = self._lookups
        if decision.submission not in self.submissions:
            return index.get(decision.student) or decision.student
        personal = index.get(decision.student) if decision.kind in PERSONAL else None
        return personal or owners.get(decision.submission)

    @cached_property
    def last_words(self) -> dict[str, Decided]:
        """The latest decision on each matter, by student."""
        latest: dict[str, Decided] = defaultdict(dict)
        spelt: dict[str, str] = {}
        for decision in self._standing:
            if decision.student and (student := self.concerns(decision)):
                student = spelt.setdefault(canonical(student), student)
                latest[student][decision.kind, decision.topic] = decision
        return dict(latest)

    @cached_property
    def decided(self) -> dict[str, Decided]:
        """The same, without the matters that were handed back to the marker."""
        return {
            student: {matter: each for matter, each in matters.items() if each.value is not None}
            for student, matters in self.last_words.items()
        }

    @cached_property
    def students(self) -> list[Student]:
        """Those whom a person has added come last."""
        known = {student.id for student in self._with_files_or_listed}
        added = [
            Student(student)
            for student, decided in self.decided.items()
            if student not in known and any(kind != "accept" for kind, _ in decided)
        ]
        return self._with_files_or_listed + added

    def numbers_for(self, student: Student, file: Submission) -> str:
        """The ID whose numbers a file is marked on, or "" if there is no knowing."""
        own = student.id if student.identified else ""
        wanted_own = self._ownership.get(file.first, {}).get("own_numbers")
        return own if wanted_own else file.worked_as or own

    def result(self, student: Student, file: Submission) -> Marked | None:
        return self.results.get((file.number, canonical(self.numbers_for(student, file))))
