"""Draws an exercise's numbers, keeps the sensible draws, and works out their keys."""

import contextlib
import itertools
import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from estimand.files import blaming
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

from ._exercise import Exercise
from ._key import Key, call_by_name
from ._question import Numbers, Question, as_names
from ._sheet import Draw, Sheet
from ._template import fill

POOL_SIZE = 50
FEWEST_DRAWS = 5
_TRIES_A_DRAW = 20


class _ConfusableError(ValueError):
    """With these numbers, the precision asked for cannot tell two answers apart."""


def make_sheet(exercise: Exercise, size: int = POOL_SIZE, seed: int = 0) -> Sheet:
    """The default numbers, and others up to `size` in all, as far as the exercise has them."""
    question, key = exercise.question, exercise.key
    rng = np.random.default_rng([seed, zlib.crc32(exercise.id.encode())])
    with blaming(exercise.key_path):
        _check_key(question, key)
        try:
            default = work_out(question, key, _as_stored(key.names.get("NUMBERS", {})), rng)
        except _ConfusableError as error:
            raise ValueError(f"{error}; ask for more digits, or change NUMBERS") from None
        others = _other_draws(question, key, default.numbers, rng, size * _TRIES_A_DRAW)
        draws = [default, *itertools.islice(others, size - 1)]
        if "draw" in key.names and len(draws) < min(size, FEWEST_DRAWS):
            raise ValueError(
                f"draw gave only {len(draws)} usable sets of numbers; the rest were repeats, "
                "None, or too close to a known mistake"
            )
        source = key.follow_through_source(question.parts)
    with blaming(exercise.path):
        for draw in draws:
            question.filled(draw.numbers)
    return Sheet(question, draws, source)


def _check_key(question: Question, key: Key) -> None:
    if question.data == "made-up" and not {"NUMBERS", "draw"} <= key.names.keys():
        raise ValueError("made-up numbers need NUMBERS and a function draw(rng) that makes others")
    for part in question.parts:
        if part.name in key.names.get("NUMBERS", {}):
            raise ValueError(f"{part.name} names both an answer and one of the NUMBERS")
        if part.kind == "choice":
            if "".join(key.names.get("REASONS", {}).get(part.name, {})) != question.letters(part):
                raise ValueError(f"REASONS[{part.name!r}] needs a reason for each letter, in order")
        elif part.kind != "written":
            key.function(part.name)
            if not key.mistakes(part):
                raise ValueError(f"{part.name} needs at least one @mistake")


def _other_draws(
    question: Question, key: Key, default: Numbers, rng: np.random.Generator, tries: int
) -> Iterator[Draw]:
    seen = [default]
    for _ in range(tries if "draw" in key.names else 0):
        numbers = _as_stored(key.function("draw")(rng))
        if numbers is None:
            continue
        if numbers.keys() != default.keys():
            raise ValueError(f"draw must give the same names as NUMBERS: {', '.join(default)}")
        if numbers in seen:
            continue
        seen.append(numbers)
        try:
            yield work_out(question, key, {name: numbers[name] for name in default}, rng)
        except _ConfusableError:
            continue
        except Exception as error:
            raise ValueError(f"with the numbers {numbers}: {error!r}") from error


def _as_stored(values: Any) -> Any:
    return json.loads(json.dumps(values, default=lambda array: array.tolist(), allow_nan=False))


def fresh_forms(exercise: Exercise, draws: list[Draw], seed: int) -> Iterator[dict[str, Form]]:
    """For each draw, other inputs on which to try its function answers."""
    rng, question = np.random.default_rng(seed), exercise.question
    for draw in draws:
        forms = draw.forms
        if any(part.kind == "function" for part in question.parts):
            with contextlib.suppress(_ConfusableError):
                forms = work_out(question, exercise.key, draw.numbers, rng).forms
        yield forms


def work_out(
    question: Question, key: Key, numbers: Numbers, inputs: np.random.Generator | dict[str, Form]
) -> Draw:
    """The keys for one set of numbers. Functions are tried on the inputs given, or on new ones."""
    draw, names = Draw(numbers, {}), as_names(numbers)
    for part in question.parts:
        if isinstance(inputs, dict):
            form = draw.forms[part.name] = inputs[part.name]
        else:
            form = draw.forms[part.name] = _form(question, key, part, names | {"rng": inputs})
        if part.kind == "written":
            continue
        earlier = key.builds_on(part, question.parts)
        known = as_names(numbers) | {other.name: names[other.name] for other in earlier}
        right = key.right_row(part, form, known)
        rows = [right, *key.mistake_rows(part, form, known, right)]
        for one, other in itertools.combinations(rows, 2):
            if one.overlaps(other):
                rival = f'"{one.mistake}"' if one.mistake else "the key"
                raise _ConfusableError(f'{part.name}: "{other.mistake}" is too close to {rival}')
        draw.rows[part.name] = rows + _rows_that_follow(key, part, earlier, draw, right)
        if part.kind == "choice":
            reasons = key.names["REASONS"][part.name].items()
            draw.reasons[part.name] = {letter: fill(text, known) for letter, text in reasons}
        elif part.kind != "function":
            names[part.name] = as_python(part, right.value)
    return draw


def _form(question: Question, key: Key, part: Part, names: dict[str, Any]) -> Form:
    if part.kind != "function":
        return Form(question.letters(part))
    calls = _as_stored(call_by_name(key.function(f"{part.name}_inputs"), names))
    if any(not isinstance(call, list) or len(call) != len(part.arguments) for call in calls):
        raise ValueError(f"{part.name}_inputs must list tuples of ({', '.join(part.arguments)})")
    if not calls or min(map(len, call_groups(part, calls))) < 4:
        raise ValueError(f"{part.name}_inputs needs 4 or more calls for each value of the given")
    function = call_by_name(key.function(part.name), names)
    with np.errstate(divide="ignore"):
        sizes = [int(np.size(function(*as_arguments(call)))) for call in calls]
    return Form(calls=calls, output_sizes=sizes)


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
        _rounded(other, table[0].value) for other, table in zip(earlier, tables, strict=True)
    ]
    return rows + [row for row in worked_from(rounded)[:1] if row != right]


def _rounded(part: Part, value: Value) -> Value:
    if part.exact or part.kind == "simulation":
        return value
    return Value(value.label, [round(number, places(part, number)) for number in value.numbers])
