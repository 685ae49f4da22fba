"""Reads a submitted notebook: what was typed in it, and what its saved outputs claim."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ._ids import canonical

_STUDENT_ID = re.compile(
    r"""^[ \t]*student_id\s*=\s*(?:["'“”‘’]+([^"'“”‘’\n]*)["'“”‘’]|(\d+)\s*(?:#|$))""", re.MULTILINE
)
_CODE = re.compile(r"""Homework\(\s*globals\(\),\s*["'](\w+)["']""")
_PICTURE_TYPE = re.compile(r"image/(png|jpeg|gif|webp)")
_PASTED = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+")
_LONGEST_ID = 100


class UnreadableError(Exception):
    pass


@dataclass(frozen=True)
class Cell:
    """All but its kind and source may come from saved outputs, which can be forged."""

    is_code: bool
    source: str
    count: int | None = None
    failed: bool = False
    output: str = ""
    pictures: tuple[str, ...] = ()  # as data: addresses

    @property
    def ran(self) -> bool:
        return self.count is not None and not self.failed

    @property
    def text(self) -> str:
        """Without the pictures that are pasted into it."""
        return _PASTED.sub("", self.source)

    @property
    def nameless(self) -> str:
        return _STUDENT_ID.sub("student_id = …", self.text)


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    python: tuple[int, ...] = ()  # the version that it was last saved from

    @cached_property
    def _code(self) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.is_code).replace("\r\n", "\n")

    @cached_property
    def ids(self) -> list[str]:
        """Each different one that is typed, with the last one last."""
        found = _STUDENT_ID.findall(self._code)
        typed = [encodable(text or digits).strip()[:_LONGEST_ID] for text, digits in found]
        ids = {canonical(text): text for text in reversed(typed) if canonical(text)}
        return list(reversed(ids.values()))

    @property
    def assignment_code(self) -> str | None:
        return found[1] if (found := _CODE.search(self._code)) else None

    @cached_property
    def typed(self) -> str:
        """The same for two notebooks that hold the same work, whatever their IDs and outputs."""
        typed = [(cell.nameless, () if cell.is_code else cell.pictures) for cell in self.cells]
        return hashlib.sha256(ascii(typed).encode()).hexdigest()[:32]


def encodable(text: str) -> str:
    """JSON and file names can hold halves of characters, which nothing else will take."""
    return text.encode(errors="replace").decode()


def parse_notebook(content: bytes) -> Notebook:
    if not content.strip():
        raise UnreadableError("It is empty.")
    try:
        stored = json.loads(content)
        cells = [_cell(cell) for cell in stored["cells"]]
    except (ValueError, RecursionError, KeyError, TypeError) as error:
        cut = isinstance(error, json.JSONDecodeError) and content.lstrip().startswith(b"{")
        raise UnreadableError(
            "It is cut short or damaged." if cut else "It is not a notebook."
        ) from None
    version = _text(_mapping(_mapping(stored.get("metadata")).get("language_info")).get("version"))
    return Notebook(cells, tuple(map(int, re.findall(r"\d{1,3}", version)[:2])))


def _cell(stored: dict[str, Any]) -> Cell:
    """Only a cell's kind and source must be sound. Nobody loses marks for a damaged output."""
    is_code, source = stored["cell_type"] == "code", encodable("".join(stored["source"]))
    saved, count = stored.get("outputs"), stored.get("execution_count")
    outputs = [_mapping(output) for output in saved] if isinstance(saved, list) else []
    shown = [_mapping(output.get("data")) for output in outputs]
    texts = [output.get("text") for output in outputs]
    texts += [data.get("text/markdown") or data.get("text/plain") for data in shown]
    pictures = _PASTED.findall(source)
    for data in [*shown, *map(_mapping, _mapping(stored.get("attachments")).values())]:
        for kind in filter(_PICTURE_TYPE.fullmatch, data):
            pictures += _PASTED.findall(f"data:{kind};base64,{''.join(_text(data[kind]).split())}")
    return Cell(
        is_code,
        source,
        count if type(count) is int and 0 < count < 10**6 else None,
        any(output.get("output_type") == "error" for output in outputs),
        "\n".join(filter(None, map(_text, texts))),
        tuple(pictures),
    )


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: Any) -> str:
    lines = value if isinstance(value, list) else [value]
    return encodable("".join(line for line in lines if isinstance(line, str)))
