"""Takes in the records of format 1, which were JSON files beside a marks.csv that held the edits.

Those files are left as they are. Format 1 kept no copy of a submission.
"""

import contextlib
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from estimand.classroom.identity import Index, Notebook, Submission, canonical, describe, open_files
from estimand.classroom.judging import Marked
from estimand.classroom.limits import Limits
from estimand.classroom.marks import (
    FOLDER,
    NO_FILE,
    UNKNOWN_FILE,
    Change,
    Store,
    class_marks,
    login,
)
from estimand.classroom.outputs import (
    MarksFile,
    Row,
    RowEdit,
    Shown,
    TypedSheet,
    changed_cells,
    decisions_in,
    is_summary,
    read_sheet,
)
from estimand.classroom.storage import ClassroomError, stored

_INDEX, _LEDGER = Path(FOLDER, "index.json"), Path(FOLDER, "ledger.json")
_OUR_SENTENCES = re.compile(r"(?=Check: |Written answer to mark\.)")
_OUTDATED = "Check: another file came after you edited this row. Your edits were kept."


def first_format_code(out: Path) -> str:
    return str(stored(out / _INDEX)["code"]) if (out / _INDEX).is_file() else ""


def migrate(out: Path, store: Store, sheet: MarksFile) -> None:
    index = stored(out / _INDEX)
    store.set_fact("roster", index["roster"] or {})
    entries = {
        (entry["name"], entry["marked"]): (download, source, entry)
        for download, (source, found) in enumerate(index["sources"].items(), start=1)
        for entry in found
    }
    submissions = [_submission(number, *each) for number, each in enumerate(entries.values(), 1)]
    store.put_submissions(submissions)
    results = [(s.number, s.worked_as, _result(out, s.work)) for s in submissions]
    store.put_results((number, student, each) for number, student, each in results if each)
    _take_in_edits(out, store, sheet, submissions)
    for source in index["sources"]:
        _copy_in(Path(source), store)


def _submission(number: int, download: int, source: str, entry: dict[str, Any]) -> Submission:
    path = "" if source.lower().endswith(".zip") else str(Path(source, entry["name"]))
    return Submission(
        entry["name"],
        entry["modified"],
        source if source.endswith(".ipynb") else path,
        work=entry["marked"] or f"unread {number}",
        ids=entry["ids"],
        worked_as=entry["numbers_for"] or "".join(entry["ids"][-1:]),
        other_assignment=entry["other_assignment"],
        unreadable=entry["unreadable"],
        number=number,
        first=number,
        arrived=download,
        last_seen=download,
    )


def _result(out: Path, run: str) -> Marked | None:
    try:
        record = stored(out / FOLDER / "runs" / f"{run}.json")["marked"]
    except (ClassroomError, OSError):  # it can be computed again
        return None
    # That marker let some lost answers pass in silence.
    lost = any(part["status"] in ("missing", "unreadable") for part in record["parts"].values())
    record["worth_retrying"] = record.pop("hit_a_limit") or lost
    return Marked.from_json(record)


def recognise(
    unheld: Iterable[Submission], new: Submission, notebook: Notebook | None
) -> Submission | None:
    """The submission of format 1 that this file is, now with what only the file can tell."""
    cells = [cell.source for cell in notebook.cells if cell.is_code] if notebook else []
    for old in unheld:
        run = hashlib.sha256(ascii([canonical(old.worked_as), cells]).encode()).hexdigest()
        never_run = old.work.startswith("unread") and old.unreadable == new.unreadable
        if old.name == new.name and new.digest and (old.work == run or never_run):
            return replace(old, digest=new.digest, typed=new.typed)
    return None


def _copy_in(source: Path, store: Store) -> None:
    records = store.records()
    unheld: dict[str, list[Submission]] = {}
    for each in records.submissions.values():
        unheld.setdefault(each.name, []).append(each)
    with contextlib.suppress(ClassroomError, OSError), open_files(source, Limits()) as files:
        for file in (file for file in files if file.name in unheld):
            new, content, notebook = describe(file, Limits(), records.assignment.code)
            if found := recognise(unheld[file.name], new, notebook):
                store.add_file(found.digest, content)
                store.put_submissions([found])


def _take_in_edits(out: Path, store: Store, file: MarksFile, submissions: list[Submission]) -> None:
    ledger = stored(out / _LEDGER)["versions"] if (out / _LEDGER).exists() else {}
    records, typed, sheet = store.records(), {}, None
    # Format 1 took a row of averages for a student.
    listed = {*records.roster, *(student.id for student in records.students)}
    ledger = {
        s: each for s, each in ledger.items() if s in listed or not is_summary(each[-1]["row"])
    }
    if file.path.exists() and file.path.stat().st_size:
        sheet = read_sheet(file.path, records.assignment.exercises, ledger)
        typed = sheet.by_student()
    marks = class_marks(records)
    index = Index((student, student) for student in marks)
    edits, edition = [], {}
    for student in ledger | typed:
        versions = ledger.get(student, [{"row": {}, "edits": {}, "run": "", "edited_on": ""}])
        cells, run = _edits(versions, sheet, typed.get(student))
        mark = marks.get(index.get(student) or "")
        shown = Shown.of(mark) if mark else Shown({})
        if student in typed:
            edition[mark.student.id if mark else student] = replace(shown, cells=typed[student])
        counted = mark.student.counted if mark else None
        if run != (counted.work if counted and not counted.unreadable else ""):
            ran = [s for s in submissions if s.work == run]
            number = ran[0].number if ran else UNKNOWN_FILE if run else NO_FILE
            shown = replace(shown, submission=number, doubts=[])
        notes = [v["row"].get("note", "") for v in versions if "note" not in v["edits"]]
        ours = [s.strip() for note in notes for s in _OUR_SENTENCES.split(note) if s.strip()]
        shown = replace(shown, sentences=[_OUTDATED, *ours])
        edits += [RowEdit(student, shown, cells)] * bool(cells)
    own_rows = sheet.own_rows if sheet else []
    changes = decisions_in(records, edits) + [Change("own rows", own_rows)] * bool(own_rows)
    store.decide(login(), "marks.csv", changes)
    file.adopt(edition, own_rows)


def _edits(versions: list[Any], sheet: TypedSheet | None, typed: Row | None) -> tuple[Row, str]:
    """All that was typed into one row, and the run that it was typed for, as format 1 saw them."""
    if not sheet or not typed:
        return versions[-1]["edits"], versions[-1]["edited_on"]

    def changes(version: Any) -> list[str]:
        return changed_cells(sheet, typed, version["row"])

    base = min(reversed(versions), key=lambda v: (len(changes(v)), "total" in changes(v)))
    edits = base["edits"] | {name: typed.get(name, "") for name in changes(base)}
    run = base["run"] if changes(base) else base["edited_on"]
    return {name: text for name, text in edits.items() if text}, run
