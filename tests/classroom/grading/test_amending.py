"""A faulty key, found after the homework has gone out."""

import shutil

import pytest
from classes import PROOF, PROSE, SLOPE, Class, Work, outline
from course import add_documented_exercise, edit, estimand, small_course

from estimand.classroom.grading import MarksFolder
from estimand.classroom.marks import Change
from estimand.classroom.setting import Assignment
from estimand.files import code_cell
from estimand.practice import Course

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]
RIGHT, FAULTY = "np.exp(-typo_rate)", "np.exp(-typo_rate) / 3"


@pytest.fixture
def course(tmp_path, monkeypatch):
    root = small_course(tmp_path / "course")
    add_documented_exercise(root)
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def group(course):
    """The key and its solution are wrong for clean_page. ana is right, and ben agrees with them."""
    edit(
        course / "solutions/estimators/typos.py",
        "return exp(-typo_rate)",
        "return exp(-typo_rate) / 3",
    )
    edit(course / "solutions/estimators/typos.md", RIGHT, FAULTY)
    estimand("assign", "hw", "typos", SLOPE, PROOF)
    add_documented_exercise(course)
    group = Class(course / "hw", course)
    passed = {
        "output_type": "execute_result",
        "data": {"text/markdown": "- ✓ `clean_page`: Right."},
    }
    group.hand_in("ana", group.work("ana").change(FAULTY, RIGHT).then(PROSE))
    group.hand_in("ben", group.work("ben").then(code_cell("1") | {"outputs": [passed]}))
    assert outline(group.grade()) == {"ana": ("review", "3"), "ben": ("graded", "4")}
    return group


def test_a_handout_that_asked_for_a_function_still_marks_once_it_is_a_formula(course):
    add_slope_of_two_points(course, "{kind: function, arguments: [x, y]}")
    estimand("assign", "old", "two-points")
    add_slope_of_two_points(course, "{kind: formula, variables: {x: [1.0, 5.0], y: [1.0, 5.0]}}")
    estimand("assign", "new", "two-points")
    answers = {"ana": "lambda x, y: y / x", "ben": '"x⁻¹ y"', "cy": '"x/y <x>"'}
    for name, totals in [("old", "100"), ("new", "110")]:
        (course / f"{name}-class").mkdir()
        group = Class(course / name, course / f"{name}-class")
        for student, answer in answers.items():
            group.hand_in(student, group.work(student, solved=False).then(f"ratio = {answer}"))
        assert "".join(row["total"] for row in group.grade().values()) == totals
    assert "x⁻¹ y" in group.feedback("ben")
    assert "x/y ▸&lt;x&gt;" in group.feedback("cy") and "<x>" not in group.feedback("cy")
    assert "two-points now asks for a formula" in estimand("amend", "old")


def add_slope_of_two_points(course, settings):
    files = {
        "exercises/estimators/two-points.md": "---\ntitle: Two points\ndifficulty: core\n"
        f"skills: [derivation]\ndata: none\nanswers:\n  ratio: {settings}\n---\n"
        "A line.\n\n## ratio\nIts slope?\n\n## Hints\n1. Divide.\n",
        "solutions/estimators/two-points.md": "So.\n\n```python\nratio = lambda x, y: y / x\n```\n",
        "solutions/estimators/two-points.py": "from estimand.practice import mistake\n"
        "def ratio(): return lambda x, y: y / x\n"
        "def ratio_inputs(): return [(1, 2), (2, 5), (3, 1), (4, 9)]\n"
        "@mistake(ratio, 'Upside down.')\ndef flipped(): return lambda x, y: x / y\n",
    }
    for name, text in files.items():
        (course / name).write_text(text, encoding="utf-8")


def test_a_corrected_key_keeps_numbers_and_decisions_and_says_who_changed(group):
    group.edit("ana", {PROOF: "2", SLOPE: "1"})
    shutil.rmtree(group.submissions)
    said = estimand("amend", "hw")
    assert "there is a new key for clean_page" in said and "Ran 0 notebooks" in said
    assert "ana: 4 to 5" in said and "ben: 4 to 3" in said
    assert outline(group.rows()) == {"ana": ("graded", "5"), "ben": ("graded", "3")}
    assert "was corrected" in group.feedback("ben")
    amended = Assignment.load(group.homework)
    assert amended.packed == group.assignment.packed
    for before, after in zip(group.assignment.sheets, amended.sheets, strict=True):
        assert [(d.numbers, d.forms) for d in before.draws] == [
            (d.numbers, d.forms) for d in after.draws
        ]
    assert "No key differs" in estimand("amend", "hw")


def test_a_mark_given_by_hand_stands_but_is_queried_if_the_new_key_gives_more(group):
    group.edit("ana", {"typos": "1.5", PROOF: "0"})
    estimand("amend", "hw")
    row = group.rows()["ana"]
    assert (row["typos"], row["status"]) == ("1.5", "review") and "now gives 2" in row["note"]


def test_credit_reaches_late_work_and_can_be_taken_back(group):
    assert "ana: 3 to 7" in estimand("amend", "hw", "--credit", "clean_page", PROOF)
    group.hand_in("cai", group.work("cai", solved=False))
    assert outline(group.grade()) == {
        "ana": ("graded", "7"),
        "ben": ("graded", "7"),
        "cai": ("graded", "4"),
    }
    assert "Everyone gets the marks" in group.feedback("ana")
    assert "cai: 4 to 3" in estimand("amend", "hw", "--no-credit", "clean_page")
    assert "They are: typo_rate" in estimand("amend", "hw", "--credit", "typo", status=1)


def test_marks_that_amend_could_not_reach_are_never_uploaded_stale(group):
    moved = group.out.rename(group.folder / "moved")
    assert "No marks are known" in estimand("amend", "hw")
    moved.rename(group.out)
    assert group.uploaded("ben") == {}
    assert outline(group.grade())["ben"] == ("graded", "3")


def test_a_copy_is_left_alone_until_it_is_opened_and_never_goes_back(group, tmp_path):
    archive = shutil.copytree(group.out, tmp_path / "far" / "archive")
    old_keys = shutil.copytree(group.homework, tmp_path / "old" / "hw")
    assert "archive" not in estimand("amend", "hw", "--credit", PROOF)
    assert "has been amended" in estimand("term", archive, "--out", tmp_path / "term.csv")
    assert "ben,,graded,100" in (tmp_path / "term.csv").read_text(encoding="utf-8")
    assert "lacks" in estimand("grade", old_keys, "--out", archive, status=1)
    shutil.rmtree(group.homework)
    assert "was not found" in estimand("term", archive, "--out", tmp_path / "term.csv")


def test_a_tick_that_made_up_for_a_part_is_queried_when_that_is_credited(group):
    with MarksFolder.opened(group.out) as folder:
        item = Change("rubric", {"text": "Ambiguous.", "worth": 0.5}, "typos/1")
        tick = folder.marks()["ana"].change("mark", {"ticks": ["1"], "marker": 1}, "typos")
        folder.store.decide("Tom", "the desk", [item, tick])
    estimand("amend", "hw", "--credit", "clean_page")
    assert "the marker now gives 2" in group.rows()["ana"]["note"]


def test_a_function_that_needs_other_inputs_is_run_again(group, course):
    edit(
        course / f"exercises/estimators/{SLOPE}.md",
        "kind: function",
        "kind: function, up_to: constant",
    )
    assert "Ran 2 notebooks" in estimand("amend", "hw")
    assert [row[SLOPE] for row in group.rows().values()] == ["2", "2"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (
            "exercises/estimators/typos.md",
            "kind: number",
            "points: 5, kind: number",
            "other answers",
        ),
        ("solutions/estimators/typos.md", RIGHT, FAULTY, "disagrees with the key"),
    ],
)
def test_a_change_that_does_not_fit_amends_nothing(group, course, file, old, new, cause):
    edit(course / file, old, new)
    assert cause in estimand("amend", "hw", status=1)
    assert Assignment.load(group.homework) == group.assignment


def test_a_comment_in_a_key_leaves_self_checks_whole(course, monkeypatch):
    estimand("assign", "hw", "typos")
    monkeypatch.setattr(Course, "packaged", lambda: Course.at(course))
    names, key = {}, course / "solutions/estimators/typos.py"
    for cell in Work(Assignment.load(course / "hw"), "ana").cells:
        exec(cell, names)
    edit(
        key,
        "    return exp(-typo_rate)",
        '    """Poisson."""\n\n    return exp( -typo_rate )  # at 0',
    )
    assert "**Full check.** 2 of 2" in repr(names["homework"].check("typos"))
    edit(key, "exp( -typo_rate )", "exp(-2 * typo_rate)")
    assert "**Form only.**" in repr(names["homework"].check("typos"))
