"""A platform's own table of a class, whichever platform it is from."""

from dataclasses import dataclass, field

from estimand.classroom.storage import Table

ByRow = dict[int, str]


@dataclass(frozen=True)
class Gradebook:
    """`ids` has each kind of ID that students might type, the most reliable first.

    `official_ids` are the rows with an ID of the institution's, and `locked` those that the
    platform will not change.
    """

    platform: str
    table: Table
    names: ByRow
    numbers: ByRow
    ids: list[ByRow]
    official_ids: set[int]
    column: int = 0
    maximum: str = ""
    locked: set[int] = field(default_factory=set)

    def cells(self, at: int) -> list[str]:
        width = len(self.table.header)
        return (self.table.rows[at] + [""] * width)[:width]


def id_columns(people: dict[int, list[str]], columns: list[int]) -> list[ByRow]:
    """Each column as it is, and cut at the @ of an email address."""
    whole = [{at: row[column] for at, row in people.items()} for column in columns]
    return whole + [{at: value.partition("@")[0] for at, value in ids.items()} for ids in whole]
