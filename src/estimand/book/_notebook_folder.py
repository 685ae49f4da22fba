"""Writes a course's notebooks into a folder, without ever overwriting a learner's work."""

import hashlib
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from estimand.files import write_whole
from estimand.practice import Course

from ._rendering import notebooks_of, run_and_link

_RECORD = ".estimand-written.json"


class Written(NamedTuple):
    """`kept` are the files that were left alone, because they had been changed."""

    notebooks: list[Path]
    kept: list[Path]
    remarks: list[str]


def write_notebooks(course: Course, folder: Path) -> Written:
    with tempfile.TemporaryDirectory() as cache:  # the packaged course may be read-only
        book, _ = run_and_link(course, Path(cache), solutions=False, drawing=False)
    record, files = folder / _RECORD, notebooks_of(book)
    digests = json.loads(record.read_bytes()) if record.exists() else {}
    written = Written([], [], book.remarks)
    for name, content in files.items():
        path = folder / name
        if path.exists() and _digest(path.read_bytes()) not in (
            digests.get(name),
            _digest(content),
        ):
            written.kept.append(path)
            continue
        write_whole(path, content)
        digests[name] = _digest(content)
        write_whole(record, json.dumps(digests, indent=1).encode())
        written.notebooks.extend([path] * (path.suffix == ".ipynb"))
    return written


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
