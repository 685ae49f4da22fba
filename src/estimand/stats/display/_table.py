"""A small table that displays in notebooks and in the book."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np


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
        rows = [self._row(cells) for cells in zip(*self.columns.values(), strict=True)]
        return "\n".join([self._row(self.columns), f"|{'|'.join(rules)}|", *rows])

    def _repr_markdown_(self) -> str:
        return repr(self)

    def _row(self, cells: Iterable[Any]) -> str:
        return f"| {' | '.join(self._cell(cell) for cell in cells)} |"

    def _cell(self, cell: Any) -> str:
        if isinstance(cell, float | np.floating):
            large = 10**self.digits <= abs(float(cell)) < 1e9
            return f"{cell:.0f}" if large else f"{cell:.{self.digits}g}"
        return str(cell).replace("|", r"\|")


def to_precision(value: float, error: float | None) -> str:
    """Four digits, or as many more as it takes to show a hundredth of its error."""
    needed = 3 + int(math.log10(min(1 + abs(value) / error, 1e13))) if error else 6
    return f"{value:.{max(4, needed)}g}"


def _is_numeric(cells: list[Any]) -> bool:
    return not any(isinstance(cell, str) and cell[:1].isalpha() for cell in cells)
