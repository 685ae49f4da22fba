"""Sets a gradebook beside a folder of marks, which learns from it who each sender is."""

from estimand.classroom.grading import MarksFolder
from estimand.classroom.identity import sender_of
from estimand.classroom.marks import Mark

from ._gradebook import Gradebook
from ._matching import Matching, Person


def matched_marks(folder: MarksFolder, book: Gradebook) -> list[tuple[Mark, int | None]]:
    """Each mark with its row. One whose sender is not the student inside goes back to review."""
    with folder.store.transaction():
        records = folder.store.records()
        claims = [(s, f.claim) for f in records.submissions.values() if (s := sender_of(f.name))]
        typed = {student.id for student in records.students if student.identified}
        matching = Matching(book, typed, claims)
        before, now = records.enrolment, matching.enrolment()
        # One whom any gradebook has had is a student.
        learnt = {s: said for s, said in now.items() if said is not None or before.get(s) is None}
        folder.store.set_fact("enrolment", {**before, **learnt})
        marks = list(folder.marks().values())
    people = [Person(mark.student.id, mark.name, mark.student.sender) for mark in marks]
    return list(zip(marks, matching.rows(people), strict=True))
