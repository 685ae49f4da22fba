"""Judges responses against a draw's keys. Notebooks and the marker both come here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from estimand.practice.answers import MISSING, Part, Response, Row, Unread, Value, as_python, read

from ._question import as_names
from ._sheet import Draw, Sheet

NEAR = 4  # in tolerances: a miss this small is likely to be early rounding
ASTRAY = ("followed", "imprecise", "mistake", "wrong")
SENTENCES = {
    "right": "Right.",
    "followed": "Right, given your earlier answer. That one needs another look.",
    "near": "Close, but not to the precision asked for. Keep more digits until the last step.",
    "imprecise": "That agrees as far as it goes, but more digits are needed.",
    "or slip": "If you have no more, see whether this fits:",
    "wrong": "Not right, and not a slip that we recognise. A hint may help.",
    "family": "The answer is not in this family. Which values can the quantity take?",
    "incomplete": "What you chose holds, but so does at least one more option.",
    "written": "Compare your answer with the model answer and its rubric.",
}


@dataclass(frozen=True)
class Verdict:
    """`status` is right, followed, imprecise, mistake, wrong, missing, unreadable or written."""

    part: Part
    status: str
    message: str

    @property
    def points(self) -> int:
        return self.part.points if self.status in ("right", "followed") else 0


def check(sheet: Sheet, draw: Draw, answers: Mapping[str, Any]) -> list[Verdict]:
    """Verdicts on the answers in a namespace, which are found by name."""
    responses = {
        part.name: read(part, draw.forms[part.name], answers.get(part.name))
        for part in sheet.question.parts
    }
    return judge(sheet, draw, responses)


def judge(sheet: Sheet, draw: Draw, responses: Mapping[str, Response]) -> list[Verdict]:
    verdicts: dict[str, Verdict] = {}
    matched: dict[str, int | None] = {}
    for part in sheet.question.parts:
        response = responses.get(part.name, MISSING)
        if isinstance(response, Unread):
            status, message = response.status, response.message
        elif part.kind == "written":
            status, message = "written", SENTENCES["written"]
        elif part.kind == "choice":
            status, message = _judge_choice(part, draw, response)
        else:
            matched[part.name] = _stored_match(draw.rows[part.name], matched, response)
            status, message = _judge_value(sheet, draw, part, responses, matched, verdicts)
        verdicts[part.name] = Verdict(part, status, message)
    return list(verdicts.values())


def _stored_match(rows: list[Row], matched: Mapping[str, int | None], value: Value) -> int | None:
    """The key first, then what follows rightly from an earlier mistake, then known mistakes."""
    hits = [at for at, row in enumerate(rows) if row.applies(matched) and row.matches(value)]
    followed = [at for at in hits if at == 0 or (rows[at].after and not rows[at].mistake)]
    return next(iter(followed or hits), None)


def _judge_value(
    sheet: Sheet,
    draw: Draw,
    part: Part,
    responses: Mapping[str, Response],
    matched: Mapping[str, int | None],
    verdicts: Mapping[str, Verdict],
) -> tuple[str, str]:
    value, rows, at = responses[part.name], draw.rows[part.name], matched[part.name]
    assert isinstance(value, Value)
    row = None if at is None else rows[at]
    earlier = sheet.follow_through.builds_on(part, sheet.question.parts)
    astray = any(verdicts[other.name].status in ASTRAY for other in earlier)
    if row and not row.mistake:
        status = "followed" if row.after and astray else "right"
        return status, SENTENCES[status]
    if earlier and (astray or not row):
        live = [r for r in _live_rows(sheet, draw, part, earlier, responses) if r.matches(value)]
        if live and not live[0].mistake:
            status = "followed" if astray else "right"
            return status, SENTENCES[status]
        row = row or next(iter(live), None)
    # A known slip is the likelier story, unless this is just what rounding one digit early gives.
    if rows[0].is_shortened(part, value) and (not row or value == rows[0].one_digit_short(part)):
        slip = f" {SENTENCES['or slip']} {row.mistake}" if row else ""
        return "imprecise", SENTENCES["imprecise"] + slip
    if row and row.mistake:
        return "mistake", row.mistake
    if value.label != rows[0].value.label:
        return "wrong", SENTENCES["family"]
    near = part.kind in ("number", "distribution") and rows[0].matches(value, NEAR)
    return "wrong", SENTENCES["near" if near else "wrong"]


def _live_rows(
    sheet: Sheet, draw: Draw, part: Part, earlier: list[Part], responses: Mapping[str, Response]
) -> list[Row]:
    """The key and mistakes worked afresh from the student's own earlier values."""
    names = as_names(draw.numbers)
    for other in earlier:
        value = responses.get(other.name)
        try:
            names[other.name] = as_python(
                other, value if isinstance(value, Value) else draw.rows[other.name][0].value
            )
        except (KeyError, ValueError):  # no distribution has those parameters
            return []
    return sheet.follow_through.rows_after(part, draw.forms[part.name], names)


def _judge_choice(part: Part, draw: Draw, value: Value) -> tuple[str, str]:
    right, reasons = draw.rows[part.name][0].value.label, draw.reasons[part.name]

    def explain(letter: str) -> str:
        return f"({letter}) {reasons[letter]}" if part.multiple else reasons[letter]

    if value.label == right:
        return "right", " ".join(
            [SENTENCES["right"], *map(explain, reasons if part.multiple else right)]
        )
    if false := [letter for letter in value.label if letter not in right]:
        return "mistake", explain(false[0])
    return "wrong", SENTENCES["incomplete"]
