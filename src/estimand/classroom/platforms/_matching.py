"""Finds each student's row in a gradebook. Where the signs disagree, it finds none."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from estimand.classroom.identity import Enrolment, Index, Sender, name_key

from ._gradebook import ByRow, Gradebook


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    sender: Sender | None = None


class Matching:
    """`sent` pairs each file's sender with the ID inside it."""

    def __init__(
        self, book: Gradebook, typed: Collection[str], sent: Sequence[tuple[Sender, str]]
    ) -> None:
        self._book = book
        # One kind of ID for the whole class: one student's login can be another's SIS ID.
        kinds = [(self._index(ids), ids) for ids in book.ids] or [(self._index({}), {})]
        self._by_id, self._ids = max(kinds, key=lambda kind: _fits(kind[0], typed))
        self._ids_fit_most = 2 * _fits(self._by_id, typed) > len(typed)
        self._claimed: dict[Sender, set[int]] = defaultdict(set)
        for sender, student in sent:
            if sender.platform == book.platform and sender.name:
                self._claimed[sender] |= {at for at in [self._by_id.get(student)] if at is not None}
        self._rows = self._rows_of_senders()

    def _index(self, values: ByRow) -> Index[int]:
        return Index((self._book.table.student(at, value), at) for at, value in values.items())

    def _rows_of_senders(self) -> dict[Sender, int]:
        """A number in a file's name counts only if the name beside it, or the ID inside, agrees."""
        book, by_number = self._book, self._index(self._book.numbers)
        return {
            sender: at
            for sender, claimed in self._claimed.items()
            if (at := by_number.get(sender.number)) is not None
            if sender.is_called(book.names[at])
            or (book.platform == "canvas" and at in claimed)
            # With blind marking, Moodle's "Participant 12" sent the folder Participant_12.
            or sender.is_called(book.cells(at)[0].replace(sender.number, ""))
        }

    def enrolment(self) -> Enrolment:
        """What this gradebook says of each sender. It may be one section's, and not know them."""
        book, said = self._book, dict[str, str | None]()
        numbers = set(book.numbers.values())
        for sender, claimed in self._claimed.items():
            if (at := self._rows.get(sender)) is not None:
                known = self._ids_fit_most or claimed - {at}
                said[sender.label] = book.table.student(at, self._ids[at]) if known else ""
            elif sender.platform == "moodle":  # nobody names a file like Moodle by hand
                said |= {sender.label: None} if claimed or sender.number in numbers else {}
            elif any(not sender.resembles(book.names[at]) for at in claimed):
                said[sender.label] = None
        return said

    def rows(self, people: Sequence[Person]) -> list[int | None]:
        by_name = Index((name_key(name), at) for at, name in self._book.names.items())
        namesakes = Counter(name_key(person.name) for person in people)
        found: list[int | None] = []
        for person in people:
            by_id = self._by_id.get(person.id)
            at = (
                by_id
                if by_id is not None
                else self._rows.get(person.sender)
                if person.sender
                else None
            )
            if at is None and namesakes[name_key(person.name)] == 1:
                at = by_name.get(name_key(person.name))
                # A name never overrules an ID.
                if at in self._book.official_ids or (
                    self._ids_fit_most and self._ids.get(at or -1)
                ):
                    at = None
            found.append(at)
        claims = Counter(found)
        return [at if claims[at] == 1 else None for at in found]


def _fits(index: Index[int], typed: Collection[str]) -> int:
    return sum(index.get(student) is not None for student in typed)
