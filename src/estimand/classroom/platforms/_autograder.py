"""The program that a Gradescope autograder runs."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from estimand.classroom.identity import gather, loose
from estimand.classroom.marks import DOUBT, SavedResults, grade
from estimand.classroom.setting import Assignment
from estimand.files import write_whole


def results(root: Path, *, isolated: bool) -> dict[str, Any]:
    folder = root / "source" / "assignment"
    assignment = Assignment.load(folder)
    with tempfile.TemporaryDirectory() as out:
        outcome = grade(folder, root / "submission", Path(out), isolated=isolated, jobs=1)
        if outcome.failures:  # with no results, Gradescope reports a fault and records no score
            sys.exit(f"The marker failed. {outcome.failures[0]}")
        records = SavedResults(Path(out), assignment.code)
        notebooks = [entry for entry in records.entries if entry.marked]
        if len(notebooks) != 1:
            causes = [
                f"{entry.name}: {entry.unreadable}" for entry in records.entries if entry.unreadable
            ]
            advice = "Nothing was marked. Please submit again, with exactly one notebook."
            return {"score": 0, "output": "\n".join([advice, *causes]), "tests": []}
        marked = records.get(notebooks[0].marked)
    doubts = [*gather(notebooks, None)[0].doubts, *marked.doubts]
    metadata = root / "submission_metadata.json"
    users = json.loads(metadata.read_bytes()).get("users", []) if metadata.exists() else []
    known = {
        loose(str(u[key]).partition("@")[0])
        for u in users
        for key in ("sid", "email")
        if u.get(key)
    }
    if known and notebooks[0].ids and loose(notebooks[0].ids[-1].partition("@")[0]) not in known:
        doubts.append(f"the ID {notebooks[0].ids[-1]} is not the one that Gradescope has for you")
    tests = [
        {
            "name": f"{sheet.question.title}: {part.name}",
            "score": marked.parts[part.name]["points"],
            "max_score": part.points,
            "status": "passed" if marked.parts[part.name]["points"] else "failed",
            "output": marked.parts[part.name]["message"],
            # Or resubmitting would reveal what the notebook's own check withholds.
            "visibility": "visible"
            if sheet.question.id in assignment.checkable
            else "after_published",
        }
        for sheet in assignment.sheets
        for part in sheet.question.parts
        if not sheet.question.written
    ]
    notes = [f"{DOUBT}{doubt}." for doubt in doubts] + marked.errors
    notes += ["Written answers are marked by hand."] * any(
        s.question.written for s in assignment.sheets
    )
    return {
        "score": sum(test["score"] for test in tests),
        "output": "\n".join(notes),
        "tests": tests,
    }


if __name__ == "__main__":
    found = results(Path(sys.argv[1]), isolated="--no-isolation" not in sys.argv)
    write_whole(Path(sys.argv[1], "results", "results.json"), json.dumps(found, indent=1).encode())
