"""Works out the keys and known mistakes for one set of an exercise's numbers."""

import itertools
import json
import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from estimand.files import Remarks
from estimand.practice.answers import (
    Form,
    Part,
    Row,
    Value,
    as_arguments,
    as_python,
    call_groups,
    places,
)

from ._data_files import explaining_absent_files
from ._key import Key, call_by_name
from ._question import Numbers, Question, as_names
from ._sheet import Draw
from ._template import fill

Inputs = np.random.Generator | dict[str, Form]


class Working:
    """Goes on past a fault, with the parts that do not depend on it.

    `confusions` are pairs of answers that the precision asked for cannot tell apart with these
    numbers. Functions are tried on the inputs given, or on new ones from a generator.
    """

    def __init__(
        self,
        question: Question,
        key: Key,
        numbers: Numbers,
        inputs: Inputs,
        unsound: Iterable[str] = (),
    ) -> None:
        self.question, self.key, self.inputs = question, key, inputs
        self.draw, self.names = Draw(numbers, {}), as_names(numbers)
        self.faults, self.confusions, self.unsound = Remarks(), Remarks(), set(unsound)
        with key.folder.entered():
            for part in question.parts:
                skipped = self.unsound & {part.name, *key.asks_for(part)}
                self.unsound.add(part.name)
                if not skipped:
                    with self.faults.catching(key.place(part.name)), explaining_absent_files():
                        self._work(part)
                        self.unsound.remove(part.name)

    def _work(self, part: Part) -> None:
        key, draw = self.key, self.draw
        if isinstance(self.inputs, dict):
            form = self.inputs[part.name]
        else:
            form = _form(self.question, key, part, self.names | {"rng": self.inputs})
        draw.forms[part.name] = form
        if part.kind == "written":
            return
        earlier = key.builds_on(part, self.question.parts)
        known = as_names(draw.numbers) | {other.name: self.names[other.name] for other in earlier}
        rows = [right := key.right_row(part, form, known)]
        for _, how in key.mistakes(part):
            place = key.place(how.__name__)
            with self.faults.catching(place), explaining_absent_files():
                row = key.mistake_row(part, form, known, right, how)
                if twin := next(filter(row.overlaps, rows), None):
                    rival = f'"{twin.mistake}"' if twin.mistake else "the key"
                    advice = "ask for more digits, or change NUMBERS"
                    self.confusions.add(
                        place, f'{part.name}: "{row.mistake}" is too close to {rival}; {advice}'
                    )
                rows.append(row)
        draw.rows[part.name] = rows + _rows_that_follow(key, part, earlier, draw, right)
        if part.kind == "choice":
            reasons = key.names["REASONS"][part.name].items()
            draw.reasons[part.name] = {letter: fill(text, known) for letter, text in reasons}
        elif not part.is_called:
            self.names[part.name] = as_python(part, right.value)


def work_out(question: Question, key: Key, numbers: Numbers, inputs: Inputs) -> Draw:
    working = Working(question, key, numbers, inputs)
    working.faults.raise_any()
    return working.draw


def rework(question: Question, key: Key, draw: Draw, rng: np.random.Generator) -> Draw:
    """The same numbers under another key. Functions keep their inputs, if it can take them."""
    working = Working(question, key, draw.numbers, draw.forms)
    return work_out(question, key, draw.numbers, rng) if working.faults else working.draw


def as_stored(values: Any) -> Any:
    return json.loads(json.dumps(values, default=lambda array: array.tolist(), allow_nan=False))


def _form(question: Question, key: Key, part: Part, names: dict[str, Any]) -> Form:
    if part.kind == "formula":
        calls = _points(part, names["rng"])
        return Form(calls=calls, output_sizes=[part.size] * len(calls))
    if part.kind != "function":
        return Form(question.letters(part))
    calls = as_stored(call_by_name(key.function(f"{part.name}_inputs"), names))
    if any(not isinstance(call, list) or len(call) != len(part.arguments) for call in calls):
        raise ValueError(f"{part.name}_inputs must list tuples of ({', '.join(part.arguments)})")
    if not calls or min(map(len, call_groups(part, calls))) < 4:
        raise ValueError(f"{part.name}_inputs needs 4 or more calls for each value of the given")
    function = call_by_name(key.function(part.name), names)
    with np.errstate(divide="ignore"):
        sizes = [int(np.size(function(*as_arguments(call)))) for call in calls]
    return Form(calls=calls, output_sizes=sizes)


def _points(part: Part, rng: np.random.Generator) -> list[list[float]]:
    """Spread over each variable's range. The points of a group share their `given` variables."""
    groups, each = (3, 5) if part.given else (1, 12)
    columns = []
    for name, (low, high) in zip(part.arguments, part.ranges, strict=True):
        count = groups if name in part.given else groups * each
        shares = (rng.permutation(count) + rng.uniform(0.05, 0.95, count)) / count
        if type(low) is int and type(high) is int:
            values = (low + shares * (high - low + 1)).astype(float) // 1
        else:
            values = np.round(low + shares * (high - low), 3 - math.floor(math.log10(high - low)))
        column = np.repeat(values, groups * each // count).tolist()
        columns.append([int(x) if type(low) is type(high) is int else x for x in column])
    return [list(point) for point in zip(*columns, strict=True)]


def _rows_that_follow(
    key: Key, part: Part, earlier: list[Part], draw: Draw, right: Row
) -> list[Row]:
    """What each recognised earlier answer leads to, stored for the site, which has no Python."""
    if not earlier:
        return []

    def worked_from(values: list[Value]) -> list[Row]:
        try:
            answers = {p.name: as_python(p, v) for p, v in zip(earlier, values, strict=True)}
        except ValueError:  # a mistake can give parameters that no distribution has
            return []
        return key.rows_after(part, draw.forms[part.name], as_names(draw.numbers) | answers)

    rows = []
    tables = [draw.rows[other.name] for other in earlier]
    for used in itertools.islice(itertools.product(*(range(len(t)) for t in tables)), 1, None):
        after = {other.name: at for other, at in zip(earlier, used, strict=True)}
        values = [table[at].value for table, at in zip(tables, used, strict=True)]
        rows += [replace(row, after=after) for row in worked_from(values)]
    # Working on from an earlier answer as it was asked for, rounded, is right too.
    rounded = [
        as_asked(other, table[0].value) for other, table in zip(earlier, tables, strict=True)
    ]
    return rows + [row for row in worked_from(rounded)[:1] if row != right]


def as_asked(part: Part, value: Value) -> Value:
    """Rounded to the precision that the part asks for."""
    if part.exact or part.kind == "simulation":
        return value
    return Value(value.label, [round(number, places(part, number)) for number in value.numbers])
