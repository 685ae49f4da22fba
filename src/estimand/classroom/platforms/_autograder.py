"""The program that a Gradescope autograder runs."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Any

from estimand.classroom.identity import Submission, canonical, describe, loose, open_files
from estimand.classroom.judging import mark
from estimand.classroom.limits import MEGABYTE, Limits
from estimand.classroom.marks import Mark, Records, class_marks
from estimand.classroom.outputs import DOUBT, plain_text
from estimand.classroom.running import Nurseries
from estimand.classroom.setting import Assignment
from estimand.files import write_whole

_OUR_OWN_MEGABYTES = 250
_MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
# Or Gradescope would read what a student typed as HTML.
_AS_TEXT = {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}


def results(root: Path, *, isolated: bool) -> dict[str, Any]:
    """If we fail, there are no results, and Gradescope reports a fault and records no score."""
    assignment, limits = Assignment.load(root / "source" / "assignment"), _limits()
    with open_files(root / "submission", limits) as files:
        found = [describe(file, limits, assignment.code) for file in files]
    notebooks = [(submission, notebook) for submission, _, notebook in found if notebook]
    if len(notebooks) != 1:
        causes = [f"{each.name}: {each.unreadable}" for each, _, _ in found if each.unreadable]
        advice = "Nothing was marked. Please submit again, with exactly one notebook."
        return {"score": 0, "output": "\n".join([advice, *causes]), "tests": [], **_AS_TEXT}
    ((submission, notebook),) = notebooks
    secrets = [root / "source" / "assignment", root / "submission"]
    with Nurseries(limits, secrets, isolated=isolated, count=1) as all_, all_.one() as nursery:
        result = mark(assignment, submission.worked_as, notebook, nursery)
    stored = {(submission.number, canonical(submission.worked_as)): result}
    records = Records(assignment, {submission.number: submission}, stored)
    (marked,) = class_marks(records).values()
    tests = [
        {
            "name": f"{sheet.question.title}: {part.name}",
            "score": (earned := result.earned(assignment, part)),
            "max_score": part.points,
            "status": "passed" if earned else "failed",
            "output": plain_text(answer.message) if answer.answer else answer.message,
            # Or resubmitting would reveal what the notebook's own check withholds.
            "visibility": "visible"
            if sheet.question.id in assignment.checkable
            else "after_published",
        }
        for sheet in assignment.sheets
        for part in sheet.question.parts
        if not sheet.question.written and (answer := result.parts[part.name])
    ]
    doubts = [*_doubts(marked, assignment), *_other_id(root, submission)]
    notes = [f"{DOUBT}{doubt}." for doubt in doubts] + result.errors
    if any(sheet.question.written for sheet in assignment.sheets):
        notes.append("Written answers are marked by hand.")
    score = sum(test["score"] for test in tests)  # type: ignore[misc]
    return {"score": score, "output": "\n".join(notes), "tests": tests, **_AS_TEXT}


def _limits() -> Limits:
    """A notebook must fail before the container runs out of memory and takes us with it."""
    megabytes = Limits.memory_mb
    for path in map(Path, _MEMORY_LIMITS):
        with contextlib.suppress(OSError, ValueError):
            megabytes = min(megabytes, int(path.read_text()) / MEGABYTE - _OUR_OWN_MEGABYTES)
    return Limits(memory_mb=max(megabytes, _OUR_OWN_MEGABYTES))


def _doubts(marked: Mark, assignment: Assignment) -> list[str]:
    """A doubt on an exercise tells that it lost marks, which may not yet be told."""
    told = ("", *assignment.checkable)
    return [
        text for text, doubts in marked.reasons.items() if all(d.exercise in told for d in doubts)
    ]


def _other_id(root: Path, submission: Submission) -> list[str]:
    metadata = root / "submission_metadata.json"
    users = json.loads(metadata.read_bytes()).get("users", []) if metadata.exists() else []
    ids = [str(user[key]) for user in users for key in ("sid", "email") if user.get(key)]
    known = {loose(each.partition("@")[0]) for each in ids}
    # Gradescope does not promise a sid, and an email address need not hold the ID.
    comparable = submission.claim and any(user.get("sid") for user in users)
    if comparable and loose(submission.claim.partition("@")[0]) not in known:
        return [f"the ID {submission.claim} is not the one that Gradescope has for you"]
    return []


if __name__ == "__main__":
    found = results(Path(sys.argv[1]), isolated="--no-isolation" not in sys.argv)
    write_whole(Path(sys.argv[1], "results", "results.json"), json.dumps(found, indent=1).encode())
