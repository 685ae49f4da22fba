"""Reads a prediction or a quick check out of the blocks that its directive holds."""

from dataclasses import replace

from estimand.files import CourseError, Place, Remark
from estimand.pages.model import Break, Item, Listing, Node, Option, Paragraph, Quiz, Quote, Text

_BOXES = {"[x] ": True, "[X] ": True, "[ ] ": False}


def read_quiz(kind: str, blocks: list[Node], place: Place) -> Quiz:
    items = blocks[-1].items if blocks and isinstance(blocks[-1], Listing) else []
    options = [_option(item) for item in items]
    if len(options) < 2 or sum(option.right for option in options) != 1:
        raise ValueError(f"a {{{kind}}} must end in two or more options, with one marked [x]")
    return Quiz(kind, blocks[:-1], options, place=place)


def _option(item: Item) -> Option:
    match item.blocks:
        case [Paragraph([Text(text) as first, *rest]), Quote(said)] if text[:4] in _BOXES:
            paragraphs = [block for block in said if isinstance(block, Paragraph)]
            reason = [node for p in paragraphs for node in (Break(place=p.place), *p.content)]
            if said and len(paragraphs) == len(said):
                words = [replace(first, text=text[4:]), *rest]
                return Option(_BOXES[text[:4]], words, reason[1:], place=first.place)
    advice = "write this option as `- [ ] text`, and under it `  > reason`, both in plain prose"
    raise CourseError(Remark(item.blocks[0].place if item.blocks else item.place, advice))
