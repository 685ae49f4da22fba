"""Finds each student's row in a gradebook. Where the signs disagree, it finds none."""

from collections import Counter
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
    def __init__(
        self, book: Gradebook, typed: Collection[str], senders: Collection[Sender]
    ) -> None:
        self._book = book
        # One kind of ID for the whole class: one student's login can be another's SIS ID.
        kinds = [(self._index(ids), ids) for ids in book.ids] or [(self._index({}), {})]
        self._by_id, self._ids = max(kinds, key=lambda kind: _fits(kind[0], typed))
        self._ids_fit_most = 2 * _fits(self._by_id, typed) > len(typed)
        self._senders = {s for s in senders if s.platform == book.platform and s.name}
        self._rows = self._rows_of_senders()

    def _index(self, values: ByRow) -> Index[int]:
        return Index((self._book.table.student(at, value), at) for at, value in values.items())

    def _rows_of_senders(self) -> dict[Sender, int]:
        """A number in a file's name counts only if the name beside it agrees."""
        book, by_number = self._book, self._index(self._book.numbers)
        rows = {s: at for s in self._senders if (at := by_number.get(s.number)) is not None}
        agreeing = {
            sender: at
            for sender, at in rows.items()
            # With blind marking, Moodle's "Participant 12" sent the folder Participant_12.
            if sender.is_called(book.names[at])
            or any(sender.is_called(c.replace(sender.number, "")) for c in book.cells(at)[:1])
        }
        # Canvas names a group's files for the group, but numbers them for one who is in it.
        several = min(len({s.name for s in rows}), len({s.number for s in rows})) > 1
        by_group = book.platform == "canvas" and not agreeing and several
        return rows if by_group and len(rows) == len(self._senders) else agreeing

    def enrolment(self, claims: Sequence[tuple[Sender, str]]) -> Enrolment:
        """What this gradebook says of each sender, given the IDs that their notebooks hold."""
        said: dict[str, str | None] = {}
        anothers = {
            s for s, typed in claims if self._by_id.get(typed) not in (None, self._rows.get(s))
        }
        for sender in self._senders:
            if (at := self._rows.get(sender)) is not None:
                known = self._ids_fit_most or sender in anothers
                said[sender.label] = self._book.table.student(at, self._ids[at]) if known else ""
            elif sender.platform == "moodle":  # nobody names a file like Moodle by hand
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
