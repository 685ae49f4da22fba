"""`estimand new`."""

import subprocess

import pytest
from course import ROOT, edit, estimand, everything_published, small_course

from estimand.practice import Course


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(small_course(tmp_path))
    return tmp_path


@pytest.mark.slow
def test_what_is_written_builds_at_once(course):
    estimand("new", "chapter", "two-groups")
    estimand("new", "exercise", "first-go", "--chapter", "two-groups")
    estimand("new", "exercise", "no", "--chapter", "two-groups")
    estimand("new", "exercise", "midterm-one", "--chapter", "exam", "--private")
    assert "Tried 3 exercises" in estimand("check", "two-groups", "exam")
    assert estimand("build").startswith("The book is built")
    site = course / "_build/html"
    assert "0.7143" in (site / "chapters/two-groups.html").read_text(encoding="utf-8")
    assert "2. No<" in (site / "solutions/two-groups/index.html").read_text(encoding="utf-8")
    assert not [name for name, text in everything_published(site) if "midterm_one" in text]
    estimand("assign", "hw", "first-go", "midterm-one")


def test_a_private_exercise_stays_out_of_git(course):
    estimand("new", "exercise", "midterm-one", "--chapter", "exam", "--private")
    subprocess.run(["git", "init", "--quiet"], check=True)
    status = subprocess.check_output(["git", "status", "--porcelain", "-uall"], text=True)
    assert "_toc.yml" in status and "midterm" not in status


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_contents_keep_their_comments_and_gain_only_the_new_pages(course, newline):
    for top in ("chapters", "exercises", "solutions", "reference"):
        for path in (ROOT / top).glob("**/index.md" if top[0] in "es" else "*.md"):
            (copy := course / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
            copy.write_text("# Title\n")
    before = (ROOT / "_toc.yml").read_text().replace("shrinkage\n", "shrinkage  # last\n")
    (course / "_toc.yml").write_text(before, newline=newline)
    estimand("new", "chapter", "mine")
    estimand("new", "exercise", "first-go", "--chapter", "mine")
    for old, added in [
        ("shrinkage  # last\n", "      - file: chapters/mine\n"),
        ("exercises/shrinkage/index\n", "          - file: exercises/mine/index\n"),
        ("solutions/shrinkage/index\n", "          - file: solutions/mine/index\n"),
    ]:
        before = before.replace(old, old + added)
    assert (course / "_toc.yml").read_bytes() == before.replace("\n", newline).encode()


def test_a_new_chapter_follows_the_last_ones_sections(course):
    (course / "chapters/part.md").write_text("# Part\n")
    edit(
        course / "_toc.yml",
        "s/estimators\n",
        "s/estimators\n    sections:\n    - file: chapters/part\n",
    )
    estimand("new", "chapter", "mine")
    contents = Course.at(course).contents
    assert contents.under("chapters/estimators") == ["chapters/part"]
    assert contents.under("index")[:2] == ["chapters/estimators", "chapters/mine"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chapter estimators", "exists"),
        ("chapter ../up", "lower-case"),
        ("exercise My_Exercise --chapter estimators", "lower-case"),
        ("exercise index --chapter estimators", "name of a page"),
        ("exercise mine --chapter estimator", "Choose from estimators"),
        ("exercise mine --chapter ../up --private", "lower-case"),
        ("exercise enough-waits --chapter exam --private", "exists"),
    ],
)
def test_a_refusal_writes_nothing(course, arguments, cause):
    def files():
        return {path: path.read_bytes() for path in course.rglob("*") if path.is_file()}

    before = files()
    assert cause in estimand("new", *arguments.split(), status=1)
    assert files() == before
