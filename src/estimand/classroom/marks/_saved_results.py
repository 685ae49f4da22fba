"""What the marker remembers between runs, in a hidden folder beside the marks."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from estimand.classroom.identity import Entry
from estimand.classroom.limits import Limits
from estimand.classroom.running import Marked
from estimand.classroom.storage import ClassroomError, store, stored

FOLDER = ".marker"


class SavedResults:
    def __init__(self, out: Path, code: str) -> None:
        self._folder = out / FOLDER
        self._index = self._folder / "index.json"
        content: dict[str, Any] = {"code": code, "sources": {}, "roster": None}
        content |= stored(self._index) if self._index.exists() else {}
        if content["code"] != code:
            raise ClassroomError(f"{out} holds another assignment's marks. Choose another --out.")
        self.code, self.roster = code, content["roster"]
        self.sources = {s: [Entry(**e) for e in found] for s, found in content["sources"].items()}

    @property
    def entries(self) -> list[Entry]:
        """From every source marked so far. A file that two downloads share counts once."""
        latest = {(e.name, e.marked): e for entries in self.sources.values() for e in entries}
        return list(latest.values())

    def replace_source(self, source: Path, entries: list[Entry]) -> None:
        self.sources.pop(str(source), None)
        retried = {entry.name for entry in entries}
        for earlier in self.sources.values():
            earlier[:] = [e for e in earlier if not (e.failure and e.name in retried)]
        self.sources[str(source)] = entries
        self.save()

    def save(self) -> None:
        sources = {name: [asdict(e) for e in entries] for name, entries in self.sources.items()}
        store(self._index, {"code": self.code, "sources": sources, "roster": self.roster})

    def has(self, name: str, limits: Limits) -> bool:
        """A run that hit a limit is worth repeating only if the limits have changed."""
        if not self._path(name).exists():
            return False
        record = stored(self._path(name))
        return bool(not record["marked"]["hit_a_limit"] or record["limits"] == asdict(limits))

    def get(self, name: str) -> Marked:
        return Marked(**stored(self._path(name))["marked"])

    def put(self, name: str, marked: Marked, limits: Limits) -> None:
        store(self._path(name), {"marked": asdict(marked), "limits": asdict(limits)})

    def _path(self, name: str) -> Path:
        return self._folder / "runs" / f"{name}.json"
