"""Marks a whole class, on all cores, remembering each result as it comes."""

import hashlib
import queue
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from estimand.classroom.identity import (
    Entry,
    File,
    Roster,
    UnreadableError,
    canonical,
    gather,
    open_files,
    parse_notebook,
    read_roster,
)
from estimand.classroom.limits import Limits
from estimand.classroom.running import Nursery, mark
from estimand.classroom.setting import Assignment
from estimand.classroom.storage import ClassroomError
from estimand.files import CourseError, cores, keep_out_of_git
from estimand.practice import Course

from ._feedback import write_pages
from ._rows import Row, automatic_row
from ._saved_results import FOLDER, SavedResults
from ._typed_edits import TypedEdits


@dataclass(frozen=True)
class Outcome:
    rows: list[Row]
    newly_marked: int
    failures: list[str]


def grade(
    folder: Path,
    source: Path,
    out: Path,
    *,
    roster: Path | None = None,
    limits: Limits = Limits(),  # noqa: B008 (it is immutable)
    isolated: bool = True,
    jobs: int | None = None,
) -> Outcome:
    folder, source, out = folder.resolve(), source.resolve(), out.resolve()
    assignment = Assignment.load(folder)
    exercises = [sheet.question.id for sheet in assignment.sheets]
    records, ledger = SavedResults(out, assignment.code), TypedEdits(out / "marks.csv")
    if ledger.marks.exists() and not (out / FOLDER).exists():
        raise ClassroomError(f"{ledger.marks} was not written here by grade. Choose another --out.")
    ledger.read(exercises)  # a fault in it is better found before the marking than after
    records.roster = read_roster(roster) if roster else records.roster
    ours = [out, ledger.marks, out / "feedback", out / "report.html", folder]
    ours += [folder / "private", folder / "handout", *([roster.resolve()] if roster else [])]
    with open_files(source, limits, ours) as files:
        keep_out_of_git(out, "/marks.csv", "/report.html", "/feedback/", f"/{FOLDER}/")
        records.save()
        batch = _Batch(assignment, records, limits)
        entries = batch.run(files, isolated, [*ours, source, *_solutions()], jobs or cores())
    records.replace_source(source, entries)
    students = gather(records.entries, records.roster)
    automatic = [
        automatic_row(
            assignment, s, records.get(s.entry.marked) if s.entry and s.entry.marked else None
        )
        for s in students
    ]
    rows = ledger.write(students, automatic, exercises)
    write_pages(assignment, students, rows, records, out)
    failures = [f"{entry.name}: {entry.failure}" for entry in entries if entry.failure]
    return Outcome(rows, len(batch.fresh), failures)


def _solutions() -> list[Path]:
    try:
        return [Course.find().root / name for name in ("solutions", "private")]
    except CourseError:  # an autograder carries no course
        return []


class _Batch:
    def __init__(self, assignment: Assignment, records: SavedResults, limits: Limits) -> None:
        self.assignment, self.records, self.limits = assignment, records, limits
        self.roster = Roster(records.roster or {})
        self.idle: queue.SimpleQueue[Nursery] = queue.SimpleQueue()
        self.fresh: list[str] = []

    def run(
        self, files: list[File], isolated: bool, secrets: Sequence[Path], jobs: int
    ) -> list[Entry]:
        stopping = threading.Event()
        nurseries = [Nursery(self.limits, isolated, secrets, stopping) for _ in range(jobs)]
        for nursery in nurseries:
            self.idle.put(nursery)
        workers = ThreadPoolExecutor(jobs)
        try:
            done = workers.map(self._enter, files)
            return list(tqdm(done, "Marking", len(files), unit="file", leave=False, delay=0.5))
        finally:
            stopping.set()
            workers.shutdown(cancel_futures=True)
            for nursery in nurseries:
                nursery.close()

    def _enter(self, file: File) -> Entry:
        entry, nursery = Entry(file.name, file.modified), self.idle.get()
        try:
            notebook = parse_notebook(file.read(self.limits))
            entry.ids = notebook.ids
            entry.other_assignment = notebook.code not in (None, self.assignment.code)
            student = notebook.ids[-1] if notebook.ids else self.roster.named_by(file.name) or ""
            name = hashlib.sha256(ascii([canonical(student), notebook.cells]).encode()).hexdigest()
            if not self.records.has(name, self.limits):
                marked = mark(self.assignment, student, notebook.cells, nursery)
                self.records.put(name, marked, self.limits)
                self.fresh.append(name)
            entry.marked, entry.numbers_for = name, student
        except UnreadableError as problem:
            entry.unreadable = str(problem)
        except ClassroomError:
            raise
        except Exception as error:  # ours, so it is neither a 0 nor remembered
            entry.failure = f"{type(error).__name__}: {error}"[:200]
        finally:
            self.idle.put(nursery)
        return entry
