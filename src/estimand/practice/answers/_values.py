"""The one definition of right: a label that must be equal, and numbers that must be close."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ._parts import FAMILIES, PARAMETERS, Part

_EXACT = 1e-9


@dataclass(frozen=True)
class Value:
    """An answer of any kind. The label is a family's name, chosen letters or written text."""

    label: str = ""
    numbers: list[float] = field(default_factory=list)
    typed: str = field(default="", compare=False)  # a formula, as the student wrote it


@dataclass(frozen=True)
class Row:
    """A value that the checker recognises: right, unless it carries a `mistake` sentence.

    `after` gives, for each earlier part that it was worked from, the row of that part which was
    used. Row 0 of every part is its key.
    """

    value: Value
    tolerances: list[float]
    mistake: str | None = None
    after: dict[str, int] = field(default_factory=dict)

    def matches(self, value: Value, slack: float = 1) -> bool:
        if value.label != self.value.label or len(value.numbers) != len(self.tolerances):
            return False
        triples = zip(value.numbers, self.value.numbers, self.tolerances, strict=True)
        return all(a == b or abs(a - b) < slack * tolerance for a, b, tolerance in triples)

    def is_shortened(self, part: Part, value: Value) -> bool:
        """Whether the value is this one as far as it goes, but has too few digits."""
        if part.kind not in ("number", "distribution") or value.label != self.value.label:
            return False
        triples = zip(value.numbers, self.value.numbers, self.tolerances, strict=False)
        return all(abs(a - b) < width or _is_cut_from(part, a, b) for a, b, width in triples)

    def one_digit_short(self, part: Part) -> Value:
        """This value as it would be rounded by someone who gave one digit too few."""
        if part.kind not in ("number", "distribution") or part.exact:
            return self.value
        return Value(self.value.label, [round(x, places(part, x) - 1) for x in self.value.numbers])

    def overlaps(self, other: "Row") -> bool:
        """Whether some answer could match both rows."""
        widths = [a + b for a, b in zip(self.tolerances, other.tolerances, strict=False)]
        return Row(self.value, widths).matches(other.value)

    def applies(self, matched: Mapping[str, int | None]) -> bool:
        return all(row in (0, matched.get(name)) for name, row in self.after.items())


def _is_cut_from(part: Part, given: float, key: float) -> bool:
    """Rounded or cut off: to two digits or more, or to just one place short of what was asked."""
    if not given or not key:
        return False
    digits, _, power = f"{given:.11e}".partition("e")
    significant = len(digits.lstrip("-").replace(".", "").rstrip("0"))
    last_place = significant - 1 - int(power)
    for kept in range(last_place, 12 if part.exact else places(part, key)):
        unit, shortfall = 10.0**-kept, (key - given) * math.copysign(1, key)
        enough = kept + int(power) > 0 or (not part.exact and kept + 1 == places(part, key))
        if enough and (kept > 0 or not part.exact) and -0.500001 <= shortfall / unit < 0.999999:
            return True
    return False


def places(part: Part, number: float) -> int:
    """How many decimal places the part asks for, of a number this large."""
    if part.digits is None:
        return part.decimals or 0
    return part.digits - 1 - int(f"{number:.9e}".partition("e")[2])


def tolerance(part: Part, number: float) -> float:
    """Just under one unit in the last place asked for: rounding and cutting off both pass."""
    if part.exact:
        return _EXACT * max(abs(number), 1e-3)
    return 10.0 ** -places(part, number) * (1 - 1e-6)


def function_tolerances(part: Part, outputs: Sequence[float]) -> list[float]:
    sizes = sorted(abs(output) for output in outputs if math.isfinite(output))
    typical = sizes[len(sizes) // 2] if sizes else 0
    # Outputs near 0 come from cancellation, so they are held to the size of their neighbours.
    floor = {"constant": typical, "factor": 1e-9}.get(part.up_to or "", 1e-3 * typical)
    relative = 10.0 ** (1 - (part.digits or 6))
    return [relative * max(abs(y), floor, 1e-9) if math.isfinite(y) else 0.0 for y in outputs]


def as_python(part: Part, value: Value) -> Any:
    """The value as a student would write it, and as a later part's key receives it."""
    if part.kind == "distribution":
        parameters: Any = dict(zip(PARAMETERS[value.label], value.numbers, strict=True))
        return FAMILIES[value.label](**parameters)
    if part.kind in ("choice", "written"):
        return value.label
    numbers = [int(x) if part.exact and float(x).is_integer() else x for x in value.numbers]
    return tuple(numbers) if part.labels else numbers[0]
