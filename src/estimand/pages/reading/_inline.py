"""Turns the tokens of a line into nodes, roles included."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.myst_role import myst_role_plugin

from estimand.files import Place
from estimand.pages.model import (
    Address,
    Break,
    ChapterNumbers,
    Citation,
    Code,
    Evaluated,
    FootnoteMark,
    Image,
    InlineHtml,
    Maths,
    Node,
    Reference,
    Role,
    Styled,
    Text,
)

if TYPE_CHECKING:
    from ._markdown import Reader

_ROLES_ONLY = MarkdownIt("zero").use(myst_role_plugin)
_STYLES = {"sub": "sub", "subscript": "sub", "sup": "sup", "superscript": "sup"}
# These lose nothing but their look in a notebook.
_PLAIN_ROLES = ("abbr", "kbd", "term", "guilabel", "file", "command", "samp", "menuselection")
_HTML_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HTML_SOURCE = re.compile(r"""(\ssrc=["']?)((?<=")[^"]*|(?<=')[^']*|[^\s"'>]+)""")


def read_inline(reader: "Reader", tokens: Iterable[SyntaxTreeNode], place: Place) -> list[Node]:
    nodes: list[Node] = []
    for token in tokens:
        nodes += _nodes(reader, token, place)
        inside = token.walk() if token.children else [token]
        if ends := sum(each.type in ("softbreak", "hardbreak") for each in inside):
            place = place.below(ends)
    return nodes


def _nodes(reader: "Reader", token: SyntaxTreeNode, place: Place) -> list[Node]:
    inside = read_inline(reader, token.children, place) if token.children else []
    match token.type:
        case "text" | "text_special":
            return [Text(token.content, place=place)] if token.content else []
        case "softbreak" | "hardbreak":
            return [Break(token.type == "hardbreak", place=place)]
        case "em" | "strong" | "s":
            return [Styled(token.type, inside, place=place)]
        case "code_inline":
            return [Code(token.content, place=place)]
        case "math_inline" | "math_inline_double":
            large = r"\displaystyle " * (token.type == "math_inline_double")
            return [Maths(read_verbatim(large + token.content, place), place=place)]
        case "link":
            return [Reference("link", str(token.attrs["href"]), inside, place=place)]
        case "image":
            return [Image(Address(str(token.attrs["src"]), place=place), inside, place=place)]
        case "html_inline":
            content = read_html(reader, token.content, place)
            return [InlineHtml(content, place=place)] if content else []
        case "footnote_ref":
            return [FootnoteMark(token.meta["label"], place=place)]
        case "substitution_inline":
            return reader.substituted(token.content, place, inline=True)
        case "myst_role":
            return [_role(reader, token.meta["name"], token.content, place)]
    raise ValueError(f"Estimand cannot read this {token.type}")


def _role(reader: "Reader", name: str, text: str, place: Place) -> Node:
    if name == "eval":
        return Evaluated(text, in_prose=True, place=place)
    if name == "math":
        return Maths([Text(text, place=place)], place=place)
    if name in _STYLES:
        return Styled(_STYLES[name], [Text(text, place=place)], place=place)
    if name.lower() == "chapters":
        return ChapterNumbers(text.replace(",", " ").split(), name[0].isupper(), place=place)
    if name.partition(":")[0] in ("cite", "footcite"):
        return Citation(name, text, place=place)
    if name in ("doc", "ref", "numref", "eq", "download"):
        words, _, target = text.removesuffix(">").rpartition("<")
        content: list[Node] = [Text(words.strip(), place=place)] if words.strip() else []
        return Reference(name, target.strip(), content, place=place)
    if name not in _PLAIN_ROLES:
        reader.notes.add(place, f"the notebook will show {{{name}}} as plain text")
    return Role(name, text, place=place)


def read_verbatim(text: str, place: Place) -> list[Node]:
    """Text that is not Markdown, such as TeX, in which {eval} works all the same."""
    nodes: list[Node] = []
    for token in _ROLES_ONLY.parseInline(text)[0].children or []:
        if token.meta.get("name") == "eval":
            nodes.append(Evaluated(token.content, in_prose=False, place=place))
        else:
            role = f"{{{token.meta['name']}}}`{token.content}`" if token.meta else ""
            nodes.append(Text(role or token.content, place=place))
        place = place.below(token.content.count("\n"))
    return nodes


def read_html(reader: "Reader", html: str, place: Place) -> list[Node]:
    """Without its comments, and with the address of each picture set apart."""
    html, comments = _HTML_COMMENT.subn("", html)
    reader.withholds |= bool(comments)
    nodes: list[Node] = []
    for at, piece in enumerate(_HTML_SOURCE.split(html)):
        nodes += [Address(piece, place=place)] if at % 3 == 2 else read_verbatim(piece, place)
    return nodes
