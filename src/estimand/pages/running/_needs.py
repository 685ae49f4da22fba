"""Watches what a page's cells need that its notebook would lack: files, and hidden cells' names."""

import ast
import contextlib
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from estimand.files import PACKAGE, Place, Remarks
from estimand.practice import Course

_opened: list[list[tuple[str, bool]]] = []
# Compiled readers, such as pyarrow's, open a file without Python's hearing of it.
_READING_CALL = re.compile(r"read|load|open|connect|^File$|^Dataset$")
_PATH = re.compile(r"[\w .:/\\()+-]{1,200}")
_CHANGING = ("append", "extend", "insert", "update", "add", "remove", "pop", "sort", "seed", "fit")


@cache
def _listen() -> None:
    def hear(event: str, details: tuple[Any, ...]) -> None:
        if _opened and event == "open" and not isinstance(details[0], int):
            writing = details[2] & (os.O_WRONLY | os.O_TRUNC)
            _opened[-1].append((os.path.abspath(os.fsdecode(details[0])), bool(writing)))  # noqa: PTH100

    sys.addaudithook(hear)


class Needs:
    """`inputs` are the course's files that any code read, and `data` those that shown cells did."""

    def __init__(self, course: Course, names: dict[str, Any], notes: Remarks) -> None:
        self.course, self.root, self.names, self.notes = course, course.root, names, notes
        self.inputs: set[str] = set()
        self.data: set[str] = set()
        self._made: set[str] = set()
        self._hidden: dict[str, Place] = {}
        _listen()

    @contextlib.contextmanager
    def watching(self, python: str, place: Place, *, shown: bool) -> Iterator[None]:
        before = dict(self.names)
        opened: list[tuple[str, bool]] = []
        _opened.append(opened)
        try:
            yield
        finally:
            _opened.pop()
        try:
            nodes = list(ast.walk(ast.parse(python)))
        except SyntaxError:  # which the cell has reported
            nodes = []
        # Libraries open files of their own, so one outside the course counts only if it is named.
        opened = [(path, writing) for path, writing in opened if writing or self._is_ours(path)]
        opened += [(os.path.abspath(name), False) for name in _read_by_name(nodes)]  # noqa: PTH100
        for path, writing in opened:
            if writing and shown:
                self._made.add(path)
            elif not writing and path not in self._made:
                self._take(Path(path), place, shown)
        bound = {
            name for name, value in self.names.items() if before.get(name, before) is not value
        }
        if shown:
            self._note_hidden_names(nodes, bound, place)
        else:
            changed = bound | set(_changed_in_place(nodes))
            self._hidden |= dict.fromkeys((name for name in changed if name[0] != "_"), place)

    def _is_ours(self, path: str) -> bool:
        """Within the course's folder, and not among any libraries that are installed there."""
        folders = (self.root, PACKAGE, Path(sys.prefix))
        holding = [folder for folder in folders if Path(path).is_relative_to(folder)]
        return max(holding, key=lambda folder: len(folder.parts), default=None) == self.root

    def _take(self, path: Path, place: Place, shown: bool) -> None:
        if path.suffix == ".pyc" and path.parent.name == "__pycache__":
            path = Path(source_from_cache(str(path)))
        if not path.is_file():
            return
        inside = path.is_relative_to(self.root)
        self.inputs.add(name := (path.relative_to(self.root) if inside else path).as_posix())
        if shown and (kept := self.course.unpublishable(path)):
            self.notes.add(place, f"the notebook will lack {name}, which {kept}")
        elif shown:
            self.data.add(name)

    def _note_hidden_names(self, nodes: list[ast.AST], bound: set[str], place: Place) -> None:
        named = [node for node in nodes if isinstance(node, ast.Name)]
        own = {node.id for node in named if not isinstance(node.ctx, ast.Load)}
        own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
        for name in sorted({node.id for node in named} - own):
            if hidden := self._hidden.pop(name, None):
                self.notes.add(
                    place,
                    f"the notebook may fail or differ here: {name} is set by removed code, at "
                    f"{hidden}. The tag hide-cell would fold that code and keep it",
                )
        for name in bound:
            self._hidden.pop(name, None)


def _read_by_name(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [ast.Constant(str(text)), *_]):
                if name in ("system", "getoutput"):  # what `!command` becomes
                    yield from (w for w in text.split() if _PATH.fullmatch(w) and w[0] != "/")
                elif _READING_CALL.search(name) and _PATH.fullmatch(text):
                    yield text


def _changed_in_place(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                owner = node.value
            case ast.Call(ast.Attribute(owner, method), keywords=options):
                if method not in _CHANGING and all(each.arg != "inplace" for each in options):
                    continue
            case _:
                continue
        while isinstance(owner, ast.Subscript | ast.Attribute):
            owner = owner.value
        if isinstance(owner, ast.Name):
            yield owner.id
