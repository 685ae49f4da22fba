"""What the first release stored and what its `init` gave, through the names that users hold.

The files in format-1/ were written once, by that release, and are never to be regenerated.
`copy/` is its `init`, cut down to one chapter, with an exercise and an explorer from its manual.
`term/` is a made-up Canvas class, marked twice and edited after each run. Its second zip is lost.
"""

import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from classes import Class
from course import COURSE, estimand

from estimand.practice import Course

FROZEN = Path(__file__).parent / "format-1"
NAMES = json.loads((FROZEN / "names.json").read_bytes())


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(FROZEN, tmp_path / "stored"))


def run_notebook(path):
    names = {}
    for cell in json.loads(path.read_bytes())["cells"]:
        exec("".join(cell["source"]) if cell["cell_type"] == "code" else "", names)
    return names


def test_an_assignment_and_its_marks_still_open(stored):
    (stored / "submissions").rename(stored / "handed-in")
    group = Class(stored / "hw", stored)
    rows = group.grade(stored / "handed-in")
    assert {student: row["total"] for student, row in rows.items()} == {"ana": "5", "ben": "4"}
    assert (group.outcome.newly_marked, rows["ana"]["note"]) == (0, "typed by the instructor")
    shutil.rmtree(group.out)
    assert group.grade(stored / "handed-in")["ben"] == rows["ben"]
    draw = group.assignment.draw(group.assignment.sheets[0], "ana")
    heights = run_notebook(stored / "handed-in/ana.ipynb")["heights"]
    assert heights.tolist() == draw.numbers["heights"]


def test_typed_marks_and_notes_migrate_whole(stored):
    group = Class(stored / "term/hw", stored / "term")
    typed = group.rows()
    rows = group.grade(stored / "term/first.zip")
    for student, row in typed.items():
        kept = [name for name in row if name not in ("status", "note")]
        assert [rows[student][name] for name in kept] == [row[name] for name in kept]
    assert [student for student, row in rows.items() if row["status"] != "graded"] == ["s3"]
    assert "after you edited" in rows["s3"]["note"] and "2 files came" in rows["s3"]["note"]
    assert rows["s1"]["note"] == "A neat proof." and "sent by email" in rows["s5"]["note"]
    assert (group.grade(), group.outcome.newly_marked) == (rows, 0)
    group.edit("s3", status="graded")
    assert group.uploaded("s1", "s2", "s3", "s4") == {
        "s1": "4.5",
        "s2": "3.6",
        "s3": "2",
        "s4": "0",
    }
    # A corrected key or a credit reaches even the work whose file is lost.
    assert "s3 Cai Wei: 2 to 3" in estimand("amend", group.homework, "--credit", "jam_estimator")


@pytest.mark.parametrize("assignment_at_hand", [True, False])
def test_marks_are_exported_before_they_are_marked_again(stored, assignment_at_hand):
    group = Class(stored / "term/hw", stored / "term")
    if not assignment_at_hand:
        shutil.rmtree(group.homework)
    assert group.uploaded("s1", "x", "s3", "s4", "y", "s6") == {"s1": "4.5", "s4": "0", "s6": "4"}


def test_a_record_that_a_power_cut_emptied_is_computed_again(stored):
    (stored / "submissions").rename(stored / "handed-in")
    for record in (stored / "out/.marker/runs").iterdir():
        record.write_bytes(b"")
    group = Class(stored / "hw", stored)
    assert [row["total"] for row in group.grade(stored / "handed-in").values()] == ["5", "4"]


def test_a_handout_still_finds_its_key_in_the_course_that_set_it(monkeypatch):
    monkeypatch.setattr(Course, "packaged", lambda: Course.at(FROZEN / "copy"))
    homework = run_notebook(FROZEN / "submissions/ben.ipynb")["homework"]
    assert repr(homework.check("summarise-by-hand")).startswith("**Full check.** 2 of 3")


def test_a_downloaded_set_of_exercises_still_checks():
    names = run_notebook(FROZEN / "notebooks/exercises/estimators.ipynb")
    names |= {"typo_rate": 40 / 52, "clean_page": 0.463}
    said = repr(names["practice"].check("typos"))
    assert "pages for each typo" in said and "given your earlier answer" in said


def test_a_folder_of_notebooks_is_refreshed_and_keeps_what_was_changed(stored, monkeypatch):
    monkeypatch.chdir(stored / "copy")
    untouched, mine = (stored / "notebooks" / n for n in ("index", "exercises/estimators"))
    untouched, mine = untouched.with_suffix(".ipynb"), mine.with_suffix(".ipynb")
    mine.write_bytes(mine.read_bytes().replace(b"typo_rate = ...", b"typo_rate = 1.3"))
    Path("index.md").write_text("# A new title\n")
    assert f"Kept your changed {mine}" in estimand("notebooks", stored / "notebooks")
    assert b"A new title" in untouched.read_bytes() and b"typo_rate = 1.3" in mine.read_bytes()


@pytest.mark.slow
def test_a_copy_still_builds_sets_homework_and_marks_it(stored, monkeypatch):
    monkeypatch.chdir(stored / "copy")
    command = [sys.executable, "-m", "estimand", "build"]
    said = subprocess.run(command, check=True, capture_output=True, text=True)
    assert len((said.stdout + said.stderr).splitlines()) == 1, "it had something to remark on"
    for page, words in [
        ("chapters/estimators", "That gives 10.2 minutes"),
        ("chapters/tails", "15.9% of readings exceed 1."),
        ("exercises/estimators/index", "finds 52 typos"),
        ("solutions/estimators/index", "here it is 1.30"),
    ]:
        assert words in Path(f"_build/html/{page}.html").read_text(encoding="utf-8")
    estimand("assign", "hw", "typos")
    estimand("solve", "hw", "ana", "--out", "in")
    estimand("grade", "hw", "in", "--out", "out", "--no-isolation", "--jobs", "1")
    assert "ana,,graded,2,2" in Path("out/marks.csv").read_text(encoding="utf-8")


def test_addresses_ids_and_answer_names_stay():
    """Bookmarks, `estimand.solved.ID` and students' notebooks hold these."""
    assert set(NAMES["pages"]) <= set(COURSE.pages)
    now = {e.id: {part.name for part in e.question.parts} for e in COURSE.exercises}
    assert not [old for old, names in NAMES["exercises"].items() if not set(names) <= now[old]]


@pytest.mark.parametrize("module", NAMES["exports"])
def test_exported_names_stay(module):
    exported = importlib.import_module(module)
    assert {name for name in exported.__all__ if hasattr(exported, name)} >= set(
        NAMES["exports"][module]
    )
