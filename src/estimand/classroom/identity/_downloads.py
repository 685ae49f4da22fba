"""Finds the files in a folder or zip. A zip is never unpacked to disk."""

import contextlib
import io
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

from ._notebooks import UnreadableError, encodable

# A hidden file is litter unless it is a notebook. A Mac's ._ files only look like notebooks.
_LITTER = re.compile(
    r"(^|/)(\._|\.[^./][^/]*/|\.[^./][^/]*(?<!\.ipynb)$|__MACOSX/|__pycache__/"
    r"|Thumbs\.db$|desktop\.ini$)"
)
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_MOST_IN_A_STUDENTS_ZIP = 100


@dataclass(frozen=True)
class File:
    """`path` is where it lies on disk, or "" if it is in a zip."""

    name: str
    modified: str
    opener: Callable[[], IO[bytes]]
    path: str = ""

    def read(self, limits: Limits) -> bytes:
        most = int(limits.notebook_mb * MEGABYTE)
        try:
            with self.opener() as stream:
                content = stream.read(most + 1)
        except _DAMAGED as error:
            raise UnreadableError(f"It cannot be unpacked: {error}") from None
        if len(content) > most:
            raise UnreadableError(f"It is over the limit of {limits.notebook_mb:g} MB.")
        return content


@contextlib.contextmanager
def open_files(source: Path, limits: Limits, skip: Sequence[Path] = ()) -> Iterator[list[File]]:
    """`skip` lists files and folders of the instructor's own that may lie among the submissions."""
    with contextlib.ExitStack() as stack:
        if source.is_dir():
            inner = [path for path in skip if path.is_relative_to(source) and path != source]
            paths = [p for p in source.rglob("*") if not any(map(p.is_relative_to, inner))]
            files = [_on_disk(path, source) for path in paths if not path.is_dir()]
        elif source.suffix.lower() == ".ipynb":
            files = [_on_disk(source, source.parent)]
        elif zipfile.is_zipfile(source):
            files = _in_download(stack.enter_context(zipfile.ZipFile(source)), limits)
        else:
            raise ClassroomError(f"{source} is not a folder, a notebook or a whole zip file.")
        files = [inner for file in _tidy(files) for inner in _unwrapped(file, limits)]
        if not files:
            raise ClassroomError(f"{source} holds no submissions.")
        yield files


def _tidy(files: list[File]) -> list[File]:
    return sorted((file for file in files if not _LITTER.search(file.name)), key=lambda f: f.name)


def _on_disk(path: Path, folder: Path) -> File:
    def opener() -> IO[bytes]:
        if path.is_symlink() or not path.is_file():
            raise UnreadableError("It is a link or a device, not a file.")
        return path.open("rb")

    modified = datetime.fromtimestamp(path.lstat().st_mtime).isoformat()
    name = encodable(path.relative_to(folder).as_posix())
    return File(name, modified, opener, encodable(str(path)))


def _in_download(archive: zipfile.ZipFile, limits: Limits) -> list[File]:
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
            _entry_name(entry),
            "{}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*entry.date_time),
            partial(_open_entry, archive, entry),
        )
        for entry in entries
    ]


def _unwrapped(file: File, limits: Limits) -> list[File]:
    """A student's own zip stands for the files in it, if one of them is a notebook."""
    if not file.name.lower().endswith(".zip"):
        return [file]

    def opened() -> zipfile.ZipFile:  # afresh each time, so that a class's are never all in memory
        return zipfile.ZipFile(io.BytesIO(file.read(limits)))

    def opener(entry: zipfile.ZipInfo) -> Callable[[], IO[bytes]]:
        return lambda: _open_entry(opened(), entry)

    try:
        entries = [entry for entry in opened().infolist() if not entry.is_dir()]
    except (UnreadableError, *_DAMAGED):
        return [file]
    inside = _tidy(
        [File(f"{file.name}/{_entry_name(e)}", file.modified, opener(e)) for e in entries]
    )
    small = sum(entry.file_size for entry in entries) <= limits.notebook_mb * MEGABYTE
    few = len(inside) <= _MOST_IN_A_STUDENTS_ZIP
    return inside if small and few and any(f.name.endswith(".ipynb") for f in inside) else [file]


def _entry_name(entry: zipfile.ZipInfo) -> str:
    return str(PurePosixPath(entry.filename.replace("\\", "/")))


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Other methods are unpacked in one piece, whatever size they claim.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableError("It is packed by an unusual method. Unzip it, and mark the folder.")
    return archive.open(entry)
