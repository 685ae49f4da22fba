import json

from course import COURSE, estimand


def test_the_list_of_exercises():
    rows = json.loads(estimand("list", "--json"))
    assert sum(not row["written"] for row in rows) >= 112
    public = [row["chapter"] for row in rows if not row["private"]]
    assert list(dict.fromkeys(public)) == COURSE.chapters
    (row,) = (row for row in rows if row["id"] == "twice-the-range")
    assert {"chapter", "title", "points", "difficulty"} <= row.keys()
    assert (row["kinds"], row["data"]) == (["number", "choice"], "made-up")
    assert "find-the-flaw" in row["skills"]


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "index.md").write_text("mine")
    estimand("init", tmp_path, status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_new_writes_nothing_outside_a_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "estimand init" in estimand("new", "chapter", "mine", status=1)
    assert not list(tmp_path.iterdir()) and not (COURSE.root / "chapters/mine.md").exists()
