"""One SQLite file holds submissions, the marker's results and people's decisions, kept apart."""

import contextlib
import json
import sqlite3
import threading
import uuid
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from estimand.classroom.identity import Submission, canonical
from estimand.classroom.judging import Marked
from estimand.classroom.setting import Assignment
from estimand.classroom.storage import ClassroomError

from ._decisions import Change, Decision
from ._records import Records

FOLDER = ".marker"
STORE_FILE = Path(FOLDER, "marks.sqlite")
_FORMAT, _WAIT_SECONDS = 2, 120
_TABLES = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE files (digest TEXT PRIMARY KEY, deflated BLOB NOT NULL);
CREATE TABLE submissions (number INTEGER PRIMARY KEY, description TEXT NOT NULL);
CREATE TABLE results (submission INTEGER, numbers_for TEXT, result TEXT NOT NULL,
    PRIMARY KEY (submission, numbers_for));
CREATE TABLE decisions (number INTEGER PRIMARY KEY, action INTEGER NOT NULL, who TEXT NOT NULL,
    at TEXT NOT NULL, place TEXT NOT NULL, change TEXT NOT NULL);
CREATE TABLE sheets (edition INTEGER, student TEXT, row TEXT, PRIMARY KEY (edition, student));
CREATE TABLE stamps (part TEXT PRIMARY KEY, stamp TEXT NOT NULL)
"""


class Store:
    """Threads may share one. Each method is a transaction, or joins the one that is open."""

    def __init__(self, out: Path) -> None:
        self.path, self._lock = out / STORE_FILE, threading.RLock()
        self._cache: dict[str, tuple[Any, Any]] = {}
        self._decisions: list[Decision] = []
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
            # The default journal, unlike WAL, is safe on shared and network folders.
            self._database = sqlite3.connect(
                self.path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        with self.transaction() as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                raise ClassroomError(
                    f"{out} was written by a newer Estimand. Please upgrade yours."
                )
            if not version:
                for statement in [*_TABLES.split(";"), f"PRAGMA user_version = {_FORMAT}"]:
                    database.execute(statement)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    @contextlib.contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            if self._database.in_transaction:
                yield self._database
                return
            self._database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield self._database
                self._commit()
            except BaseException:
                self._database.rollback()
                self._cache.pop("records", None)
                self._decisions = []
                raise

    def _commit(self) -> None:
        self._database.commit()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise ClassroomError(f"{self.path}: {error}. What it held before is safe.") from None
        except sqlite3.DatabaseError as error:
            raise ClassroomError(f"{self.path} is damaged: {error}. Restore a copy.") from None

    def _rows(self, query: str, *values: Any) -> list[Any]:
        with self.transaction(writing=False) as database:
            return database.execute(query, values).fetchall()

    def _put(self, table: str, rows: Sequence[Sequence[Any]], part: str = "") -> None:
        if not rows:
            return
        with self.transaction() as database:
            places = ", ".join("?" * len(rows[0]))
            database.executemany(f"INSERT OR REPLACE INTO {table} VALUES ({places})", rows)
            stamp = (part or table, uuid.uuid4().hex)
            database.execute("INSERT OR REPLACE INTO stamps VALUES (?, ?)", stamp)

    def fact(self, name: str, default: Any = None) -> Any:
        found = self._rows("SELECT value FROM facts WHERE name = ?", name)
        return json.loads(found[0][0]) if found else default

    def set_fact(self, name: str, value: Any) -> None:
        with self.transaction():
            if self.fact(name) != value:
                self._put("facts", [(name, json.dumps(value))], part=name)

    def add_file(self, digest: str, content: bytes) -> None:
        if not self._rows("SELECT 1 FROM files WHERE digest = ?", digest):
            self._put("files", [(digest, zlib.compress(content, 1))])

    def file(self, submission: Submission) -> bytes:
        ((deflated,),) = self._rows(
            "SELECT deflated FROM files WHERE digest = ?", submission.digest
        )
        return zlib.decompress(deflated)

    def put_submissions(self, submissions: Iterable[Submission]) -> None:
        self._put("submissions", [(each.number, json.dumps(vars(each))) for each in submissions])

    def put_results(self, results: Iterable[tuple[int, str, Marked]]) -> None:
        rows = [(n, canonical(student), json.dumps(r.to_json())) for n, student, r in results]
        self._put("results", rows)

    def decide(self, who: str, place: str, changes: Sequence[Change]) -> None:
        """Records one action."""
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        with self.transaction():
            ((action,),) = self._rows("SELECT 1 + COALESCE(MAX(number), 0) FROM decisions")
            rows = [(None, action, who, at, place, json.dumps(vars(each))) for each in changes]
            self._put("decisions", rows)

    def add_edition(self, rows: Sequence[tuple[str, Any]]) -> None:
        """Those rows of marks.csv that differ from the edition before, with None for one gone."""
        with self.transaction():
            ((edition,),) = self._rows("SELECT 1 + COALESCE(MAX(edition), 0) FROM sheets")
            self._put("sheets", [(edition, student, json.dumps(row)) for student, row in rows])

    def editions(self, after: int = 0) -> list[tuple[int, str, Any]]:
        rows = self._rows("SELECT * FROM sheets WHERE edition > ? ORDER BY edition", after)
        return [(edition, student, json.loads(row)) for edition, student, row in rows]

    def records(self) -> Records:
        """All that marks depend on, at one moment. It is the same object until they change."""
        with self.transaction(writing=False):
            stamps = dict(self._rows("SELECT * FROM stamps"))
            loaders: dict[str, Callable[[], Any]] = {
                "assignment": lambda: Assignment.from_json(self.fact("assignment")),
                "submissions": self._submissions,
                "results": self._results,
                "decisions": self._all_decisions,
                "roster": lambda: self.fact("roster", {}),
                "enrolment": lambda: self.fact("enrolment", {}),
                "canvas_numbers": lambda: self.fact("canvas_numbers", {}),
                "times": lambda: self.fact("times"),
            }
            parts = {p: self._cached(p, stamps.get(p), load) for p, load in loaders.items()}
            stamp = [stamps.get(part) for part in loaders]
            records: Records = self._cached("records", stamp, lambda: Records(**parts))
            return records

    def _cached(self, part: str, stamp: Any, load: Callable[[], Any]) -> Any:
        if part not in self._cache or self._cache[part][0] != stamp:
            self._cache[part] = stamp, load()
        return self._cache[part][1]

    def _submissions(self) -> dict[int, Submission]:
        rows = self._rows("SELECT * FROM submissions ORDER BY number")
        return {number: Submission(**json.loads(text)) for number, text in rows}

    def _results(self) -> dict[tuple[int, str], Marked]:
        results = {}
        for number, student, text in self._rows("SELECT * FROM results"):
            with contextlib.suppress(ValueError):  # a result can always be computed again
                results[number, student] = Marked.from_json(json.loads(text))
        return results

    def _all_decisions(self) -> list[Decision]:
        known = self._decisions[-1].number if self._decisions else 0
        rows = self._rows("SELECT * FROM decisions WHERE number > ? ORDER BY number", known)
        self._decisions = self._decisions + [
            Decision(
                **json.loads(change), number=number, action=action, who=who, at=at, place=place
            )
            for number, action, who, at, place, change in rows
        ]
        return self._decisions
