"""What the marker found in one notebook, as plain values that can be stored."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from estimand.classroom.limits import Limits
from estimand.classroom.setting import Assignment
from estimand.practice import Sheet
from estimand.practice.answers import Part, Response, Unread, Value


@dataclass(frozen=True)
class Answer:
    """`suspicion` says why the student's own Jupyter may have found another value.

    A written answer that is `gathered` was not in its variable, and is the cells that may hold it.
    """

    status: str
    message: str
    points: int
    answer: dict[str, Any] | None
    suspicion: str = ""
    passed_own_check: bool = False
    gathered: bool = False

    @property
    def response(self) -> Response:
        return Value(**self.answer) if self.answer else Unread(self.status, self.message)


@dataclass
class Marked:
    """`parts` is by answer. With a `failure`, which is ours, there is nothing else."""

    parts: dict[str, Answer] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    failure: str = ""
    worth_retrying: bool = False
    timed_out_under: dict[str, float] | None = None
    revision: str = ""
    inputs_revision: str = ""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Marked":
        parts = {name: Answer(**answer) for name, answer in stored["parts"].items()}
        return replace(cls(**stored), parts=parts)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"parts": {name: vars(each) for name, each in self.parts.items()}}

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.parts.values())

    def is_for(self, assignment: Assignment) -> bool:
        return not self.failure and self.revision == assignment.revision

    def may_change_under(self, limits: Limits) -> bool:
        """A run that was too slow is worth the wait again only if it is given longer."""
        if self.timed_out_under:
            return any(now > self.timed_out_under[name] for name, now in asdict(limits).items())
        return self.worth_retrying

    def earned(self, assignment: Assignment, part: Part) -> int:
        return part.points if part.name in assignment.credited else self.parts[part.name].points

    def suspicions(self, assignment: Assignment, sheet: Sheet) -> Iterator[str]:
        """Why marks that were lost on this exercise may have been lost unfairly."""
        for part in sheet.question.parts:
            answer = self.parts[part.name]
            if self.earned(assignment, part) or part.kind == "written":
                continue
            # A self-check that used a faulty key says nothing of how the notebook ran.
            misled = part.name in assignment.corrected and answer.answer
            if answer.suspicion:
                yield answer.suspicion
            elif answer.passed_own_check and not misled:
                yield "its saved self-check passed, and ours did not"
