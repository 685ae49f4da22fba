"""Rosters, gradebooks and marks, as people save them."""

import pytest

from estimand.classroom.identity import read_roster
from estimand.classroom.platforms import export
from estimand.classroom.storage import ClassroomError

ROSTER = "student,name\n007,Zoë Núñez\nb2,Ben Okafor\n"
MARKS = """\
student,name,status,total,possible,note,first,proof
007,Zoë Núñez,review,4,10,Written answer to mark.,4,2.5
b2,Ben Okafor,graded,9,10,,7,2
c3,Cai Wei,review,5,10,Check: 2 files came.,5,0
d4,Dee Roy,missing,,10,No file.,,
e5,Eve Adeyemi,graded,3,10,,3,0
f6,Fay Lund,graded,3,10,,3,0
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Homework 1 (12),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Núñez, Zoë",101,007,zoe,A,4.50,,90
"Okafor, Ben",102,B2,ben,A,,1.00,
"Wei, Cai",103,c3,cai,A,EX,,
"Roy, Dee",104,d4,dee,A,,,
"Adeyemi, Eve",105,e5,eve,A,,EX,
"Student, Test",106,,test,A,,,
"""
FILLED = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (12)
    Points Possible,,,,,10.00
"Núñez, Zoë",101,007,zoe,A,6.5
"Okafor, Ben",102,B2,ben,A,9
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed
Participant 11,Zoë Núñez,007@example.edu,Submitted,,100.00,Yes
Participant 12,Ben Okafor,okafor@example.edu,Submitted,,100.00,Yes
"""
SAVED = {
    "clean": lambda text: text,
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "semicolons": lambda text: text.replace(",", ";").replace("2.5", "2,5"),
    "tabs": lambda text: text.replace(",", "\t"),
    "upper-case": lambda text: text.split("\n")[0].upper() + text[text.index("\n") :],
    "blank-rows": lambda text: text.replace("\n", "\n\n,\n"),
    "title": lambda text: f"Statistics 101, autumn\n\n{text}",
    "spaces": lambda text: text.replace(",", " , "),
}


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def upload(write, tmp_path):
    def upload(platform, book, marks=MARKS, column=None):
        out = tmp_path / "upload.csv"
        remarks = export(platform, write("marks.csv", marks), write("book.csv", book), out, column)
        return out.read_bytes().decode(), "\n".join(remarks)

    return upload


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_roster(write, saved):
    assert read_roster(write("r.csv", saved(ROSTER))) == {"007": "Zoë Núñez", "b2": "Ben Okafor"}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë Núñez", "cp1252"),
        ("Seán O’Brien", "cp1252"),
        ("Hélène Lefèvre", "cp1252"),
        ("Мария Иванова", "cp1251"),
        ("Zoë 李", "utf-16"),
    ],
)
def test_a_roster_in_excels_other_encodings(write, name, encoding):
    roster = write("r.csv", f"student,name\r\n7,{name}\r\nb2,Ben Okafor\r\n", encoding)
    assert read_roster(roster) == {"7": name, "b2": "Ben Okafor"}


def test_a_gradebook_as_a_roster_gives_the_id_that_students_know(write):
    assert read_roster(write("r.csv", CANVAS), ["ZOE", "ben", "e5"])["zoe"] == "Núñez, Zoë"
    no_sis = 'LastName,FirstName,ID,SIS User ID,SIS Login ID,Section\nRoy,Dee,"1,004",,,A\n'
    assert read_roster(write("r.csv", no_sis)) == {"1004": "Dee Roy"}


def test_other_shapes_of_roster(write):
    assert read_roster(write("r.csv", "ID\n007\n")) == {"007": ""}
    assert read_roster(write("r.csv", "Last name,First name,Student ID\nRoy,Dee,4")) == {
        "4": "Dee Roy"
    }
    assert read_roster(write("r.csv", CANVAS))["007"] == "Núñez, Zoë"


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("PK\3\4\0\0\1" * 20, "latin-1", "CSV UTF-8"),
        ("name\nAna\n", "utf-8", "no header row"),
        ("student\n1.23457E+11\n", "utf-8", "rounded an ID"),
        (ROSTER + "B2,Someone Else\n", "utf-8", "row 4: .* also Ben"),
        (ROSTER + ",No Id\n", "utf-8", "has no ID"),
        (ROSTER + "c3,Wei, Cai\n", "utf-8", "more cells"),
        (ROSTER + 'c3,"Cai\nd4,Dee\n', "utf-8", "never closed"),
    ],
)
def test_a_roster_that_cannot_be_trusted(write, text, encoding, cause):
    with pytest.raises(ClassroomError, match=cause):
        read_roster(write("r.csv", text, encoding))


@pytest.mark.parametrize(
    "saved",
    [
        *SAVED.values(),
        lambda text: text.replace("007", "7"),
        lambda text: text.replace("2.5", "2.5E+00"),
        lambda text: text.replace("\n", ",seen\n"),
    ],
)
def test_canvas_gets_our_final_marks_and_no_other_cell(upload, saved):
    filled, remarks = upload("canvas", CANVAS, saved(MARKS), "homework 1")
    assert filled == FILLED
    for remark in ("Not final: c3", "Not final: d4", "Excused", "Not matched: f6", "Student, Test"):
        assert remark in remarks


def test_canvas_with_semicolons_and_decimal_commas(upload):
    def continental(text):
        return "\ufeff" + text.replace(", ", " ").replace('"', "").replace(",", ";").replace(
            ".", ","
        )

    assert upload("canvas", continental(CANVAS), column="Homework 1 (12)")[0] == continental(FILLED)


def test_canvas_with_names_in_two_columns_and_logins_for_ids(upload):
    book = "LastName,FirstName,ID,SIS Login ID,Section,Notes,HW (3)\nOkafor,Ben,102,b2,A,shy,\n"
    filled = "LastName,FirstName,ID,SIS Login ID,Section,HW (3)\nOkafor,Ben,102,b2,A,9\n"
    assert upload("canvas", book)[0] == filled


def test_unicode_text_goes_back_as_the_csv_that_a_platform_takes(write, tmp_path):
    book = write("book.txt", MOODLE.replace(",", "\t"), "utf-16")
    export("moodle", write("marks.csv", MARKS), book, tmp_path / "up.csv", None)
    assert "Participant 11,Zoë Núñez,007@example.edu,Submitted,65," in (
        tmp_path / "up.csv"
    ).read_text("utf-8")


def test_a_lone_copy_whose_total_is_not_its_sum_is_not_guessed_at(upload):
    filled, remarks = upload(
        "canvas", CANVAS, MARKS.replace("graded,9", "graded,6.4"), "Homework 1"
    )
    assert "Okafor" not in filled and "not the exercises' sum" in remarks


def test_moodle_is_given_nothing_that_it_would_skip_or_refuse(upload):
    locked = MOODLE.replace("Yes", "No", 1)
    filled, remarks = upload("moodle", locked, MARKS.replace("9,10,,7", "11,10,,9"))
    assert filled == locked
    assert "Locked in Moodle, and left so: 007" in remarks and "Moodle refuses: b2" in remarks


def test_canvas_needs_a_choice_of_column(upload):
    with pytest.raises(ClassroomError, match=r"--column.*Quiz \(11\); Homework 1"):
        upload("canvas", CANVAS)


def test_moodle_is_scaled_to_its_maximum(upload):
    filled, remarks = upload("moodle", MOODLE)
    assert filled == MOODLE.replace(",,", ",65,", 1).replace(",,", ",90,")
    assert "Scaled from 10 points to 100" in remarks


def test_moodle_in_another_language(upload):
    book = 'ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Zoë Núñez,Abgegeben,,"10,00"\n'
    assert upload("moodle", book)[0] == book.replace(",,", ',"6,5",')


def test_the_instructors_own_file_is_never_the_output(write):
    book = write("book.csv", CANVAS)
    with pytest.raises(ClassroomError, match="new file"):
        export("canvas", write("marks.csv", MARKS), book, book, "Quiz")
