"""Reads the body of a {table}, {list-table} or {csv-table}."""

import csv
from typing import TYPE_CHECKING

from estimand.files import Place
from estimand.pages.model import Grid, Item, Listing, Node, Paragraph, Row

if TYPE_CHECKING:
    from ._markdown import Reader


def read_table(
    reader: "Reader", kind: str, options: dict[str, str], body: str, place: Place
) -> list[Node]:
    if kind == "table":
        return reader.blocks(body, place)
    if kind == "csv-table":
        records = csv.reader([options.get("header", ""), *body.split("\n")], skipinitialspace=True)
        rows = [[reader.inline(text, place) for text in record] for record in records if record]
    else:
        rows = [list(map(_prose, _items(row.blocks))) for row in _items(reader.blocks(body, place))]
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"each row of a {{{kind}}} must have the same number of cells")
    if "header" not in options and options.get("header-rows", "0") == "0":
        rows.insert(0, [[] for _ in rows[0]])
    written = [Row([Paragraph(cell, place=place) for cell in row], place=place) for row in rows]
    return [Grid(written, [""] * len(rows[0]), place=place)]


def _items(blocks: list[Node]) -> list[Item]:
    if not blocks or not all(isinstance(block, Listing) for block in blocks):
        raise ValueError("a {list-table} must be a list of rows, each of them a list of cells")
    return [item for block in blocks if isinstance(block, Listing) for item in block.items]


def _prose(cell: Item) -> list[Node]:
    match cell.blocks:
        case []:
            return []
        case [Paragraph(content)]:
            return content
    raise ValueError("a table's cell holds one paragraph at most, so that a notebook can show it")
