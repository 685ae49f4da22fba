"""Writes a course's notebooks into a folder, without ever overwriting a learner's work."""

import hashlib
import json
from pathlib import Path

from tqdm import tqdm

from estimand.practice import Course

from ._caching import published_pages
from ._page import notebook_path
from ._rendering import render_notebook

_RECORD = ".estimand-written.json"


def write_notebooks(course: Course, folder: Path) -> tuple[list[Path], list[Path]]:
    """Returns the notebooks written, and those kept because they had been changed."""
    record = folder / _RECORD
    digests = json.loads(record.read_bytes()) if record.exists() else {}
    written, kept = [], []
    pages = published_pages(course, solutions=False)
    for page in tqdm(pages, "Writing notebooks", unit="page", leave=False, disable=None):
        name = notebook_path(page)
        path, content = folder / name, render_notebook(course, page).encode()
        if path.exists() and _digest(path.read_bytes()) not in (
            digests.get(name),
            _digest(content),
        ):
            kept.append(path)
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        digests[name] = _digest(content)
        record.write_text(json.dumps(digests, indent=1), encoding="utf-8")
        written.append(path)
    return written, kept


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
