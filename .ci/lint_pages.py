"""Runs ruff on the Python inside Markdown pages. With --fix, writes its formatting back."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from estimand.files import code_cell, notebook_text, python_blocks
from estimand.pages.model import Cell, find
from estimand.pages.reading import read_page
from estimand.practice import Course

ROOT = Path(__file__).parents[1]
COURSE = Course.at(ROOT)
# Narrower than the source, so that code fits the book's column.
SETTINGS = ["--config", str(ROOT / "pyproject.toml"), "--config", "line-length=88", "--quiet"]
# A worked solution is written as a student would write it, on names that its notebook supplies.
FRAGMENTS = ["--ignore", "ANN,F821"]


def blocks(page: Path) -> list[str]:
    shown = [block.strip() for block in python_blocks(page.read_text(encoding="utf-8"))]
    if page.parents[1].name in ("exercises", "solutions"):
        return shown
    document, _ = read_page(COURSE, page.stem, page)
    return [cell.code for cell in find(Cell, document.blocks)] or shown


def ruff(*arguments: str | Path) -> int:
    return subprocess.call([sys.executable, "-m", "ruff", *arguments, *SETTINGS])


def main(fix: bool) -> int:
    lectures = [ROOT / "index.md", *ROOT.glob("chapters/*.md"), *ROOT.glob("reference/*.md")]
    fragments = [*ROOT.glob("exercises/*/*.md"), *ROOT.glob("solutions/*/*.md")]
    with tempfile.TemporaryDirectory() as folder:
        notebooks = {}
        for kind, pages in {"lectures": lectures, "fragments": fragments}.items():
            Path(folder, kind).mkdir()
            for page in pages:
                name = "--".join(page.relative_to(ROOT).with_suffix(".ipynb").parts)
                notebooks[page] = Path(folder, kind, name)
                notebooks[page].write_text(notebook_text(map(code_cell, blocks(page))), "utf-8")
        if fix:
            ruff("check", folder, "--select", "I", "--fix")
            ruff("format", folder)
            for page, notebook in notebooks.items():
                write_back(page, notebook)
        return (
            ruff("format", "--diff", folder)
            | ruff("check", Path(folder, "lectures"))
            | ruff("check", Path(folder, "fragments"), *FRAGMENTS)
        )


def write_back(page: Path, notebook: Path) -> None:
    text = before = page.read_text(encoding="utf-8")
    for old, cell in zip(blocks(page), json.loads(notebook.read_bytes())["cells"], strict=True):
        text = text.replace(f"\n{old}\n```", f"\n{''.join(cell['source'])}\n```")
    if text != before:
        page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main(fix="--fix" in sys.argv))
