"""Runs a MyST text notebook: its code cells in order, and each {eval} where it stands."""

import ast
import contextlib
import io
import re
import traceback
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
from markdown_it import MarkdownIt

from estimand.explore import Explorer
from estimand.files import blaming, read_text, split_front_matter
from estimand.practice.exercises import shown

_EVAL = re.compile(r"\{eval\}`([^`]+)`")


@dataclass
class CodeCell:
    code: str
    line: int
    folded: bool = False
    caption: str = ""
    alt: str = ""
    printed: str = ""
    # A figure or an explorer, and any other value that the cell ends on.
    picture: Any = None
    result: Any = None


@dataclass
class Run:
    blocks: list[str | CodeCell] = field(default_factory=list)
    names: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})

    @property
    def cells(self) -> list[CodeCell]:
        return [block for block in self.blocks if isinstance(block, CodeCell)]

    @property
    def explorers(self) -> list[Explorer]:
        return [cell.picture for cell in self.cells if isinstance(cell.picture, Explorer)]


def split_page(text: str) -> Iterator[str | CodeCell]:
    body = split_front_matter(text)[1]
    lines, done = body.split("\n"), 0
    skipped = text.count("\n") - body.count("\n")
    for token in MarkdownIt("commonmark").parse(body):
        if token.type == "fence" and token.info.startswith("{code-cell}") and token.map:
            yield "\n".join(lines[done : token.map[0]])
            yield _cell(token.content, skipped + token.map[0] + 1)
            done = token.map[1]
    yield "\n".join(lines[done:])


def _cell(content: str, line: int) -> CodeCell:
    if short_form := re.match(r"(:\w+:.*\n)+", content):
        settings = re.sub(r"^:", "", short_form[0], flags=re.MULTILINE)
        content = f"---\n{settings}---\n{content[short_form.end() :]}"
    options, code = split_front_matter(content)
    if stray := options.keys() - {"tags", "caption", "alt"}:
        raise ValueError(f"line {line}: a cell takes tags, caption and alt, not {min(stray)}")
    folded = "hide-input" in options.get("tags", [])
    caption, alt = (" ".join(options.get(name, "").split()) for name in ("caption", "alt"))
    return CodeCell(code.strip(), line, folded, caption, alt)


@contextlib.contextmanager
def strict_and_offscreen(folder: Path) -> Iterator[None]:
    matplotlib.use("agg")
    with contextlib.chdir(folder), matplotlib.rc_context(), warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        for upkeep in (DeprecationWarning, PendingDeprecationWarning, ResourceWarning):
            warnings.simplefilter("default", upkeep)
        try:
            yield
        finally:
            plt.close("all")


def run_page(path: Path) -> Run:
    run = Run()
    with blaming(path), strict_and_offscreen(path.parent):
        for block in split_page(read_text(path)):
            if isinstance(block, CodeCell):
                _run_cell(block, run.names)
            run.blocks.append(_evaluate(block, run.names) if isinstance(block, str) else block)
    return run


def _run_cell(cell: CodeCell, names: dict[str, Any]) -> None:
    filename = f"the cell at line {cell.line}"
    try:
        with (
            contextlib.redirect_stdout(io.StringIO()) as printed,
            contextlib.redirect_stderr(io.StringIO()),
        ):
            tree = ast.parse(cell.code, filename)
            last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
            exec(compile(tree, filename, "exec"), names)
            if isinstance(last, ast.Expr):
                cell.result = eval(compile(ast.Expression(last.value), filename, "eval"), names)
    except Exception as error:
        raise ValueError(f"{filename} failed.\n{traceback.format_exc(limit=-4)}") from error
    cell.printed = printed.getvalue()
    pictures: list[Any] = [plt.figure(number) for number in plt.get_fignums()]
    plt.close("all")
    if pictures and cell.result is not None:
        raise ValueError(f"{filename} draws a figure, so end it with plt.show()")
    if isinstance(cell.result, Explorer):
        pictures, cell.result = [cell.result], None
    if len(pictures) != bool(cell.caption) or len(pictures) != bool(cell.alt):
        raise ValueError(f"{filename} must have a caption and alt for one picture, or none of them")
    cell.picture = next(iter(pictures), None)
    cell.caption, cell.alt = _evaluate(cell.caption, names), _evaluate(cell.alt, names)


def _evaluate(text: str, names: dict[str, Any]) -> str:
    def value(role: re.Match[str]) -> str:
        try:
            result = eval(role[1], names)
        except Exception as error:
            raise ValueError(f"{role[0]} failed: {error!r}") from error
        return shown(result, ".4g" if isinstance(result, float) else None)

    return _EVAL.sub(value, text)
