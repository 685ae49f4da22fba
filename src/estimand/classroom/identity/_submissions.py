"""Finds the files in a folder or zip, and reads notebooks. A zip is never unpacked to disk."""

import contextlib
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from estimand.classroom.limits import MEGABYTE, Limits
from estimand.classroom.storage import ClassroomError

from ._ids import canonical

_LITTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|__pycache__/|Thumbs\.db$|desktop\.ini$)")
_MOODLE = re.compile(r"(?:^|/)(?P<name>[^/]*)_(?P<number>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?:^|/)(?P<name>[^/_]+(?:_anon)?)(?:_LATE)?_(?P<number>\d+)_\d+_[^/]*$")
_STUDENT_ID = re.compile(
    r"""^[ \t]*student_id\s*=\s*(?:["'“”‘’]+([^"'“”‘’\n]*)["'“”‘’]|(\d+)\s*(?:#|$))""", re.MULTILINE
)
_CODE = re.compile(r"""Homework\(\s*globals\(\),\s*["'](\w+)["']""")
_LONGEST_ID = 100


class UnreadableError(Exception):
    pass


@dataclass(frozen=True)
class Sender:
    """Who the course platform says sent a file."""

    platform: str
    number: str
    name: str


def sender_of(filename: str) -> Sender | None:
    for platform, pattern in [("moodle", _MOODLE), ("canvas", _CANVAS)]:
        if found := pattern.search(filename):
            anonymous = found["name"].endswith("anon") and found["name"][:-4] in ("", "LATE_")
            return Sender(platform, found["number"], "" if anonymous else found["name"])
    return None


@dataclass(frozen=True)
class File:
    name: str
    modified: str
    opener: Callable[[], IO[bytes]]

    def read(self, limits: Limits) -> bytes:
        most = int(limits.notebook_mb * MEGABYTE)
        try:
            with self.opener() as stream:
                content = stream.read(most + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise UnreadableError(f"It cannot be unpacked: {error}") from None
        if len(content) > most:
            raise UnreadableError(f"It is over the limit of {limits.notebook_mb:g} MB.")
        return content


@dataclass(frozen=True)
class Notebook:
    cells: list[str]
    ids: list[str]  # each different one that is typed, with the last one last
    code: str | None


def parse_notebook(content: bytes) -> Notebook:
    if not content.strip():
        raise UnreadableError("It is empty.")
    try:
        cells = [
            "".join(c["source"]) for c in json.loads(content)["cells"] if c["cell_type"] == "code"
        ]
    except (ValueError, RecursionError, KeyError, TypeError) as error:
        cut = isinstance(error, json.JSONDecodeError) and content.lstrip().startswith(b"{")
        raise UnreadableError(
            "It is cut short or damaged." if cut else "It is not a notebook."
        ) from None
    source = "\n".join(cells).replace("\r\n", "\n")
    typed = [(text or digits).strip()[:_LONGEST_ID] for text, digits in _STUDENT_ID.findall(source)]
    ids = {canonical(text): text for text in reversed(typed) if canonical(text)}
    code = _CODE.search(source)
    return Notebook(cells, list(reversed(ids.values())), code[1] if code else None)


@contextlib.contextmanager
def open_files(source: Path, limits: Limits, skip: Sequence[Path]) -> Iterator[list[File]]:
    """`skip` lists files and folders of the instructor's own that may lie among the submissions."""
    with contextlib.ExitStack() as stack:
        if source.is_dir():
            inner = [path for path in skip if path.is_relative_to(source) and path != source]
            paths = [p for p in source.rglob("*") if not any(map(p.is_relative_to, inner))]
            files = [_on_disk(path, source) for path in paths if not path.is_dir()]
        elif source.suffix.lower() == ".ipynb":
            files = [_on_disk(source, source.parent)]
        elif zipfile.is_zipfile(source):
            files = _in_zip(stack.enter_context(zipfile.ZipFile(source)), limits)
        else:
            raise ClassroomError(f"{source} is not a folder, a notebook or a whole zip file.")
        files = sorted((f for f in files if not _LITTER.search(f.name)), key=lambda f: f.name)
        if not files:
            raise ClassroomError(f"{source} holds no submissions.")
        yield files


def _on_disk(path: Path, folder: Path) -> File:
    def opener() -> IO[bytes]:
        if path.is_symlink() or not path.is_file():
            raise UnreadableError("It is a link or a device, not a file.")
        return path.open("rb")

    modified = datetime.fromtimestamp(path.lstat().st_mtime).isoformat()
    return File(path.relative_to(folder).as_posix(), modified, opener)


def _in_zip(archive: zipfile.ZipFile, limits: Limits) -> list[File]:
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    # One oversized file is its sender's problem alone: it is read no further than its own limit.
    read = sum(min(entry.file_size / MEGABYTE, limits.notebook_mb) for entry in entries)
    if read > limits.unpacked_mb:
        raise ClassroomError(
            f"{archive.filename} unpacks to over {limits.unpacked_mb:g} MB. "
            "If that is as it should be, raise --unpacked-mb."
        )
    return [
        File(
            str(PurePosixPath(entry.filename.replace("\\", "/"))),
            "{}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*entry.date_time),
            partial(_open_entry, archive, entry),
        )
        for entry in entries
    ]


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Other methods are unpacked in one piece, whatever size they claim.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableError("It is packed by an unusual method. Unzip it, and mark the folder.")
    return archive.open(entry)
