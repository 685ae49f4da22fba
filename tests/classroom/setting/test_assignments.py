import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from classes import SEEDLINGS, SLOPE, Class, Work, needs_linux
from course import COURSE, add_documented_exercise, estimand, small_course

from estimand.classroom.identity import pick
from estimand.classroom.platforms import write_autograder
from estimand.classroom.setting import (
    Assignment,
    make_assignment,
    require_unused,
    write_assignment,
    write_solved,
)
from estimand.classroom.storage import ClassroomError
from estimand.practice import Course
from estimand.practice.notebook import unpack


def run(assignment, student, solved=True):
    names = {}
    for cell in Work(assignment, student, solved).cells:
        exec(cell, names)
    return names


def test_a_students_numbers_are_fixed_by_a_hash():
    # From sha256sum, so that no change here or in numpy can move a student's numbers.
    assert pick("abc", "typos", " S 123\u200b", 100) == int("6e8f4cd1eecde1dc", 16) % 100


def test_numbers_differ_between_students_and_assignments(homework):
    first = Assignment.load(homework)
    second = make_assignment(COURSE, [SEEDLINGS], "Homework 2")

    def numbers(assignment):
        return [str(assignment.draw(assignment.sheets[0], f"s{i}").numbers) for i in range(30)]

    assert len(set(numbers(first))) > 15
    assert sum(a == b for a, b in zip(numbers(first), numbers(second), strict=True)) < 3


def test_the_handout_holds_no_key(homework):
    assignment, (handout,) = Assignment.load(homework), (homework / "handout").iterdir()
    text = handout.read_text(encoding="utf-8")
    assert json.loads(text)["cells"][0]["source"][0].startswith('student_id = ""')
    assert assignment.packed in text and "heights.mean()" not in text
    for sheet in unpack(assignment.packed)["sheets"]:
        assert not sheet["follow_through_source"]
        assert not any(draw["rows"] or draw["reasons"] for draw in sheet["draws"])
    handed_out = unpack(assignment.packed)["sheets"][1]["draws"][0]["forms"]["origin_slope"]
    assert handed_out["calls"] != assignment.sheets[1].draws[0].forms["origin_slope"].calls


def test_the_self_check_is_full_on_public_exercises(homework):
    names = run(Assignment.load(homework), "ana")
    assert "**Full check.** 2 of 2" in repr(names["homework"].check(SLOPE))
    assert ", ".join(map(str, names["heights"])) in repr(names["homework"].question(SEEDLINGS))
    names["seedling_sd"] = names["heights"].std()
    assert "divides the squared deviations" in repr(names["homework"].check(SEEDLINGS))
    names["student_id"] = " "
    with pytest.raises(ValueError, match="Type your ID"):
        names["homework"].question(SEEDLINGS)


@pytest.mark.parametrize("why", ["turned down", "private", "not installed"])
def test_otherwise_it_checks_form_and_says_so(tmp_path, why):
    root = small_course(tmp_path)
    add_documented_exercise(root / "private" if why == "private" else root)
    chosen = SEEDLINGS if why == "turned down" else "typos"
    names = [chosen, "mean-is-least-squares"]
    assignment = make_assignment(Course.at(root), names, "Test", form_only=why == "turned down")
    names = run(assignment, "ana")
    right = repr(names["homework"].check(chosen))
    names |= {"typo_rate": 99, "seedling_mean": 99}
    assert right.startswith("**Form only.**") and repr(names["homework"].check(chosen)) == right
    names |= {"typo_rate": "x", "seedling_mean": "x"}
    assert "This is text" in repr(names["homework"].check(chosen))


def test_marks_do_not_depend_on_the_course(tmp_path):
    root = small_course(tmp_path / "course")
    add_documented_exercise(root / "private")
    assignment = make_assignment(Course.at(root), ["typos", "mean-is-least-squares"], "Test")
    write_assignment(assignment, tmp_path / "hw")
    shutil.rmtree(root)
    group = Class(tmp_path / "hw", tmp_path)
    group.hand_in("ana", group.work("ana").change("typos / pages", "0.123"))
    assert group.grade()["ana"]["typos"] == "1"


def test_a_chapter_means_its_autograded_exercises(tmp_path):
    root = small_course(tmp_path)
    add_documented_exercise(root / "private")
    chosen = make_assignment(Course.at(root), ["estimators"], "Test").solutions
    assert SEEDLINGS in chosen and not {"typos", "mean-is-least-squares"} & chosen.keys()
    with pytest.raises(ClassroomError, match="no exercise or chapter 'estimator'"):
        make_assignment(COURSE, ["estimator"], "Test")


def test_nothing_is_overwritten(homework, group):
    with pytest.raises(ClassroomError, match="already holds"):
        require_unused(homework)
    group.hand_in("ana", b"her own work")
    for student, cause in [("ana", "someone's work"), ("../ana", "name of a file")]:
        with pytest.raises(ClassroomError, match=cause):
            write_solved(group.assignment, [student], group.submissions)


def test_git_takes_no_keys_handout_solved_work_or_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "--quiet"], check=True)
    Path(".gitignore").write_text("mine.txt")
    for name in ("mine.txt", "notes.txt"):
        Path(name).touch()
    estimand("assign", "hw", SEEDLINGS)
    estimand("solve", "hw", "s[1]", "--out", "in")
    estimand("grade", "hw", "in", "--out", ".", "--no-isolation", "--jobs", "1")
    taken = subprocess.check_output(
        ["git", "ls-files", "--others", "--exclude-standard"], text=True
    )
    assert [name for name in taken.split() if ".gitignore" not in name] == ["notes.txt"]


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/assignment.json").write_text('{"format": 99}')
    with pytest.raises(ClassroomError, match="newer Estimand"):
        Assignment.load(tmp_path)


@needs_linux
def test_the_gradescope_autograder(group):
    root = group.folder / "autograder"
    write_autograder(group.homework, group.folder / "autograder.zip", isolated=True)
    with zipfile.ZipFile(group.folder / "autograder.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not any("solutions/" in name for name in archive.namelist())
    subprocess.run(["bash", "-n", root / "source/setup.sh"], check=True)
    shutil.copy(root / "source/run_autograder", root)
    (root / "submission").mkdir()
    peek = f"open('{root}/source/assignment/private/assignment.json')"
    work = group.work("ana").then("jam_estimator = 'a'", peek)
    (root / "submission/hw1.ipynb").write_bytes(bytes(work))
    (root / "submission_metadata.json").write_text('{"users": [{"sid": "ben"}]}')
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", root / "run_autograder"], env={"PATH": path}, cwd=root, check=True)
    results = json.loads((root / "results/results.json").read_bytes())
    assert results["score"] == 6
    assert results["output_format"] == results["test_output_format"] == "text"
    assert not [test for test in results["tests"] if "$" in test["output"]]
    assert "PermissionError" in results["output"] and "not the one" in results["output"]
    assert [test["score"] for test in results["tests"]] == [1, 1, 1, 2, 0, 1]
    assert set(results["tests"][4]) == {
        "name",
        "score",
        "max_score",
        "status",
        "output",
        "visibility",
    }
