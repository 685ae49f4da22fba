"""Downloads as the platforms make them, and files as students name them."""

import zipfile

import pytest
from classes import PROOF, PROSE, WRONG_JAM, outline, zipped

from estimand.classroom.grading import MarksFolder
from estimand.classroom.marks import Change
from estimand.classroom.storage import ClassroomError

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]
CANVAS = """\
Student,ID,SIS User ID,Section,HW (7)
"Ruiz, Ana",101,s1,A,
"Okafor, Ben",102,s2,A,
"Wei, Cai",103,s3,A,
"""
NO_SIS = CANVAS.replace(",s1,", ",,").replace(",s2,", ",,").replace(",s3,", ",,")
MOODLE = """\
Identifier,Full name,ID number,Status,Grade,Maximum Grade
Participant 11,Ana Ruiz,s1,Submitted,,10.00
Participant 12,Ben Okafor,s2,Submitted,,10.00
"""
ROSTER = ["s1,Ana Ruiz", "s2,Ben Okafor", "s3,Cai Wei"]


def marks_in(upload):
    return {name: row[-1] for name, row in list(upload[0].items())[1:]}


def test_a_canvas_download_is_marked_and_uploaded(group):
    download = group.download(
        {
            "ruizana_101_9001_hw1.ipynb": group.work("s1"),
            "ruizana_101_9002_hw1.pdf": b"%PDF",
            "okaforben_LATE_102_9003_hw1-2.ipynb": group.work("s2").then(WRONG_JAM),
            "weicai_103_9005_hw1.ipynb": b"",
            "__MACOSX/._x.ipynb": b"litter",
            "../../escaped.ipynb": group.work("s5"),
        },
    )
    rows = group.grade(download)
    assert outline(rows) == {
        "s1": ("review", "7"),
        "s2": ("graded", "6"),
        "s5": ("graded", "7"),
        "weicai-canvas-103": ("unreadable", ""),
    }
    assert "may be in ruizana_101_9002_hw1.pdf" in rows["s1"]["note"]
    assert not list(group.folder.parent.rglob("escaped.ipynb"))
    group.edit("s1", status="graded")
    # With no SIS columns, only the numbers in the files' names tell who is who.
    assert marks_in(group.export("canvas", NO_SIS)) == {"Ruiz, Ana": "7", "Okafor, Ben": "6"}


def test_zips_text_entries_links_and_anonymous_names(group):
    download = group.download(
        {
            "ruizana_101_9001_hw1.zip": zipped(
                {"hw1/hw1.ipynb": group.work("s1"), ".DS_Store": b"x"}
            ),
            "okaforben_102_text.html": b"<p>See my email.</p>",
            "weicai_LATE_103_link.html": b"<a href='https://example.org'>here</a>",
            "anon_x7Kq2_9004_hw1.ipynb": group.work("s4"),
            "LATE_anon_102_9005_hw1.ipynb": group.work("s5"),
        }
    )
    assert outline(group.grade(download, group.roster(*ROSTER, "s4,Dee Roy", "s5,Eve Lund"))) == {
        "s1": ("graded", "7"),
        "s2": ("review", ""),
        "s3": ("review", ""),
        "s4": ("graded", "7"),
        "s5": ("graded", "7"),
    }
    # An anonymous number is not a student's, even when it looks like one.
    assert marks_in(group.export("canvas", NO_SIS)) == {"Ruiz, Ana": "7"}


@pytest.mark.parametrize("roster", [ROSTER, ["s1,Ana Ruiz", "s2,Benjamin Adeyemi"], []])
@pytest.mark.parametrize("ana_sent_hers", [True, False])
def test_a_classmates_notebook_is_never_uploaded_unresolved(group, roster, ana_sent_hers):
    files = {"okaforben_102_9002_hw1.ipynb": group.work("s1")}
    files |= (
        {"ruizana_101_9001_hw1.ipynb": group.work("s1").then(WRONG_JAM)} if ana_sent_hers else {}
    )
    group.grade(group.download(files), group.roster(*roster) if roster else None)
    assert marks_in(group.export("canvas", CANVAS)) == ({"Ruiz, Ana": "6"} if ana_sent_hers else {})
    assert (
        group.rows()["s2"]["status"] == "review" and "has the ID s1" in group.rows()["s2"]["note"]
    )


@pytest.mark.parametrize("listed", [True, False])
def test_a_moodle_groups_number_is_not_a_students(group, listed):
    download = group.download({"Group A_12_assignsubmission_file/hw1.ipynb": group.work("s1")})
    group.grade(download, group.roster(*ROSTER) if listed else None)
    upload, _ = group.export("moodle", MOODLE)
    assert [row[4] for row in upload.values()] == ["Grade", "", ""]
    assert group.rows()["s1"]["status"] == "review" and "Group A" in group.rows()["s1"]["note"]
    group.edit("s1", status="graded")
    assert [row[4] for row in group.export("moodle", MOODLE)[0].values()] == ["Grade", "7", ""]


def test_moodles_blind_marking(group):
    group.grade(group.download({"Participant_12_assignsubmission_file/a.ipynb": group.work("s2")}))
    blind = "Identifier,Status,Grade,Maximum Grade\nParticipant 11,x,,10\nParticipant 12,x,,10\n"
    assert [row[2] for row in group.export("moodle", blind)[0].values()] == ["Grade", "", "7"]


@pytest.mark.parametrize(("book", "marks"), [(CANVAS, {"Wei, Cai": "7"}), (NO_SIS, {})])
def test_a_name_made_by_hand_is_not_canvass(group, book, marks):
    group.hand_in("stat_101_1_wei", group.work("s3"))
    group.hand_in("dee_102_1_hw", group.work("s4"))
    group.grade()
    assert not marks_in(group.export("canvas", book))
    group.edit("s3", status="graded")
    assert marks_in(group.export("canvas", book)) == marks


def test_a_name_never_overrules_an_id(group):
    group.hand_in("s1001")
    group.grade(roster=group.roster("s1001,Wei Li"))
    upload = group.export(
        "canvas", 'Student,ID,SIS User ID,Section,HW (7)\n"Li, Wei",5,s7777,A,3\n'
    )
    assert not marks_in(upload) and "Not matched: s1001" in upload[1]


def test_a_hidden_notebook_is_marked(group):
    group.hand_in(".hw1.ipynb", group.work("ana"))
    group.hand_in(".ipynb_checkpoints/hw1-checkpoint.ipynb", group.work("ben"))
    assert outline(group.grade()) == {"ana": ("graded", "7")}


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("where", ["notebook", "marks.csv"])
def test_decisions_follow_a_corrected_id(group, where, listed):
    # Typed in, so that they are right only for the numbers of the mistyped ID.
    heights = group.assignment.draw(group.assignment.sheets[0], "s1O01").numbers["heights"]
    work = group.work("s1O01").then(PROSE, f"seedling_mean = {sum(heights) / len(heights)}")
    group.hand_in("hw1", work)
    group.grade(roster=group.roster("s1001,Wei Li") if listed else None)
    group.edit("s1O01", {PROOF: "2"}, note="seen")
    group.grade()
    if where == "notebook":
        group.hand_in("hw1", work.change("s1O01", "s1001"))
    else:
        group.edit("s1O01", student="s1001")
    (row,) = group.grade().values()
    assert (row["student"], row[PROOF], row["total"]) == ("s1001", "2", "9") and "seen" in row[
        "note"
    ]
    # With no roster, only a person can tell a correction from a classmate's copy.
    assert row["status"] == ("graded" if listed or where == "marks.csv" else "review")


def test_a_renamed_file_leaves_no_ghost_and_a_reused_name_takes_nobodys_place(group):
    path = group.hand_in("hw1", group.work("ana").change('"ana"', '""'))
    assert list(group.grade(roster=group.roster("ana", "ben", "cai"))) == [
        "ana",
        "ben",
        "cai",
        "hw1",
    ]
    path.rename(path.with_stem("ana"))
    for student in ("ben", "cai"):
        group.hand_in("emailed", group.work(student).then(f"by = {student!r}"))
        rows = group.grade()
    assert outline(rows) == {"ana": ("review", "7"), "ben": ("graded", "7"), "cai": ("graded", "7")}


@pytest.mark.parametrize("second", ["ana-final.ipynb", "ana.py"])
def test_a_later_file_reopens_a_row_that_a_person_closed(group, second):
    group.hand_in("ana", group.work("ana").then(PROSE))
    group.grade()
    group.edit("ana", {PROOF: "3"}, status="graded")
    assert group.uploaded("ana") == {"ana": "10"}
    content = group.work("ana").then(WRONG_JAM) if second.endswith("ipynb") else b"x = 1"
    assert group.grade(group.download({second: content}))["ana"]["status"] == "review"
    assert group.uploaded("ana") == {}


def decide(group, kind, value, student, file):
    with MarksFolder.opened(group.out) as folder:
        value = value(folder.marks()[student].student) if callable(value) else value
        folder.store.decide("Tom", "the desk", [Change(kind, value, "", student, file)])


@pytest.mark.parametrize("owner", ["", "s1"])
def test_a_word_on_one_file_does_not_pass_to_the_next_of_its_name(group, owner):
    group.grade(group.download({"hw1.ipynb": b"{"}), group.roster("s1", "s2"))
    decide(group, "owner", {"student": owner}, "hw1", 1)
    rows = group.grade(group.download({"hw1.ipynb": group.work("s2")}))
    assert outline(rows) == {
        "s1": ("unreadable" if owner else "missing", ""),
        "s2": ("graded", "7"),
    }


def test_an_id_that_was_a_classmates_is_corrected_or_queried(group):
    group.hand_in("hw1", group.work("s1"))
    group.grade(roster=group.roster(*ROSTER))
    rows = group.rows()
    group.save({"s2": rows["s1"] | {"student": "s2", "name": "B"}, "s3": rows["s3"]})
    assert [row["name"] for row in group.grade().values()] == ["Ana Ruiz", "B", "Cai Wei"]
    assert [row["status"] for row in group.grade().values()] == ["missing", "graded", "missing"]
    group.hand_in("other", group.work("s1").then("x = 1"))
    group.grade()
    group.hand_in("other", group.work("s3").then("x = 1"))
    assert [row["status"] for row in group.grade().values()] == ["review", "graded", "review"]


@pytest.mark.parametrize("sorted_too", [False, True])
def test_two_ids_corrected_at_once(group, sorted_too):
    for typo in ("x1", "x2", "s3"):
        group.hand_in(f"upload-{typo}", group.work(typo))
    rows = group.grade()
    rows["x1"] |= {"student": "s1", "name": "Ana", "note": "corrected"}
    rows["x2"] |= {"student": "s2"}
    group.save(dict(reversed(rows.items())) if sorted_too else rows)
    if sorted_too:
        with pytest.raises(ClassroomError, match="one ID at a time"):
            group.grade()
    else:
        group.grade()
        owners = {s: m.student.counted.claim for s, m in group.outcome.marks.items()}
        assert owners == {"s1": "x1", "s2": "x2", "s3": "s3"}


def test_files_that_are_only_alike_stay_apart(group):
    for name in ("Homework 1", "homework1"):
        group.hand_in(name, group.work("").then(PROSE, f"by = {name!r}"))
    empty = group.hand_in("ana", b"")
    group.grade(roster=group.roster("ana", "ben"))
    group.edit("Homework 1", {PROOF: "3"})
    group.edit("ana", total="5")
    empty.rename(empty.with_stem("ben"))
    assert [(row["total"], row[PROOF]) for row in group.grade().values()] == [
        ("5", ""),
        ("", ""),
        ("10", "3"),
        ("7", ""),
    ]
    group.hand_in("ana.py", b"x = 1")
    assert group.grade()["ana"]["status"] == "review"


def test_a_photo_in_a_students_folder_is_theirs(group):
    files = {
        "a/hw.ipynb": group.work("s1"),
        "a/proof.jpg": b"photo",
        "b/hw.ipynb": group.work("s2"),
    }
    assert outline(group.grade(group.download(files))) == {
        "s1": ("review", "7"),
        "s2": ("graded", "7"),
    }


def test_older_work_that_is_sent_again_reopens_a_choice(group):
    def send(work, day):
        with zipfile.ZipFile(path := group.folder / f"{day}.zip", "w") as archive:
            archive.writestr(zipfile.ZipInfo("ana.ipynb", (2027, 2, day, 0, 0, 0)), bytes(work))
        return outline(group.grade(path))["ana"]

    send(first := group.work("ana"), 1)
    send(group.work("ana").then(WRONG_JAM), 2)
    decide(group, "pick", lambda student: student.choice, "ana", 2)
    assert (send(first, 1), send(first, 3)) == (("graded", "6"), ("review", "6"))


def test_a_gradebook_as_the_roster_tells_namesakes_apart(group):
    (book := group.folder / "book.csv").write_text(
        CANVAS.replace("Okafor, Ben", "Ruiz, Ana").replace("Wei, Cai", "Côté, Chloé"), "utf-8"
    )
    files = {"ruizana_101_1_hw.ipynb": group.work("s2"), "ctchlo_103_2_hw.ipynb": group.work("s3")}
    rows = group.grade(group.download(files), book)
    assert [row["status"] for row in rows.values()] == ["review", "missing", "graded"]


def test_a_stranger_who_sends_a_students_notebook_is_queried(group):
    group.grade(group.download({"smithjohn_900_1_hw.ipynb": group.work("s2")}))
    assert not marks_in(group.export("canvas", CANVAS)) and group.rows()["s2"]["status"] == "review"


def test_one_sections_worksheet_unsettles_no_other(group):
    names = {"s1": "Ana Ruiz_11", "s2": "Ben Okafor_12"}
    group.grade(
        group.download(
            {f"{n}_assignsubmission_file/a.ipynb": group.work(s) for s, n in names.items()}
        )
    )
    header, *people = MOODLE.splitlines()
    for person in people:
        group.export("moodle", f"{header}\n{person}")
        assert outline(group.rows()) == dict.fromkeys(names, ("graded", "7"))


def test_a_moodle_download_names_each_sender(group):
    download = group.download(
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
    group.grade(group.download(files, "first.zip"))
    files["ben.ipynb"].then("jam_estimator = 'a'")
    rows = group.grade(group.download(files, "second.zip"))
    assert outline(rows) == {"ana": ("graded", "7"), "ben": ("review", "6")}


def test_a_zip_that_unpacks_too_far_is_refused(group):
    download = group.download({f"{i}.ipynb": b" " * 10**6 for i in range(9)}, "big.zip")
    with pytest.raises(ClassroomError, match="unpacks to over 5 MB"):
        group.grade(download, unpacked_mb=5)
