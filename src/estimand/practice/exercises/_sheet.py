"""A question with its draws and their keys, as plain values that can be stored and sent."""

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from estimand.practice.answers import Form, Part, Row, Value

from ._data_files import Files
from ._key import Key
from ._question import Numbers, Question


@dataclass(frozen=True)
class Draw:
    """One set of numbers. Each mapping has an entry for every part that it concerns."""

    numbers: Numbers
    forms: dict[str, Form]
    rows: dict[str, list[Row]] = field(default_factory=dict)
    reasons: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet:
    """`draws[0]` has the default numbers."""

    question: Question
    draws: list[Draw]
    follow_through_source: str = ""
    files: Files = field(default_factory=dict)

    @cached_property
    def follow_through(self) -> Key:
        return Key(self.follow_through_source, self.files)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Sheet":
        parts = [Part(**part) for part in stored["question"]["parts"]]
        return cls(
            Question(**stored["question"] | {"parts": parts}),
            [_draw(**draw) for draw in stored["draws"]],
            stored["follow_through_source"],
            stored.get("files", {}),  # format 1 has none
        )


def _draw(numbers: Any, forms: Any, rows: Any, reasons: Any) -> Draw:
    return Draw(
        numbers,
        {name: Form(**form) for name, form in forms.items()},
        {
            name: [Row(**row | {"value": Value(**row["value"])}) for row in table]
            for name, table in rows.items()
        },
        reasons,
    )
