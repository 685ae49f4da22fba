"""Ties a folder of marks to its assignment, though either may be moved, copied or amended."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from estimand.classroom.marks import STORE_FILE, Store
from estimand.classroom.setting import KEYS_FILE, places_marked, read_keys, routes
from estimand.classroom.storage import ClassroomError


def grade_again(out: Path) -> str:
    return f"estimand grade ASSIGNMENT --out {out}"


def take_assignment(out: Path, store: Store, folder: Path) -> None:
    """The store keeps its own copy, so that it opens wherever it is moved."""
    with store.transaction():
        if (digest := _digest(folder)) != store.fact("assignment digest"):
            keys = read_keys(folder)
            if store.fact("code", keys["code"]) != keys["code"]:
                raise ClassroomError(
                    f"{out} holds another assignment's marks. Choose another --out."
                )
            if keys.get("amended_at", "") < store.fact("amended at", ""):
                raise ClassroomError(
                    f"These marks follow an amendment that {folder} lacks. Use the amended copy."
                )
            store.set_fact("code", keys["code"])
            store.set_fact("assignment", keys)
            store.set_fact("amended at", keys.get("amended_at", ""))
            store.set_fact("assignment digest", digest)
        store.set_fact("routes", routes(out, folder))


def is_newer(folder: Path, store: Store) -> bool:
    if _digest(folder) == store.fact("assignment digest"):
        return False
    return bool(read_keys(folder).get("amended_at", "") > store.fact("amended at", ""))


def find_assignment(out: Path, store: Store) -> Path | None:
    """Where it was, or else beside the marks or in the current folder."""
    for folder in _places_to_look(out, store):
        with contextlib.suppress(ClassroomError, OSError):
            unchanged = _digest(folder) == store.fact("assignment digest")
            if unchanged or read_keys(folder)["code"] == store.fact("code"):
                return folder
    return None


def _places_to_look(out: Path, store: Store) -> Iterator[Path]:
    yield from ((out / route).resolve() for route in store.fact("routes", []))
    for parent in (out, out.parent, Path.cwd()):
        yield from [parent, *sorted(parent.glob("*/"))]


def marked_folders(assignment: Path) -> list[Path]:
    """Those that were marked from this very folder, and not from another copy of it."""
    found = []
    for out in places_marked(assignment):
        if (out / STORE_FILE).is_file():
            with contextlib.closing(Store(out)) as store:
                found += [out] * (find_assignment(out, store) == assignment.resolve())
    return found


def _digest(folder: Path) -> str:
    return hashlib.sha256((folder / KEYS_FILE).read_bytes()).hexdigest()
