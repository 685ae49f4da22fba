"""Building, on a small course: what is rebuilt, what is left out, and what is refused."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from course import (
    COURSE,
    ROOT,
    SECRET,
    add_documented_exercise,
    add_secret_exercise,
    everything_published,
    fenced_blocks,
    small_course,
)

from estimand.book import write_notebooks
from estimand.book._rendering import render_page
from estimand.cli import main
from estimand.practice import Course, CourseError


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_a_rebuild_is_never_stale_and_never_leaks(tmp_path, monkeypatch):
    uses_library = "# Mean\n\n```{code-cell} python\nfrom estimand import Beta\n```\n\n"
    uses_library += "It is {eval}`Beta(1, 3).mean()`.\n"
    tails = fenced_blocks("docs/adding-an-explorer.md")[0].content
    root = small_course(tmp_path / "course", mean=uses_library, tails=tails)
    site = root / "_build/html"
    add_secret_exercise(root)
    shutil.copytree(ROOT / "src", tmp_path / "src")
    (tmp_path / "src/estimand/_packaged").symlink_to(ROOT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    edit(root / "solutions/estimators/twice-the-range.md", "Hence", "Quokkaword quokkaword. Hence")

    def published_with(text):
        return [name for name, content in everything_published(site) if text in content]

    subprocess.run(
        [
            sys.executable,
            "-c",
            "from jupyter_book.cli.main import main; main()",
            "build",
            "-W",
            root,
        ],
        check=True,
    )
    assert "It is 0.25." in (site / "chapters/mean.html").read_text(encoding="utf-8")
    assert published_with("quokkaword")
    assert not published_with(SECRET)

    edit(
        tmp_path / "src/estimand/stats/distributions/_families.py",
        "return a / (a + b)\n",
        "return b / (a + b)\n",
    )
    edit(root / "exercises/estimators/enough-waits.md", "Call the", "Dub the")
    edit(root / "_config.yml", 'url: ""', "url: https://github.com/some-owner/some-course.git")
    subprocess.run([sys.executable, "-m", "estimand", "build", root], check=True)
    page = (site / "chapters/mean.html").read_text(encoding="utf-8")
    assert "It is 0.75." in page
    assert "github/some-owner/some-course/blob/gh-pages/notebooks/chapters/mean.ipynb" in page
    assert "mybinder.org/v2/gh/some-owner/some-course/HEAD" in (site / "index.html").read_text(
        "utf-8"
    )
    notebook = (site / "notebooks/chapters/mean.ipynb").read_text(encoding="utf-8")
    assert "git+https://github.com/some-owner/some-course" in notebook
    assert not published_with("Call the\nestimate")

    subprocess.run([sys.executable, "-m", "estimand", "build", root, "--no-solutions"], check=True)
    assert not published_with("quokkaword") + published_with(SECRET) + published_with("solutions/")


def test_a_warning_fails_the_build(tmp_path):
    root = small_course(tmp_path, broken="# Broken\n\nSee [this](nowhere.md).\n")
    result = CliRunner().invoke(main, ["build", str(root)])
    assert result.exit_code == 1 and "nowhere" in result.output


QUESTION, KEY, WORKED = (
    "exercises/estimators/typos.md",
    "solutions/estimators/typos.py",
    "solutions/estimators/typos.md",
)


def render_exercises(root):
    return [
        render_page(Course(root), f"{top}/estimators/index", True)
        for top in ("exercises", "solutions")
    ]


@pytest.fixture
def with_example(tmp_path):
    small_course(tmp_path)
    for path in tmp_path.glob("*/estimators/*-*"):
        path.unlink()
    add_documented_exercise(tmp_path)
    return tmp_path


def test_the_manuals_exercise_builds_and_passes_the_tests(with_example):
    questions, solutions = render_exercises(with_example)
    assert "finds 52 typos" in questions.markdown and "here it is 1.30" in solutions.markdown
    (with_example / "tests").mkdir()
    for name in ("pyproject.toml", "tests/course.py"):
        shutil.copy(ROOT / name, with_example / name)
    shutil.copytree(ROOT / "tests/exercises", with_example / "tests/exercises")
    command = [sys.executable, "-m", "pytest", "tests/exercises", "-k", "typos"]
    subprocess.run(command, cwd=with_example, check=True)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (QUESTION, "difficulty: warm-up", "difficulty: easy", "choose from warm-up"),
        (QUESTION, "data: made-up\n", "", "lacks data"),
        (QUESTION, "kind: number, digits: 3", "kind: number", "one of digits"),
        (QUESTION, "skills: [calculation]", "skills: [calculation", "Error"),
        (QUESTION, "## Hints", "## Tips", "no section `## Hints`"),
        (QUESTION, "<<pages>>", "<<page>>", "<<page>> cannot be filled"),
        (KEY, "def clean_page", "def cleanpage", "clean_page"),
        (KEY, "return pages / typos", "return typos / pages + 0.001", "too close to the key"),
        (KEY, "return typos / pages", "return None", "does not give a number"),
        (KEY, '"pages": rng', '"page": rng', "same names as NUMBERS"),
        (WORKED, "np.exp(-typo_rate)", "0.5", "disagrees with the key"),
    ],
)
def test_a_malformed_exercise_names_its_file_and_the_cause(with_example, file, old, new, cause):
    edit(with_example / file, old, new)
    with pytest.raises(CourseError, match=f"(?s){re.escape(str(with_example / file))}: .*{cause}"):
        render_exercises(with_example)


def test_answers_may_not_share_a_name(with_example):
    shutil.copy(with_example / QUESTION, with_example / "exercises/estimators/more-typos.md")
    with pytest.raises(CourseError, match="the name typo_rate is taken"):
        render_exercises(with_example)


def test_a_private_page_cannot_be_listed(with_example):
    edit(with_example / "_toc.yml", "chapters/estimators", "private/exercises/notes")
    with pytest.raises(CourseError, match="never published"):
        Course(with_example).pages  # noqa: B018


def test_notebooks_are_refreshed_unless_they_were_changed(with_example):
    folder = with_example / "notebooks"
    write_notebooks(Course(with_example), folder)
    mine, untouched = folder / "exercises/estimators.ipynb", folder / "chapters/estimators.ipynb"
    edit(mine, "typo_rate = ...", "typo_rate = 1.3")
    edit(with_example / "chapters/estimators.md", "Estimators", "Estimators, revised")
    assert write_notebooks(Course(with_example), folder)[1] == [mine]
    assert "typo_rate = 1.3" in mine.read_text("utf-8") and "revised" in untouched.read_text(
        "utf-8"
    )


def test_the_list_of_exercises():
    rows = json.loads(CliRunner().invoke(main, ["list", "--json"]).output)
    assert {"id", "chapter", "title", "points", "difficulty"} <= rows[0].keys()
    assert sum(not row["written"] for row in rows) >= 112
    assert (
        list(dict.fromkeys(row["chapter"] for row in rows if not row["private"])) == COURSE.chapters
    )


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "index.md").write_text("mine")
    assert CliRunner().invoke(main, ["init", str(tmp_path)]).exit_code == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
