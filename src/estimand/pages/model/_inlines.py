"""What stands inside a line of prose."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ._tree import Node, walk


@dataclass
class Text(Node):
    """These very characters, with no markup."""

    text: str


@dataclass
class Code(Node):
    text: str


@dataclass
class Break(Node):
    hard: bool = False


@dataclass
class Styled(Node):
    """`style` is em, strong, s, sub or sup."""

    style: str
    content: list[Node]


@dataclass
class Maths(Node):
    content: list[Node]


@dataclass
class Evaluated(Node):
    """Until the page has run. In prose, its value is read as Markdown."""

    expression: str
    in_prose: bool


@dataclass
class Address(Node):
    """Where a picture or download lies. Linking sets `file`, if that is within the course.

    One that is not `shown` in the page, but only linked to, may name something other than a file.
    """

    target: str
    shown: bool = True
    file: str = ""


@dataclass
class Image(Node):
    source: Address
    alt: list[Node]
    options: dict[str, str] = field(default_factory=dict)


@dataclass
class InlineHtml(Node):
    content: list[Node]


@dataclass
class Reference(Node):
    """As the author wrote it, until linking. `role` is link, doc, ref, numref, eq or download."""

    role: str
    target: str
    content: list[Node]


@dataclass
class ChapterNumbers(Node):
    """Until linking, which knows the numbers that these chapters have in this edition."""

    chapters: list[str]
    capital: bool


@dataclass
class WebLink(Node):
    url: str
    content: list[Node]


@dataclass
class FileLink(Node):
    file: str
    content: list[Node]


@dataclass
class PageLink(Node):
    """To a page, or to a label on it, or to a heading, which has both a text and a slug."""

    page: str
    content: list[Node]
    label: str = ""
    heading: str = ""
    slug: str = ""


@dataclass
class Citation(Node):
    """`written` holds the keys. Linking sets `text`, the authors and years."""

    role: str
    written: str
    text: str = ""


@dataclass
class FootnoteMark(Node):
    label: str


@dataclass
class Role(Node):
    """A role that only Sphinx knows."""

    name: str
    text: str


def plain(nodes: Iterable[Node]) -> str:
    texts = (
        n.text if isinstance(n, Text | Code) else " " * isinstance(n, Break) for n in walk(nodes)
    )
    return "".join(texts)


def addresses(nodes: Iterable[Node]) -> list[Address]:
    found = (node.source if isinstance(node, Image) else node for node in walk(nodes))
    return [node for node in found if isinstance(node, Address)]
