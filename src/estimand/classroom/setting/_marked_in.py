"""An assignment remembers where it has been marked, so that a change of key reaches the marks."""

import contextlib
import hashlib
import os
from pathlib import Path

from estimand.files import write_whole

_FOLDER = Path("private", "marked-in")


def routes(start: Path, end: Path) -> list[str]:
    """Ways from one folder to another: one that holds if both move, and one if `start` does."""
    with contextlib.suppress(ValueError):  # on Windows, they may be on two drives
        return [Path(os.path.relpath(end, start)).as_posix(), str(end)]
    return [str(end)]


def remember_marks(folder: Path, out: Path) -> None:
    content = os.fsencode("\n".join(routes(folder, out)))
    path = folder / _FOLDER / hashlib.sha256(content).hexdigest()[:16]
    with contextlib.suppress(OSError):  # a folder that cannot be written cannot be amended either
        if not path.exists():
            write_whole(path, content)


def places_marked(folder: Path) -> list[Path]:
    found = []
    for path in sorted((folder / _FOLDER).glob("[!.]*")):
        places = [(folder / way).resolve() for way in os.fsdecode(path.read_bytes()).split("\n")]
        found += [place for place in places if place.is_dir()][:1]
    return list(dict.fromkeys(found))
