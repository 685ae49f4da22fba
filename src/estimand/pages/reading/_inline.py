"""Turns the tokens of a line into nodes, roles included."""

import itertools
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.myst_role import myst_role_plugin

from estimand.files import HTML_COMMENT, Place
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
_HTML_ADDRESS = re.compile(r"""(\s(?:src|href)=["']?)((?<=")[^"]*|(?<=')[^']*|[^\s"'>]+)""")
_HTML_FOLD = re.compile(r"""class=["'][^"']*\b(?<!-)(dropdown|toggle)(?!-)\b""")
_TEX_COMMENT = re.compile(r"(\\.)|%.*")
_TEX_REFERENCE = re.compile(r"\\(label|eqref|ref)\{")


def read_inline(reader: "Reader", tokens: Sequence[SyntaxTreeNode], place: Place) -> list[Node]:
    nodes: list[Node] = []
    for token, following in itertools.zip_longest(tokens, tokens[1:]):
        if _is_two_prices(token, following):
            nodes += [Text("$", place=place), *reader.inline(token.content.rstrip(), place)]
            nodes.append(Text(" $", place=place))
        else:
            nodes += _nodes(reader, token, place)
        inside = token.walk() if token.children else [token]
        if ends := sum(each.type in ("softbreak", "hardbreak") for each in inside):
            place = place.below(ends)
    return nodes


def _is_two_prices(token: SyntaxTreeNode, following: SyntaxTreeNode | None) -> bool:
    """As in "from $5 to $10", which the parser takes for maths."""
    if token.type != "math_inline" or not following or following.type != "text":
        return False
    return (
        token.content[:1].isdigit()
        and token.content[-1].isspace()
        and following.content[:1].isdigit()
    )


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
            return [Maths(read_tex(reader, large + token.content, place), place=place)]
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
    if name.partition(":")[0] == "glue":
        reader.faults.add(place, "{glue} does not exist here. Write {eval}`expression`")
    elif name not in _PLAIN_ROLES:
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


def read_tex(reader: "Reader", tex: str, place: Place) -> list[Node]:
    """Without its comments."""
    nodes = read_verbatim(tex, place)
    for piece in (node for node in nodes if isinstance(node, Text)):
        written, piece.text = piece.text, _TEX_COMMENT.sub(lambda found: found[1] or "", piece.text)
        reader.withholds |= piece.text != written
        if found := _TEX_REFERENCE.search(piece.text):
            advice = "Write `$$ ... $$ (name)`, and refer to it as {eq}`name`"
            reader.notes.add(place, f"TeX's \\{found[1]} has no effect here. {advice}")
    return nodes


def read_html(reader: "Reader", html: str, place: Place) -> list[Node]:
    """Without its comments."""
    html, comments = HTML_COMMENT.subn("", html)
    reader.withholds |= bool(comments)
    if found := _HTML_FOLD.search(html):
        reader.faults.add(place, f"the class {found[1]} would not fold HTML. Use {{dropdown}}")
    return split_at_addresses(html, place, lambda text: read_verbatim(text, place))


def split_at_addresses(html: str, place: Place, read: Callable[[str], list[Node]]) -> list[Node]:
    nodes: list[Node] = []
    pieces = _HTML_ADDRESS.split(html)
    for at, piece in enumerate(pieces):
        if at % 3 == 2:
            nodes.append(Address(piece, "src" in pieces[at - 1], place=place))
        else:
            nodes += read(piece)
    return nodes
