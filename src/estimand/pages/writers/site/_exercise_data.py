"""What the site's judge needs to know of a page's exercises."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from estimand.files import to_inline_html
from estimand.practice import Draw, Sheet
from estimand.practice.answers import NOTATION, PARAMETERS, Part, Value, as_python, call_groups
from estimand.practice.exercises import ASTRAY, NEAR, SENTENCES, as_names, has_box

from ._exercise_form import part_title, varying_texts
from ._maths import typeset

_SETTINGS = (
    "name",
    "kind",
    "multiple",
    "digits",
    "decimals",
    "exact",
    "percent",
    "arguments",
    "up_to",
)


def exercise_script(sheets: Sequence[Sheet]) -> bytes:
    data = {
        "near": NEAR,
        "astray": ASTRAY,
        "sentences": SENTENCES,
        "parameters": PARAMETERS,
        "notation": NOTATION,
        "sheets": {sheet.question.id: _sheet_data(sheet) for sheet in sheets},
    }
    return f"globalThis.estimandExercises = {json.dumps(data, separators=(',', ':'))};\n".encode()


def _sheet_data(sheet: Sheet) -> dict[str, Any]:
    """Draws refer to their sentences by number, since most sentences recur in every draw."""
    question, places = sheet.question, dict[str, int]()
    parts = [part for part in question.parts if has_box(part)]
    earlier = {part.name: sheet.follow_through.builds_on(part, question.parts) for part in parts}

    def place(markup: str) -> int:
        return places.setdefault(markup, len(places))

    def keys(draw: Draw, part: Part) -> dict[str, Any]:
        rows = [
            {
                "label": row.value.label,
                "numbers": row.value.numbers,
                "tolerances": row.tolerances,
                "mistake": place(to_inline_html(row.mistake)) if row.mistake else None,
                "after": row.after,
            }
            for row in draw.rows[part.name]
        ]
        reasons, calls = draw.reasons.get(part.name, {}).items(), draw.forms[part.name].calls
        return {
            "rows": rows,
            "short": draw.rows[part.name][0].one_digit_short(part).numbers * (not calls),
            "reasons": {letter: place(to_inline_html(text)) for letter, text in reasons},
            "reach": _reach(sheet, draw, part, earlier[part.name]) if earlier[part.name] else None,
        } | ({"calls": calls, "groups": call_groups(part, calls)} if calls else {})

    draws = [
        {
            # Saved work knows a draw by this, which outlasts a change in their order.
            "name": f"{zlib.crc32(json.dumps(draw.numbers, sort_keys=True).encode()):08x}",
            "texts": [place(text) for text in varying_texts(question, draw.numbers)],
            "hints": [place(to_inline_html(hint)) for hint in question.filled(draw.numbers).hints],
            "keys": {part.name: keys(draw, part) for part in parts},
        }
        for draw in (sheet.draws if question.on_page else sheet.draws[:1])
    ]
    described = [
        {name: getattr(part, name) for name in _SETTINGS}
        | {
            "title": f"{part_title(question, part)}. " * (len(question.parts) > 1),
            "earlier": [other.name for other in earlier[part.name]],
        }
        for part in parts
    ]
    strings = [typeset(markup) for markup in places]
    return {"parts": described, "whole": question.on_page, "draws": draws, "strings": strings}


def _reach(sheet: Sheet, draw: Draw, part: Part, earlier: list[Part]) -> list[list[float]] | None:
    """Bounds on all that the marker would accept, as worked from any right earlier answers.

    They add up the effect of moving each earlier number to the edge of what counts as right.
    """
    keys = {other.name: draw.rows[other.name][0] for other in earlier}
    right = draw.rows[part.name][0]
    centre, spread = np.array(right.value.numbers), np.array(right.tolerances)
    for other in earlier:
        # A later part's own right answers reach further than its tolerance does.
        before = sheet.follow_through.builds_on(other, sheet.question.parts)
        key, bounds = keys[other.name], _reach(sheet, draw, other, before) if before else []
        if bounds is None:
            return None
        widths = np.ptp(bounds, axis=1) / 2 if bounds else key.tolerances
        for at, width in enumerate(widths):
            moves = []
            for side in (-1, 1):
                numbers = [x + side * width * (k == at) for k, x in enumerate(key.value.numbers)]
                values = {name: row.value for name, row in keys.items()}
                moved = _worked_from(
                    sheet,
                    draw,
                    part,
                    earlier,
                    values | {other.name: Value(key.value.label, numbers)},
                )
                if moved is None:
                    return None
                moves.append(abs(moved - centre))
            spread = spread + 1.2 * np.maximum(*moves)
    return np.transpose([centre - spread, centre + spread]).tolist()  # type: ignore[no-any-return]


def _worked_from(
    sheet: Sheet, draw: Draw, part: Part, earlier: list[Part], values: dict[str, Value]
) -> Any:
    try:
        names = {other.name: as_python(other, values[other.name]) for other in earlier}
    except ValueError:  # no distribution has those parameters
        return None
    form, names = draw.forms[part.name], as_names(draw.numbers) | names
    rows = sheet.follow_through.rows_after(part, form, names, mistakes=False)
    return np.array(rows[0].value.numbers) if rows else None
