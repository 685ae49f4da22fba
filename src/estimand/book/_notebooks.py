"""Pages as notebooks that read cleanly in plain JupyterLab."""

import posixpath
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from estimand.files import Cell, code_cell, markdown_cell
from estimand.practice import Sheet
from estimand.practice.exercises import PREAMBLE, given_code
from estimand.practice.notebook import pack

from ._page import notebook_path
from ._quizzes import quiz_markdown, replace_quizzes
from ._running import Run

_BOX = re.compile(r"^:::\{([\w-]+)\} *(.*?)\n(?::\w+:.*?\n)*(.*?)\n:::$", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w./-]+)\.md(?:#[\w-]+)?\)")


def lecture_cells(page: str, run: Run) -> Iterator[Cell]:
    pictures = 0
    for block in run.blocks:
        if isinstance(block, str):
            yield from _prose_cells(page, block)
            continue
        yield code_cell(block.code, folded=block.folded)
        if block.caption:
            pictures += 1
            yield from _prose_cells(page, f"**Figure {pictures}.** {block.caption}")


def exercise_cells(page: str, opening: str, sheets: Sequence[Sheet]) -> Iterator[Cell]:
    yield from _prose_cells(page, opening)
    yield markdown_cell(
        "Run the next cell first. Then, for each exercise, replace every `...` with your answer, "
        "run that cell, and run the check below it. For a hint, change `check` to `hint`: "
        "each run gives one more."
    )
    packed = pack([replace(sheet, draws=sheet.draws[:1]).to_json() for sheet in sheets])
    yield code_cell(
        f"# Run this cell first.\n{PREAMBLE}\nfrom estimand.practice import Practice\n\n"
        f'practice = Practice(globals(), "{packed}")',
        folded=True,
    )
    for number, sheet in enumerate(sheets, start=1):
        numbers = sheet.draws[0].numbers
        question = sheet.question.filled(numbers)
        heading = f"## {number}. {question.title}\n\n*{' · '.join(question.tags)}*"
        yield markdown_cell(f"{heading}\n\n{question.markdown()}")
        yield code_cell(f"{given_code(numbers)}\n\n{question.blank()}")
        yield code_cell(f'practice.check("{question.id}")')


def _prose_cells(page: str, text: str) -> Iterator[Cell]:
    def box(found: re.Match[str]) -> str:
        title = (found[2] or found[1].capitalize()).rstrip(".")
        return textwrap.indent(f"**{title}.**\n\n{found[3].strip()}", "> ", lambda _: True)

    def link(found: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), found[2]))
        if target.startswith("solutions/"):
            return found[1]
        here = posixpath.dirname(notebook_path(page)) or "."
        return f"[{found[1]}]({posixpath.relpath(notebook_path(target), here)})"

    text = _LINK.sub(link, _BOX.sub(box, replace_quizzes(text, quiz_markdown)))
    for section in re.split(r"\n(?=## )", text):
        if section.strip():
            yield markdown_cell(section)
