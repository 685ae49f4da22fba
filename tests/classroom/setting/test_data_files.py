"""An exercise's own data file, from its folder to the page, the handout and the marker."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from classes import Class, Work, needs_linux
from course import add_documented_exercise, edit, estimand, everything_published, small_course
from pages_of import notebook_of

from estimand.classroom.setting import Assignment

# The exercise's rate is multiplied by the number in this file.
DATA = b"factor,note\r\n3,zebraword caf\xe9\r\n"
READ = 'np.loadtxt({}, delimiter=",", skiprows=1, usecols=0, encoding="latin-1")'
BY_NAME, BY_KEYS_FILE = '"factor.csv"', 'Path(__file__).resolve().parent / "factor.csv"'


def add_exercise(root, beside="exercises", opened=BY_NAME):
    question = add_documented_exercise(root)
    key, worked = (root / f"solutions/estimators/typos{suffix}" for suffix in (".py", ".md"))
    (root / beside / "estimators/factor.csv").write_bytes(DATA)
    edit(question, "answers:", "files: [factor.csv]\nanswers:")
    edit(key, "NUMBERS =", "import numpy as np\nfrom pathlib import Path\n\nNUMBERS =")
    edit(key, "return exp(-typo_rate)", f"return exp(-typo_rate) / {READ.format(opened)}")
    edit(key, "pmf(0, best.x)", "pmf(0, best.x) / 3")
    edit(worked, "np.exp(-typo_rate)", f"np.exp(-typo_rate) / {READ.format(BY_NAME)}")


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(small_course(tmp_path / "course"))
    return tmp_path / "course"


@pytest.fixture
def secret_homework(course, tmp_path, monkeypatch):
    """Set from a private exercise, in a course that has since gone."""
    add_exercise(course / "private", "solutions", BY_KEYS_FILE)
    estimand("assign", tmp_path / "hw", "typos")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(course)
    return tmp_path / "hw"


def run_all(cells):
    names = {}
    for code in cells:
        exec(code, names)
    return names


@pytest.mark.parametrize("beside", ["exercises", "solutions"])
@pytest.mark.parametrize("opened", [BY_NAME, BY_KEYS_FILE])
def test_a_key_opens_it_by_name_or_beside_itself(course, beside, opened):
    add_exercise(course, beside, opened)
    estimand("check", "typos")


def test_a_downloaded_set_brings_it_and_follows_a_slip_through(course, tmp_path, monkeypatch):
    add_exercise(course)
    notebook = notebook_of(course, "exercises/estimators/index")
    monkeypatch.chdir(tmp_path)
    names = run_all(cell.source for cell in notebook.cells if cell.cell_type == "code")
    assert Path("factor.csv").read_bytes() == DATA
    Path("factor.csv").unlink()
    names |= {"typo_rate": 2, "clean_page": 0.1353 / 3}
    assert "given your earlier answer" in repr(names["practice"].check("typos"))


def test_the_handout_brings_it_and_never_overwrites_another(secret_homework, capsys):
    cells = Work(Assignment.load(secret_homework), "ana", solved=False).cells
    run_all(cells)
    assert Path("factor.csv").read_bytes() == DATA and not capsys.readouterr().err
    Path("factor.csv").write_text("my own")
    run_all(cells)
    assert Path("factor.csv").read_text() == "my own" and "Rename it" in capsys.readouterr().err


def test_the_marker_has_it_afresh_for_each_student(secret_homework, tmp_path):
    group = Class(secret_homework, tmp_path)
    group.hand_in("ana", group.work("ana").then("open('factor.csv', 'w').write('spoilt')"))
    group.hand_in("ben", group.work("ben").change("typos / pages", "0.123"))
    group.hand_in("cai")
    rows = group.grade()
    assert [(row["status"], row["total"]) for row in rows.values()] == [
        ("graded", total) for total in "212"
    ]


@needs_linux
@pytest.mark.slow
def test_gradescope_has_it(secret_homework, tmp_path):
    estimand("export", "gradescope", secret_homework, "--out", "autograder.zip")
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall("root/source")
    estimand("solve", secret_homework, "ana", "--out", "root/submission")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "root/source/run_autograder"], env={"PATH": path}, check=True)
    assert json.loads(Path("root/results/results.json").read_bytes())["score"] == 2


@pytest.mark.slow
def test_the_page_offers_it_unless_the_exercise_is_private(course):
    site = course / "_build/html"
    add_exercise(course)
    estimand("build")
    link = "assets/exercises/estimators/index/data/factor.csv"
    assert f'"../../{link}" download' in (site / "exercises/estimators/index.html").read_text(
        "utf-8"
    )
    assert (site / link).read_bytes() == DATA
    for path in [*course.glob("*/estimators/typos.*"), *course.glob("*/estimators/factor.csv")]:
        path.unlink()
    add_exercise(course / "private")
    estimand("build")
    assert not [
        n for n, text in everything_published(site) if "zebraword" in text or "factor.csv" in n
    ]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(bytes(5_000_001)), "over 5 MB"),
        (lambda path: (path.unlink(), path.symlink_to(Path("_toc.yml").resolve())), "is a link"),
        (lambda path: shutil.copy(path, "solutions/estimators"), "beside both"),
    ],
)
def test_a_file_that_cannot_travel_is_refused(course, spoil, cause):
    add_exercise(course)
    spoil(course / "exercises/estimators/factor.csv")
    assert cause in estimand("check", "typos", status=1)


def test_two_exercises_share_a_files_name_only_with_its_contents(course):
    add_exercise(course)
    estimand("new", "exercise", "other", "--chapter", "exam", "--private")
    edit(course / "private/exercises/exam/other.md", "answers:", "files: factor.csv\nanswers:")
    (course / "private/exercises/exam/factor.csv").write_bytes(DATA)
    estimand("check", "other")
    (course / "private/exercises/exam/factor.csv").write_bytes(b"different")
    assert "factor.csv is taken" in estimand("check", "other", status=1)
