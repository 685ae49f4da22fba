"""marks.csv, as an instructor edits it and as a spreadsheet saves it."""

import pytest
from bs4 import BeautifulSoup
from classes import JAM, PROOF, PROSE, SEEDLINGS, SLOPE, WRONG_JAM, outline

from estimand.classroom.grading import MarksFolder
from estimand.classroom.storage import ClassroomError

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]


@pytest.fixture
def marked(group):
    """ana has 7 points, ben 7 and a written answer, and cai no file."""
    group.hand_in("ana")
    group.hand_in("ben", group.work("ben").then(PROSE))
    group.grade(roster=group.roster("ana,Zoë 李", "ben,Ben", "cai,Cai"))
    return group


def at_the_desk(group, student, exercise, points):
    with MarksFolder.opened(group.out) as folder:
        change = folder.marks()[student].set_points(exercise, points)
        folder.store.decide("Tom", "the desk", [change])
        folder.publish("Tom")


@pytest.mark.parametrize("total_too", [True, False])
def test_the_total_follows_a_mark_that_is_changed_back(marked, total_too):
    for points, total in [("1", "6"), ("2", "7"), ("1", "6"), ("0", "5"), ("2", "7")]:
        marked.edit("ana", {SLOPE: points} | ({"total": total} if total_too else {}))
        row = marked.grade()["ana"]
        assert (row[SLOPE], row["total"], row["status"]) == (points, total, "graded")


def test_a_note_can_be_taken_back(marked):
    for note in ("ask her", "", "ask her"):
        marked.edit("ana", note=note)
        assert marked.grade()["ana"]["note"] == note


def test_a_typed_total_stands_everywhere_until_a_part_changes(marked):
    marked.edit("ana", total="6.4")
    assert marked.uploaded("ana") == {"ana": "6.4"}
    assert marked.rows()["ana"]["total"] == "6.4" and "6.4 of 10" in marked.feedback("ana")
    assert "<td>6.4</td>" in (marked.out / "report.html").read_text(encoding="utf-8")
    marked.edit("ana", {SLOPE: "1"})
    assert outline(marked.grade())["ana"] == ("review", "6.4") and not marked.uploaded("ana")
    marked.edit("ana", total="")
    assert outline(marked.grade())["ana"] == ("graded", "6")


def test_a_deleted_row_returns_with_its_edits(marked):
    marked.edit("ben", {PROOF: "2"}, note="neat")
    before = marked.grade()
    marked.save({student: row for student, row in before.items() if student != "ben"})
    assert marked.grade() == before
    marked.marks.write_bytes(b"")
    assert marked.grade() == before


@pytest.mark.parametrize("typed", [["total"], [SEEDLINGS, SLOPE, JAM, PROOF], ["total", SLOPE]])
def test_a_missing_students_zero_is_uploaded(marked, typed):
    marked.edit("cai", dict.fromkeys(typed, "0"))
    assert marked.uploaded("cai") == {"cai": "0"}
    marked.hand_in("cai")
    assert marked.grade()["cai"]["status"] == "review"


def test_an_excused_student(marked):
    marked.edit("cai", total="ex")
    assert marked.uploaded("cai") == {"cai": "EX"} and marked.rows()["cai"]["status"] == "excused"


def test_too_many_marks_are_queried_and_can_be_meant(marked):
    marked.edit("ana", {SEEDLINGS: "33"})
    row = marked.grade()["ana"]
    assert row["status"] == "review" and "33 out of 3" in row["note"] and not marked.uploaded("ana")
    marked.edit("ana", status="graded")
    assert marked.uploaded("ana") == {"ana": "37"}


def test_graded_does_not_mark_a_written_answer(marked):
    marked.edit("ben", status="graded", total="9")
    assert marked.grade()["ben"]["status"] == "review" and not marked.uploaded("ben")
    assert "ben is not yet graded. Written answer to mark." in marked.outcome.remarks[-1]


def test_a_note_does_not_hide_a_reason(marked):
    marked.hand_in("ana (1)", marked.work("ana").then(WRONG_JAM))
    reason = marked.grade()["ana"]["note"]
    for typed in ("emailed her", f"{reason} emailed her"):
        marked.edit("ana", note=typed)
        row = marked.grade()["ana"]
        assert (row["status"], row["note"]) == ("review", f"{reason} emailed her")


def test_graded_settles_only_the_doubts_that_were_shown(marked):
    marked.hand_in("ana (1)", marked.work("ana").then(WRONG_JAM))
    left_open = marked.grade()
    marked.hand_in("ana (2)", marked.work("ana").then("x = 1"))
    marked.grade()
    left_open["ana"]["status"] = "graded"
    marked.save(left_open)
    assert marked.grade()["ana"]["status"] == "review"


@pytest.mark.parametrize("label", ["Average", "Total", "", "Class mean:", "Mean (n=2)", "Top 10%"])
def test_a_row_of_sums_is_kept_and_is_no_student(marked, label):
    marked.save(marked.rows() | {label: {"student": label, "total": "7.25", SLOPE: "#DIV/0!"}})
    for _ in range(2):
        assert marked.grade()[label]["total"] == "7.25"
        assert list(marked.outcome.marks) == ["ana", "ben", "cai"]


@pytest.mark.parametrize(
    ("student", "shown"),
    [
        ("1002", "1,002"),
        ("1002.0", "1002.0"),
        ("1002.0", "1002"),
        ("1e+5", "1e+5"),
        ("1e+5", "1.00E+05"),
    ],
)
def test_an_id_as_a_spreadsheet_shows_it(group, student, shown):
    group.hand_in("hw1", group.work(student))
    group.grade()
    group.edit(student, {SLOPE: "1"}, student=shown)
    assert outline(group.grade()) == {student: ("graded", "6")}


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t")])
def test_excels_other_formats(marked, encoding, delimiter):
    rows = marked.rows()
    rows["ben"] |= {PROOF: "1,5", "note": "très bien, à refaire"}
    marked.save(rows, delimiter=delimiter)
    marked.marks.write_bytes(marked.marks.read_bytes().decode().encode(encoding, "replace"))
    rows = marked.grade()
    assert (rows["ben"]["total"], rows["ben"]["note"], rows["ana"]["name"]) == (
        "8.5",
        "très bien, à refaire",
        "Zoë 李",
    )


def test_a_sheet_left_open_undoes_nothing_at_the_desk(marked):
    left_open = marked.rows()
    at_the_desk(marked, "ben", PROOF, 2)
    left_open["ana"][JAM] = "1"
    for _ in range(2):
        marked.save(left_open)
        assert outline(marked.grade()) == {
            "ana": ("graded", "6"),
            "ben": ("graded", "9"),
            "cai": ("missing", ""),
        }
        assert "older copy" in marked.outcome.remarks[-1]
    left_open["ben"][PROOF] = "3"
    marked.save(left_open)
    row = marked.grade()["ben"]
    assert row["status"] == "review" and f"Tom set {PROOF} to 2, and marks.csv to 3" in row["note"]


def test_a_desks_total_that_is_typed_back_is_queried(marked):
    with MarksFolder.opened(marked.out) as folder:
        folder.store.decide("Tom", "the desk", [folder.marks()["ana"].set_total(5)])
    marked.grade()
    marked.edit("ana", total="7", note="")
    assert "a copy of marks.csv has 7" in marked.grade()["ana"]["note"]


def test_a_total_that_is_put_back_in_a_sheet_left_open_follows_the_marks(marked):
    left_open = marked.rows()
    at_the_desk(marked, "ben", PROOF, 3)
    for typed, total in [("5", "5"), ("7", "10")]:
        left_open["ben"]["total"] = typed
        marked.save(left_open)
        assert marked.grade()["ben"]["total"] == total


def test_two_markers_copies_are_merged(marked):
    first, second = marked.rows(), marked.rows()
    first["ben"][PROOF], first["ana"][SLOPE], second["cai"]["total"] = "2", "1", "0"
    for copy in (first, second):
        marked.save(copy)
        rows = marked.grade()
    assert outline(rows) == {"ana": ("review", "6"), "ben": ("graded", "9"), "cai": ("graded", "0")}
    assert "a copy of marks.csv has 2" in rows["ana"]["note"]


def test_a_copy_under_another_name_is_read_in_when_it_is_exported(marked):
    before = marked.marks.read_bytes()
    marked.edit("ben", {PROOF: "2"})
    copy = marked.marks.rename(marked.out / "marks.txt")
    marked.marks.write_bytes(before)
    upload, _ = marked.export("canvas", "Student,ID,SIS User ID,HW (1)\nBen,1,ben,\n", copy)
    assert upload["Ben"][-1] == marked.rows()["ben"]["total"] == "9"


def test_feedback_typesets_aligned_maths(group):
    aligned = r"$$\begin{aligned} a &= b \\ &= c \end{aligned}$$"
    group.hand_in("ana", group.work("ana").then(f'mean_proof = r"""\n{aligned}\n"""'))
    group.grade()
    assert group.feedback("ana").count("<mtr>") == 2 and "&amp;" not in group.feedback("ana")


def test_a_sign_inside_typeset_words_swallows_nothing(group):
    group.hand_in("ana", group.work("ana").then(r'mean_proof = "$\\text{x<y} z^2$ \ud835 end"'))
    group.grade()
    assert (
        BeautifulSoup(group.feedback("ana"), "html.parser").blockquote.text.strip() == "x<yz2 ? end"
    )


def test_plain_text_algebra_keeps_its_signs(group):
    algebra = "2*x_i*y_i\n+ n(c)\n> 0\n- x'"
    group.hand_in("ana", group.work("ana").then(f'mean_proof = """{algebra}"""'))
    group.grade()
    assert algebra in BeautifulSoup(group.feedback("ana"), "html.parser").blockquote.text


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
