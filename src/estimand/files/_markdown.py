"""The little Markdown handling that exercises and chapters share."""

import html
import re
from collections.abc import Callable
from typing import Any

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def _maths(source: str, options: dict[str, Any]) -> str:
    opening, closing = (r"\[", r"\]") if options["display_mode"] else (r"\(", r"\)")
    return opening + html.escape(source) + closing


def markdown_with(maths: Callable[[str, dict[str, Any]], str]) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    parser.enable(["table", "smartquotes"])
    return parser.use(dollarmath_plugin, renderer=maths, double_inline=True)


_MARKDOWN = markdown_with(_maths)


def to_html(text: str) -> str:
    return str(_MARKDOWN.render(text))


def to_inline_html(text: str) -> str:
    return str(_MARKDOWN.renderInline(text))


def as_text(untrusted: str) -> str:
    """Markdown that displays exactly these characters."""
    return re.sub(
        r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", " ".join(untrusted.split())
    )


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    found = re.match(r"---\n(.*?\n)---(?:\n|\Z)", text, re.DOTALL)
    if not found:
        return {}, text
    settings = yaml.load(found[1], yaml.CSafeLoader)
    if not isinstance(settings, dict):
        raise ValueError("the lines between --- and --- must be `name: value` settings")
    return settings, text[found.end() :]


def split_sections(text: str) -> tuple[str, dict[str, str]]:
    """The text before the first `## heading`, and the text under each."""
    lines, tokens = text.split("\n"), _MARKDOWN.parse(text)
    starts = [t.map[0] for t in tokens if t.type == "heading_open" and t.markup == "##" and t.map]
    sections = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        if (heading := lines[start].strip("# ")) in sections:
            raise ValueError(f"the section {heading} appears twice")
        sections[heading] = "\n".join(lines[start + 1 : end]).strip()
    return "\n".join(lines[: starts[0] if starts else None]).strip(), sections


def split_list(text: str, marker: str) -> tuple[str, list[str]]:
    """The text before a list whose items start with the pattern `marker`, and those items."""
    before, *items = re.split(rf"^{marker} +", text, flags=re.MULTILINE)
    return before.strip(), [" ".join(item.split()) for item in items]


def python_blocks(text: str) -> list[str]:
    return [t.content for t in _MARKDOWN.parse(text) if t.type == "fence" and t.info == "python"]
