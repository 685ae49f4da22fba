"""A small table that displays in notebooks and in the book."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

_FLOATS = (float, np.floating)


class Table:
    """Named columns of equal length. Cells may hold Markdown and `$maths$`.

    Floats show `digits` significant digits; fractions stay exact.

    >>> Table({"n": [1, 2], "1/n": [1.0, 0.5]})
    | n | 1/n |
    |--:|--:|
    | 1 | 1 |
    | 2 | 0.5 |
    """

    def __init__(self, columns: Mapping[str, Iterable[Any]], *, digits: int = 4) -> None:
        self.columns = {heading: list(cells) for heading, cells in columns.items()}
        self.digits = digits
        lengths = {heading: len(cells) for heading, cells in self.columns.items()}
        if len(set(lengths.values())) != 1:
            raise ValueError(f"A table needs columns of one length, not {lengths}.")

    def __repr__(self) -> str:
        rules = ["--:" if _is_numeric(cells) else ":--" for cells in self.columns.values()]
        texts = [self._texts([heading, *cells]) for heading, cells in self.columns.items()]
        top, *rows = [f"| {' | '.join(row)} |" for row in zip(*texts, strict=True)]
        return "\n".join([top, f"|{'|'.join(rules)}|", *rows])

    def _repr_markdown_(self) -> str:
        return repr(self)

    def _texts(self, cells: list[Any]) -> list[str]:
        large, usual = 10**self.digits, f".{self.digits}g"
        return [
            format(cell, ".0f" if large <= abs(float(cell)) < 1e9 else usual)
            if isinstance(cell, _FLOATS)
            else str(cell).replace("|", r"\|")
            for cell in cells
        ]


def to_precision(value: float, error: float | None) -> str:
    """Four digits, or as many more as it takes to show a hundredth of its error."""
    needed = 3 + int(math.log10(min(1 + abs(value) / error, 1e13))) if error else 6
    return f"{value:.{max(4, needed)}g}"


def _is_numeric(cells: list[Any]) -> bool:
    return not [cell for cell in cells if isinstance(cell, str) and cell[:1].isalpha()]
