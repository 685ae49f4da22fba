"""An exercise as a form on the website, and the data that its checker needs."""

import html
import json
from collections.abc import Sequence
from typing import Any

from estimand.files import to_html, to_inline_html
from estimand.practice import Draw, Sheet
from estimand.practice.answers import PARAMETERS, Part
from estimand.practice.exercises import NEAR, SENTENCES, Question


def exercise_script(sheets: Sequence[Sheet]) -> bytes:
    data = {
        "near": NEAR,
        "sentences": SENTENCES,
        "parameters": PARAMETERS,
        "sheets": {sheet.question.id: _page_data(sheet) for sheet in sheets},
    }
    return f"globalThis.estimandExercises = {json.dumps(data, separators=(',', ':'))};\n".encode()


def exercise_form(question: Question, varies: bool, links: list[str]) -> str:
    texts = iter(f"<div data-text>{text}</div>" for text in _texts(question))
    tags = "".join(f"<span>{tag}</span>" for tag in question.tags)
    body = next(texts)
    if question.starter and not question.on_page:
        body += f'<pre class="output">{html.escape(question.starter)}</pre>'
    for part in question.parts:
        prompt = next(texts)
        options = [next(texts) for _ in question.letters(part)]
        body += _part(question, part, prompt, options)
    buttons = ['<button type="button" data-action="hint">Hint</button>']
    if question.on_page:
        buttons.insert(0, "<button>Check</button>")
    if question.on_page and varies:
        buttons.append('<button type="button" data-action="new">New numbers</button>')
        buttons.append('<button type="button" data-action="first" hidden>First numbers</button>')
    return (
        f'<form class="exercise" data-exercise="{question.id}" autocomplete="off">'
        f'<p class="tags">{tags}<span class="solved" hidden>✓ Solved</span></p>{body}'
        f'<div class="actions"><span class="needs-script">{"".join(buttons)}</span>'
        f'{"".join(links)}</div><div class="feedback" role="status"></div>'
        '<div class="hints" aria-live="polite"></div></form>'
    )


def _part(question: Question, part: Part, prompt: str, options: list[str]) -> str:
    number = question.parts.index(part) + 1
    title = f"Part {number}" if len(question.parts) > 1 else "Your answer"
    if question.needs_code:
        title += f": <code>{part.signature if part.kind == 'function' else part.name}</code>"
    fields = ""
    for letter, option in zip(question.letters(part), options, strict=True):
        kind = "checkbox" if part.multiple else "radio"
        box = f'<input type="{kind}" name="{part.name}" value="{letter}">' * question.on_page
        fields += f'<label class="option">{box}<b>{letter}.</b>{option}</label>'
    if question.on_page and part.kind != "choice":
        fields = f'<div class="fields">{_fields(part)}</div>'
    return (
        f'<fieldset data-part="{part.name}"><legend>{title}</legend>{prompt}'
        f'<p class="instruction">{to_inline_html(part.instruction)}</p>{fields}</fieldset>'
    )


def _fields(part: Part) -> str:
    labels, family = part.labels or ["Answer"], ""
    if part.kind == "distribution":
        labels = ["First parameter", "Second parameter"]
        choices = "".join(f"<option>{name}</option>" for name in PARAMETERS)
        family = f'<label><span>Family</span><select><option value="">Choose…</option>{choices}'
        family += "</select></label>"
    return family + "".join(
        f'<label><span>{to_inline_html(label)}</span><input type="text" maxlength="60" '
        'spellcheck="false" autocapitalize="off"></label>'
        for label in labels
    )


def _texts(question: Question) -> list[str]:
    """Everything that changes with the numbers, in the order of the page."""
    texts = [to_html(question.statement)]
    for part in question.parts:
        texts.append(to_html(question.prompts[part.name]))
        texts += map(to_inline_html, question.options.get(part.name, []))
    return texts


def _page_data(sheet: Sheet) -> dict[str, Any]:
    """Draws refer to their sentences by number, since most sentences recur in every draw."""
    question, places = sheet.question, dict[str, int]()

    def place(text: str) -> int:
        return places.setdefault(text, len(places))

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
        reasons = draw.reasons.get(part.name, {}).items()
        return {"rows": rows, "reasons": {k: place(to_inline_html(text)) for k, text in reasons}}

    parts = question.parts if question.on_page else []
    draws = []
    for draw in sheet.draws if question.on_page else sheet.draws[:1]:
        filled = question.filled(draw.numbers)
        draws.append(
            {
                "texts": [place(text) for text in _texts(filled)],
                "hints": [place(to_inline_html(hint)) for hint in filled.hints],
                "keys": {part.name: keys(draw, part) for part in parts},
            }
        )
    described = [
        {
            "name": part.name,
            "kind": part.kind,
            "points": part.points,
            "multiple": bool(part.multiple),
            "earlier": [other.name for other in sheet.follow_through.builds_on(part, parts)],
        }
        for part in parts
    ]
    return {"parts": described, "draws": draws, "strings": list(places)}
