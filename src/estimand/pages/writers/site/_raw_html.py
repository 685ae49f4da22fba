"""HTML for Sphinx to pass through, alone or around MyST that it is to render."""

from estimand.files import Place
from estimand.pages.writers.markdown import Line, fenced, lines, spaced


def raw(markup: str, place: Place) -> list[Line]:
    return fenced("{raw} html", lines(f"\n{markup}", place), place)


def within(opening: str, inside: list[Line], closing: str, place: Place) -> list[Line]:
    return spaced([raw(opening, place), inside, raw(closing, place)])


def folded(summary: str, inside: list[Line], place: Place) -> list[Line]:
    opening = f'<details class="code-fold"><summary>{summary}</summary>'
    return inside and within(opening, inside, "</details>", place)
