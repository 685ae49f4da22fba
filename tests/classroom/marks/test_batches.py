"""Downloads, reruns, and the instructor's own changes."""

import signal
import subprocess
import sys
import time
import zipfile
from functools import partial

import pytest
from classes import JAM, PROOF, SLOPE, needs_linux

from estimand.classroom.grading import _batch
from estimand.classroom.platforms import export
from estimand.classroom.storage import ClassroomError

pytestmark = pytest.mark.slow
PROSE = 'mean_proof = "Expand the square."'


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return path


def outline(rows):
    return {student: (row["status"], row["total"]) for student, row in rows.items()}


def test_a_canvas_download_is_marked_and_uploaded(group):
    download = zipped(
        group.folder / "submissions.zip",
        {
            "ruizana_101_9001_hw1.ipynb": group.work("s1"),
            "ruizana_101_9002_hw1.pdf": b"%PDF",
            "okaforben_LATE_102_9003_hw1-2.ipynb": group.work("s2").then("jam_estimator = 'a'"),
            "anon_103_9004_hw1.ipynb": group.work("s3"),
            "weicai_104_9005_hw1.ipynb": b"",
            "__MACOSX/._x.ipynb": b"litter",
            "../../escaped.ipynb": group.work("s5"),
        },
    )
    assert outline(group.grade(download)) == {
        "s1": ("graded", "7"),
        "s2": ("graded", "6"),
        "s3": ("graded", "7"),
        "s5": ("graded", "7"),
        "weicai-canvas-104": ("unreadable", ""),
    }
    assert not list(group.folder.parent.rglob("escaped.ipynb"))
    # With no SIS columns, only the numbers in the files' names tell who is who.
    book, upload = group.folder / "book.csv", group.folder / "upload.csv"
    book.write_text("Student,ID,Section,HW (7)\nA,101,x,\nB,102,x,\nC,103,x,\nD,104,x,\n")
    export("canvas", group.marks, book, upload, None)
    assert (
        upload.read_text()
        == "Student,ID,Section,HW (7)\nA,101,x,7\nB,102,x,6\nC,103,x,7\nD,104,x,\n"
    )


def test_a_moodle_download_names_each_sender(group):
    download = zipped(
        group.folder / "moodle.zip",
        {
            "Zoë Núñez_11_assignsubmission_file_/hw1.ipynb": group.work("0042"),
            "Ben Okafor_12_assignsubmission_file_hw1.ipynb": group.work("0042"),
            "Cai Wei_13_assignsubmission_file/hw1.ipynb": b"{",
        },
    )
    roster = group.roster('42,"Nunez, Zoe"', "43,Ben Okafor", "44,Cai Wei")
    assert outline(group.grade(download, roster)) == {
        "0042": ("graded", "7"),
        "43": ("review", "7"),
        "44": ("unreadable", ""),
    }


@pytest.mark.parametrize(
    ("rule", "listed"),
    [("upload{}_2026", False), ("upload{}_2026", True), ("stats_101_1_{}", False)],
)
def test_what_all_the_files_names_share_takes_nobodys_work(group, rule, listed):
    students = ["2026", "s1", "s2"]
    for at, student in enumerate(students):
        group.hand_in(rule.format(at), group.work(student))
    rows = group.grade(roster=group.roster(*students) if listed else None)
    assert outline(rows) == dict.fromkeys(students, ("graded", "7"))


def test_a_second_download_repeats_nobody_and_hides_no_second_attempt(group):
    files = {f"{student}.ipynb": group.work(student) for student in ("ana", "ben")}
    group.grade(zipped(group.folder / "first.zip", files))
    files["ben.ipynb"].then("jam_estimator = 'a'")
    rows = group.grade(zipped(group.folder / "second.zip", files))
    assert outline(rows) == {"ana": ("graded", "7"), "ben": ("review", "6")}


def test_a_zip_that_unpacks_too_far_is_refused(group):
    download = zipped(group.folder / "big.zip", {f"{i}.ipynb": b" " * 10**6 for i in range(9)})
    with pytest.raises(ClassroomError, match="unpacks to over 5 MB"):
        group.grade(download, unpacked_mb=5)


def test_edits_survive_late_work_and_a_spreadsheet(group):
    for student in ("007", "ben"):
        group.hand_in(student, group.work(student).then(PROSE))
    rows = group.grade(roster=group.roster("007,Zoë", "ben,Ben", "cai,Cai", "dee,Dee"))
    rows["007"] |= {"student": "7", PROOF: "1,5", "comment": "neat"}
    rows["ben"] |= {SLOPE: "1"}
    rows["dee"] |= dict.fromkeys(list(rows["ben"])[6:], "1")
    rows["eve"] = rows["dee"] | {"student": "eve", "name": "Eve"}
    group.save(rows, delimiter=";")
    late = group.folder / "late"
    late.mkdir()
    (late / "cai.ipynb").write_bytes(bytes(group.work("cai")))
    expected = {
        "007": ("graded", "8.5"),
        "ben": ("review", "6"),
        "cai": ("graded", "7"),
        "dee": ("graded", "4"),
        "eve": ("graded", "4"),
    }
    assert outline(group.grade(late)) == expected
    assert group.outcome.newly_marked == 1
    assert group.rows()["007"]["comment"] == "neat"
    assert "from 2 to 1" in group.feedback("ben")

    group.save(rows)  # the spreadsheet was left open, and is saved again
    assert outline(group.grade()) == expected
    assert group.outcome.newly_marked == 0

    group.hand_in("ben", group.work("ben").then(PROSE, "jam_estimator = 'a'"))
    for _ in range(2):
        row = group.grade()["ben"]
        assert (row[SLOPE], row[JAM]) == ("1", "1")
        assert "after you edited" in row["note"]
    rows = group.rows()
    rows["ben"] |= {PROOF: "3", "status": "Graded"}
    group.save(rows)
    for _ in range(2):
        assert outline(group.grade())["ben"] == ("graded", "8")


def test_a_faulty_marks_file_is_left_alone(group):
    group.hand_in("ana")
    rows = group.grade()
    rows["ana"][JAM] = "01-May"
    group.save(rows)
    before = group.marks.read_bytes()
    with pytest.raises(ClassroomError, match="row 2: '01-May' is not a mark"):
        group.grade()
    assert group.marks.read_bytes() == before


def test_our_own_failure_is_not_a_zero_and_is_tried_again(group, monkeypatch):
    group.hand_in("ana")
    with monkeypatch.context() as patch:
        patch.setattr(_batch, "mark", lambda *_: 1 / 0)
        assert outline(group.grade()) == {"ana": ("review", "")}
        assert group.outcome.failures
    assert outline(group.grade()) == {"ana": ("graded", "7")}


@needs_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_rerun_carries_on(group, stop):
    group.hand_in("ana")
    group.hand_in("ben", group.work("ben").then("import time; time.sleep(25)"))
    command = ["grade", group.homework, group.submissions, "--out", group.out, "--jobs", "1"]
    # A background job inherits an order to ignore Ctrl-C, which a terminal's command does not.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([sys.executable, "-m", "estimand", *command], preexec_fn=heed) as marker:
        while marker.poll() is None and not list(group.out.glob(".marker/runs/*.json")):
            time.sleep(0.05)
        marker.send_signal(stop)
    assert marker.returncode and not group.marks.exists()
    group.hand_in("ben")
    assert outline(group.grade()) == {"ana": ("graded", "7"), "ben": ("graded", "7")}
    assert group.outcome.newly_marked == 1


def test_what_students_type_stays_text(group):
    markup = "<script>alert(1)</script>"
    work = group.work("=1+1").then(f'mean_proof = "{markup}"', f"raise ValueError('{markup}')")
    group.hand_in("first", work.then(f"def origin_slope(x, y): raise ValueError('{markup}')"))
    group.hand_in("second", group.work("../../up"))
    rows = group.grade(roster=group.roster(f"=1+1,@SUM(1){markup}", "x,a;=2"))
    assert [(row["student"], row["name"][:5]) for row in rows.values()] == [
        ("../../up", ""),
        ("'=1+1", "'@SUM"),
        ("x", "a;'=2"),
    ]
    pages = list(group.folder.rglob("*.html"))
    assert {page.parent for page in pages} == {group.out, group.out / "feedback"}
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert "<script" not in text and text.count("&lt;script&gt;") >= 5
    assert group.grade() == rows
