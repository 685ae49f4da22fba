"""Deadlines, feedback going back, and the table at the end."""

import csv
import json
import os
import zipfile
from datetime import datetime

import nbformat
import pytest
from classes import PROOF, PROSE, WRONG_JAM, Class, outline
from course import estimand

from estimand.classroom.grading import MarksFolder
from estimand.classroom.storage import ClassroomError, read_time

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]
NAMES = {"s1": "Ana Ruiz", "s2": "Ben Okafor", "s3": "Cai Wei"}
DUE = ["--due", "2027-02-01 23:59", "--penalty", "10"]


def from_moodle(group, *students, extra="pass"):
    return group.download(
        {
            f"{NAMES[s]}_1{s[1]}_assignsubmission_file/hw.ipynb": group.work(s).then(extra)
            for s in students
        }
    )


def worksheet(group, *times):
    rows = [
        f'Participant 1{s[1]},{NAMES[s]},,10.00,"{t}"' for s, t in zip(NAMES, times, strict=True)
    ]
    header = "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)"
    (group.folder / "worksheet.csv").write_text("\n".join([header, *rows]))
    return group.folder / "worksheet.csv"


def test_moodles_times_a_penalty_and_an_extension(group):
    group.grade(from_moodle(group, *NAMES))
    times = ["Monday, 1 February 2027, 11:59 PM", "Tuesday, 2 February 2027, 12:00 AM"]
    sheet = worksheet(group, *times, "Monday, 8 February 2027, 9:00 AM")
    assert "s2 Ben Okafor: 1 day late" in estimand(
        "late", group.out, *DUE, "--most", 50, "--times", sheet
    )
    assert [row["total"] for row in group.rows().values()] == ["7", "6.3", "3.5"]
    assert (
        "The exercises come to 7. The work was 1 day late, which takes 10% off."
        in group.feedback("s2")
    )
    estimand("late", group.out, "--extend", "S3", "2027-02-06")
    upload, _ = group.export("moodle", sheet.read_text())
    assert [row[2] for row in upload.values()] == ["Grade", "7", "6.3", "5.6"]
    sheet = worksheet(group, *["Tuesday, 9 February 2027, 9:00 AM"] * 3)
    assert "s1 has handed in again" in estimand("late", group.out, "--times", sheet)
    assert group.rows()["s1"]["total"] == "7"
    assert "no time is known" in group.grade(from_moodle(group, "s1", extra="x = 1"))["s1"]["note"]


def test_canvas_says_late_but_not_how_late(group):
    names = {"s1": "ruizana_101", "s2": "okaforben_LATE_102"}
    group.grade(group.download({f"{n}_9{s[1]}_hw.ipynb": group.work(s) for s, n in names.items()}))
    estimand("late", group.out, "--penalty", 20)
    assert outline(group.rows()) == {"s1": ("graded", "7"), "s2": ("review", "5.6")}
    estimand("late", group.out, "--most", 20)
    assert outline(group.rows())["s2"] == ("graded", "5.6")
    group.grade(group.download({"ruizana_LATE_101_99_hw.ipynb": group.work("s1")}))
    assert outline(group.rows())["s1"] == ("graded", "7"), "the same work had come in time"
    estimand("late", group.out, "--extend", "s2", "2027-02-06")
    assert outline(group.rows())["s2"] == ("review", "7")


def test_a_files_date_is_never_taken_for_lateness(group):
    os.utime(group.hand_in("s1"), (0, datetime(2028, 1, 1).timestamp()))
    group.grade()
    assert "No time is known for s1" in estimand("late", group.out, *DUE)
    assert outline(group.rows()) == {"s1": ("graded", "7")}
    (group.folder / "times.csv").write_text("student,submitted\ns1,02/03/2027 10:00\n")
    said = estimand("late", group.out, "--times", group.folder / "times.csv", status=1)
    assert "row 2: '02/03/2027 10:00' could be more than one day" in said


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2027-02-03", (2027, 2, 3, 23, 59)),
        ("2027-02-03T05:00", (2027, 2, 3, 5, 0)),
        ("3 Feb 2027 5pm", (2027, 2, 3, 17, 0)),
        ("Wednesday, February 3, 2027, 12:05 AM", (2027, 2, 3, 0, 5)),
        ("23/02/2027 10:30", (2027, 2, 23, 10, 30)),
        ("3 Feb", None),
        ("23:59", None),
        ("Mittwoch, 3. Februar 2027, 10:00", None),
        ("2027-02-03 10:00+01:00", None),
    ],
)
def test_times(text, time):
    if time:
        assert read_time(text) == datetime(*time)
    else:
        with pytest.raises(ClassroomError):
            read_time(text)


def returned(group):
    said = estimand("export", "feedback", group.out, "--out", group.folder / "back.zip")
    with zipfile.ZipFile(group.folder / "back.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}, said


def test_feedback_for_canvas_is_a_notebook_named_for_the_upload(group):
    files = {
        "ruizana_LATE_101_9001_my hw_2.ipynb": group.work("s1").then(
            PROSE, "raise ValueError('<b>')"
        ),
        "okaforben_102_9002_hw.ipynb": group.work("s2").then(PROSE),
        "emailed.ipynb": group.work("s3"),
    }
    group.grade(group.download(files))
    with MarksFolder.opened(group.out) as folder:
        mark = folder.marks()["s1"]
        ticked = mark.change("mark", {"ticks": ["1"], "marker": None}, PROOF)
        folder.store.decide(
            "Tom", "the desk", [ticked, mark.change("comments", ["Why $c$?"], PROOF)]
        )
    found, said = returned(group)
    assert list(found) == ["ruizana_LATE_101_9001_feedback.ipynb"]
    assert "Not final: s2" in said and "Send feedback/s3.html yourself" in said
    nbformat.validate(notebook := json.loads(*found.values()))
    text = "\n".join("".join(cell["source"]) for cell in notebook["cells"])
    for words in (
        "8 of 10 points",
        "**+1** Expands the square",
        "Not shown:** Concludes",
        "> Why $c$?",
    ):
        assert words in text
    assert "<b>" not in text


def test_feedback_for_moodle_waits_until_its_senders_are_known_to_be_students(group):
    group.grade(from_moodle(group, "s1"))
    assert not returned(group)[0]
    group.export("moodle", worksheet(group, "-", "-", "-").read_text())
    assert returned(group)[0] == {
        "Ana Ruiz_11_assignsubmission_file_/feedback.html": group.feedback("s1")
    }


def test_the_terms_table(homework, tmp_path):
    work = {
        "hw1": {"007": "pass", "ben": WRONG_JAM, "cai": "pass"},
        "hw2": {"7": WRONG_JAM, "cai": PROSE},
        "exam": {"007": "origin_slope = 0", "ben": "origin_slope = 0", "cai": "pass"},
    }
    for name, students in work.items():
        (tmp_path / name).mkdir()
        group = Class(homework, tmp_path / name)
        for student, extra in students.items():
            group.hand_in(student, group.work(student).then(extra))
        group.grade()
    group.edit("cai", status="excused")
    outs, table = [tmp_path / name / "out" for name in work], tmp_path / "term.csv"

    def term(*options):
        estimand("term", *outs, "--out", table, *options)
        with table.open(encoding="utf-8-sig") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    rows = term()
    assert [(s, row["percent"], row["status"]) for s, row in rows.items()] == [
        ("007", "60", "graded"),
        ("ben", "36.67", "graded"),
        ("cai", "70", "review"),
    ]
    assert (rows["ben"]["note"], rows["cai"]["exam/out"]) == ("hw2/out: missing.", "EX")
    rows = term("--drop", 1, "--weight", outs[2], 3, "--keep", outs[2])
    assert [(row["percent"], row["dropped"]) for row in rows.values()][:2] == [
        ("55", "hw2/out"),
        ("52.5", "hw2/out"),
    ]
    assert "too few" in estimand("term", *outs, "--out", table, "--drop", 3, status=1)
    assert "new file" in estimand("term", *outs, "--out", outs[0] / "marks.csv", status=1)
