"""A verdict's Markdown and maths as plain text, for a platform that would show them raw."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, ParseError, fromstring

from ._markup import course_inline

_ACCENTS = {"¯": "\u0304", "―": "\u0304", "^": "\u0302", "~": "\u0303"}
_SPACED = set("=+−×<>≤≥≈|∣")
_LAYOUTS: dict[str, Callable[..., str]] = {
    "mfrac": lambda top, bottom: f"{_grouped(top)}/{_grouped(bottom)}",
    "msup": lambda base, power: f"{base}^{_grouped(power)}",
    "msub": lambda base, index: f"{base}_{_grouped(index)}",
    "msubsup": lambda base, index, power: f"{base}_{_grouped(index)}^{_grouped(power)}",
    "msqrt": lambda *inside: f"√{_grouped(''.join(inside))}",
    "mover": lambda base, accent: base + _ACCENTS.get(accent, accent),
    "mspace": lambda: " ",
}


def plain_text(markdown: str) -> str:
    """
    >>> plain_text(r"Divide by $\\sqrt{n - 1}$, *not* by $\\frac{n}{2}$.")
    'Divide by √(n − 1), not by n/2.'
    """
    try:
        return " ".join(_text(fromstring(f"<p>{course_inline(markdown)}</p>")).split())
    except ParseError:
        return markdown


def _text(element: Element) -> str:
    tag, own = element.tag.rpartition("}")[2], element.text or ""
    inside = [_text(child) + (child.tail or "") for child in element]
    if tag in _LAYOUTS:
        return _LAYOUTS[tag](*inside)
    is_word = tag in ("mi", "mo") and len(own) > 1
    return f" {own} " if own in _SPACED or is_word else own + "".join(inside)


def _grouped(text: str) -> str:
    return text if text.isalnum() and (len(text) == 1 or text.isdigit()) else f"({text.strip()})"
