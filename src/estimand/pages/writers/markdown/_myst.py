"""Writes the blocks that MyST adds to Markdown."""

import posixpath
from urllib.parse import quote

from estimand.files import Place
from estimand.pages.model import (
    Box,
    CellBreak,
    CodeBlock,
    Definition,
    FileLink,
    Footnote,
    FootnoteMark,
    Label,
    Node,
    PageLink,
    Role,
    plain,
)

from ._commonmark import Line, MarkdownWriter, code_span, fenced, indented, lines


def directive(
    opening: str, options: dict[str, str], inside: list[Line], place: Place
) -> list[Line]:
    settings = [Line(f":{key}: {value}".rstrip(), place) for key, value in options.items()]
    # Tildes, since a title may hold backticks.
    body = [Line("", place), *inside] if any(line.text for line in inside) else []
    return fenced(opening.rstrip(), [*settings, *body], place, "~")


class MystWriter(MarkdownWriter):
    def __init__(self, page: str) -> None:
        self.page = page

    def relative(self, path: str) -> str:
        """So that the site works under any sub-path, and from disk."""
        return posixpath.relpath(path, posixpath.dirname(self.page) or ".")

    def page_file(self, page: str) -> str:
        return f"{page}.md"

    def block(self, node: Node) -> list[Line]:
        place = node.place
        match node:
            case Label():
                return [Line(f"({node.name})=", place)]
            case Box():
                return self.box(node)
            case CodeBlock(options=options) if options:
                opening = f"{{code-block}} {node.language}"
                return directive(opening, options, lines(node.code, place), place)
            case Definition():
                meaning = indented(self.blocks(node.blocks), ": ", "  ")
                return [Line(self.one_line(node.term), place), *meaning]
            case Footnote():
                return indented(self.blocks(node.blocks), f"[^{node.label}]: ", "    ")
            case CellBreak():
                return [Line("+++", place)]
        return super().block(node)

    def box(self, box: Box) -> list[Line]:
        title = self.one_line(box.title) if box.framed else plain(box.title)
        options = dict(box.options)
        if box.folded and box.kind not in ("dropdown", "toggle"):
            options["class"] = f"dropdown {options.get('class', '')}"
        return directive(f"{{{box.kind}}} {title}", options, self.blocks(box.blocks), box.place)

    def span(self, node: Node) -> str:
        match node:
            case PageLink():
                there = "" if node.page == self.page else self.relative(self.page_file(node.page))
                anchor = f"#{node.slug}" if node.heading else "" if there else "#"
                return self.link(node.content, f"#{node.label}" if node.label else there + anchor)
            case FileLink():
                return self.link(node.content, quote(self.relative(node.file)))
            case FootnoteMark():
                return f"[^{node.label}]"
            case Role(name, text):
                return f"{{{name}}}{code_span(text)}"
        return super().span(node)
