"""The one function that gives a student's mark. Every output shows its result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal
from weakref import WeakKeyDictionary

from estimand.classroom.identity import Doubt, Student
from estimand.classroom.judging import Marked
from estimand.classroom.storage import shown
from estimand.practice import Sheet

from ._decisions import NO_FILE, Change, Decision, Kind
from ._lateness import Lateness, lateness
from ._records import Decided, Records

Status = Literal["graded", "review", "missing", "unreadable", "excused"]


@dataclass(frozen=True)
class ExerciseMark:
    """`marker` is what the marker gave, and `points` what counts. None is no mark yet."""

    id: str
    possible: int
    marker: int | None
    points: float | None
    decision: Decision | None
    ticks: list[str]
    comments: list[str]


@dataclass(frozen=True)
class Mark:
    """`doubts` are those still open, and `awaiting` the exercises that a person has yet to mark."""

    student: Student
    name: str
    result: Marked | None
    exercises: dict[str, ExerciseMark]
    late: Lateness
    decided: Decided
    total: float | None = None
    status: Status = "missing"
    doubts: tuple[Doubt, ...] = ()
    awaiting: tuple[str, ...] = ()

    @property
    def is_final(self) -> bool:
        return self.status in ("graded", "excused")

    @property
    def possible(self) -> int:
        return sum(each.possible for each in self.exercises.values())

    @property
    def points(self) -> dict[str, float | None]:
        return {name: each.points for name, each in self.exercises.items()}

    @property
    def earned(self) -> float | None:
        """The exercises' sum, before any penalty."""
        marked = [points for points in self.points.values() if points is not None]
        return round(sum(marked), 4) if marked else None

    @property
    def calculated_total(self) -> float | None:
        if self.earned and self.late.percent:
            return round(self.earned * (1 - self.late.percent / 100), 2)
        return self.earned

    @property
    def reasons(self) -> dict[str, list[Doubt]]:
        """The open doubts, by the words for them. One cause can bear on several exercises."""
        by_text: dict[str, list[Doubt]] = {}
        for doubt in self.doubts:
            by_text.setdefault(doubt.text, []).append(doubt)
        reasons = {}
        for text, doubts in by_text.items():
            lost = ", ".join(d.exercise for d in doubts if d.kind == "run" and d.exercise)
            reasons[f"{lost} lost marks, and {text}" if lost else text] = doubts
        return reasons

    def said(self, kind: Kind, topic: str = "") -> Any:
        return decision.value if (decision := self.decided.get((kind, topic))) else None

    def change(self, kind: Kind, value: Any, topic: str = "") -> Change:
        """A decision on this student's work as it now stands."""
        file = self.student.counted
        return Change(kind, value, topic, self.student.id, file.number if file else NO_FILE)

    def set_points(self, exercise: str, points: float | None) -> Change:
        value = {"points": points, "marker": self.exercises[exercise].marker}
        return self.change("mark", None if points is None else value, exercise)

    def set_total(self, points: float | None) -> Change:
        value = {"points": points, "exercises": self.points}
        return self.change("total", None if points is None else value)

    def accept(self, doubt: Doubt) -> Change:
        if doubt.kind == "held":
            return self.change("hold", None)
        return self.change("accept", doubt.text, doubt.key)


_MARKS: WeakKeyDictionary[Records, dict[str, Mark]] = WeakKeyDictionary()


def class_marks(records: Records) -> dict[str, Mark]:
    """Everyone's, by ID."""
    if records not in _MARKS:
        _MARKS[records] = {student.id: mark_of(records, student) for student in records.students}
    return _MARKS[records]


def mark_of(records: Records, student: Student) -> Mark:
    decided, file = records.decided.get(student.id, {}), student.counted
    found = records.result(student, file) if file and not file.unreadable else None
    result = found if found and found.is_for(records.assignment) else None
    exercises = [_exercise(records, sheet, result, decided) for sheet in records.assignment.sheets]
    name = decided["name", ""].value if ("name", "") in decided else student.name
    late = lateness(records, student, decided)
    mark = Mark(student, name, result, {each.id: each for each in exercises}, late, decided)
    if mark.said("excused"):
        return replace(mark, status="excused")
    typed = mark.said("total")
    total = typed["points"] if typed else mark.calculated_total
    # With nothing to mark, a total is the whole story. A written answer must still be read.
    expects_marks = bool(result) or (not typed and total is not None)
    awaiting = tuple(each.id for each in exercises if each.points is None and expects_marks)
    mark = replace(mark, total=total, awaiting=awaiting)
    doubts = [
        *_on_the_file(mark, found),
        *_on_the_run(records, mark),
        *_on_the_marks(records, mark),
        *_on_the_total(records, mark),
    ]
    doubts = [d for d in doubts if d.kind == "unmarked" or not mark.said("accept", d.key)]
    status: Status = "unreadable" if file else "missing"
    if doubts or awaiting:
        status = "review"
    elif total is not None:
        status = "graded"
    return replace(mark, status=status, doubts=tuple(doubts))


def _exercise(
    records: Records, sheet: Sheet, result: Marked | None, decided: Decided
) -> ExerciseMark:
    question, assignment, marker = sheet.question, records.assignment, None
    if result:
        first = question.parts[0].name
        if result.parts[first].status != "written" or first in assignment.credited:
            marker = sum(result.earned(assignment, part) for part in question.parts)
    decision, comments = decided.get(("mark", question.id)), decided.get(("comments", question.id))
    points: float | None = marker
    ticks = []
    if decision and "ticks" in decision.value:
        rubric = records.rubrics[question.id]
        ticks = [item for item in rubric if item in decision.value["ticks"]]
        start = 0 if question.written else marker or 0
        points = round(min(max(start + sum(rubric[t].worth for t in ticks), 0), question.points), 4)
    elif decision:
        points = decision.value["points"]
    said = comments.value if comments else []
    return ExerciseMark(question.id, question.points, marker, points, decision, ticks, said)


def _on_the_file(mark: Mark, found: Marked | None) -> Iterator[Doubt]:
    student, file = mark.student, mark.student.counted
    settled = mark.said("pick") == student.choice
    yield from (doubt for doubt in student.doubts if not (doubt.kind == "which" and settled))
    if not file or mark.result or (mark.total is not None and not mark.awaiting):
        return
    if found and found.failure:
        yield Doubt("unmarked", f"the marker failed ({found.failure}). Run it again")
    elif not file.unreadable:
        needs = "Run estimand grade" + " on the download that held it" * (not file.digest)
        yield Doubt("unmarked", f"{file.name} has to be run again. {needs}")
    elif student.sender and student.sender.typed_online:
        yield Doubt("unmarked", "text or a link came in place of a notebook")


def _on_the_run(records: Records, mark: Mark) -> Iterator[Doubt]:
    if not mark.result or not (file := mark.student.counted):
        return
    yield from (Doubt("run", text, file.work) for text in mark.result.doubts)
    for sheet, exercise in zip(records.assignment.sheets, mark.exercises.values(), strict=True):
        # If there is a decision, a person has looked.
        if exercise.decision or exercise.marker in (None, exercise.possible):
            continue
        cause = next(mark.result.suspicions(records.assignment, sheet), "")
        if sheet.question.written and (extras := mark.student.extras):
            cause = f"the answer may be in {extras[0].name}"
        if cause:
            yield Doubt("run", cause, f"{exercise.id} {file.work}", exercise.id)


def _on_the_marks(records: Records, mark: Mark) -> Iterator[Doubt]:
    for each in mark.exercises.values():
        made = filter(None, [each.decision, mark.decided.get(("comments", each.id))])
        if any(_is_on_other_work(records, mark, decision) for decision in made):
            text = "another file came after you edited this row. Your edits were kept"
            yield Doubt("mark", text, f"{each.id} {_work(mark)}", each.id)
        elif each.decision and each.marker not in (None, each.decision.value["marker"]):
            given, marker = each.points or 0, each.marker or 0
            # A tick may have made up for the very part that the marker now gives.
            if given < marker or each.ticks:
                text = f"{each.id} has {shown(given)} by hand, and the marker now gives {marker}"
                yield Doubt("mark", text, "", each.id)
        if (each.points or 0) > each.possible:
            yield Doubt(
                "mark",
                f"{each.id} has {shown(each.points or 0)} out of {each.possible}",
                "",
                each.id,
            )


def _on_the_total(records: Records, mark: Mark) -> Iterator[Doubt]:
    if decision := mark.decided.get(("total", "")):
        total, calculated = shown(decision.value["points"]), shown(mark.calculated_total or 0)
        if decision.value["points"] > mark.possible:
            yield Doubt("total", f"the total is {total} out of {mark.possible}")
        if decision.value["exercises"] != mark.points or _is_on_other_work(records, mark, decision):
            text = f"the total was set to {total}, but the marks have changed and give {calculated}"
            yield Doubt("total", text, f"{mark.points} {_work(mark)}")
    elif mark.late.doubt and mark.total is not None:
        yield Doubt("late", mark.late.doubt, _work(mark))
    if held := mark.said("hold"):
        yield Doubt("held", held)


def _work(mark: Mark) -> str:
    return mark.student.counted.work if mark.student.counted else ""


def _is_on_other_work(records: Records, mark: Mark, decision: Decision) -> bool:
    if then := records.submissions.get(decision.submission):
        return then.work != _work(mark)
    return decision.submission != NO_FILE or bool(mark.student.counted)
