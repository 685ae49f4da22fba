"""Nothing is lost between one run and the next."""

import signal
import sqlite3
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from classes import MEAN, needs_linux, outline
from course import ROOT, estimand

from estimand.classroom.grading import MarksFolder, _batch
from estimand.classroom.marks import STORE_FILE
from estimand.classroom.running._supervision import Kernel
from estimand.classroom.storage import ClassroomError

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]


def test_a_download_of_only_the_late_work_keeps_the_rest(group):
    students = [f"s{at:02}" for at in range(13)]
    for batch in (students[:11], students[11:]):
        rows = group.grade(group.download({f"{s}.ipynb": group.work(s) for s in batch}))
    assert outline(rows) == dict.fromkeys(students, ("graded", "7"))
    assert all("7 of 10" in group.feedback(student) for student in students)


def test_the_folder_of_marks_stands_alone(group):
    group.hand_in("ana").parent.joinpath("ana.ipynb").stat()
    group.grade()
    (group.submissions / "ana.ipynb").unlink()
    with sqlite3.connect(group.out / STORE_FILE) as database:
        database.execute("UPDATE results SET result = ''")
        database.execute("DELETE FROM stamps")
    assert outline(group.grade()) == {"ana": ("graded", "7")} and group.outcome.newly_marked == 1


def test_a_second_run_is_refused_while_one_is_marking(group):
    group.hand_in("ana")
    group.grade()
    with MarksFolder.opened(group.out) as folder, folder.marking():
        with pytest.raises(ClassroomError, match="Another run"):
            group.grade()
        assert group.uploaded("ana") == {"ana": "7"}


@pytest.mark.parametrize("name", ["report.html", "marks.csv", "feedback/ana.html"])
def test_nothing_of_the_instructors_is_overwritten(group, name):
    group.hand_in("ana")
    (group.out / name).parent.mkdir(parents=True)
    (group.out / name).write_text("my own")
    with pytest.raises(ClassroomError, match=r"(?i)choose another --out"):
        group.grade()
    assert (group.out / name).read_text() == "my own"


@pytest.mark.parametrize(("content", "cause"), [(b"", "gone or empty"), (b"x" * 5000, "damaged")])
def test_a_damaged_store_is_named_and_the_marks_are_left_alone(group, content, cause):
    group.hand_in("ana")
    before = group.grade()
    (group.out / STORE_FILE).write_bytes(content)
    with pytest.raises(ClassroomError, match=cause):
        group.grade()
    assert group.rows() == before


def test_our_own_failure_is_not_a_zero_and_is_tried_again(group, monkeypatch):
    group.hand_in("ana")
    with monkeypatch.context() as patch:
        patch.setattr(_batch, "mark", lambda *_: 1 / 0)
        assert outline(group.grade()) == {"ana": ("review", "")}
        assert group.outcome.failures
    assert outline(group.grade()) == {"ana": ("graded", "7")}


@pytest.mark.parametrize(("kills", "first"), [(1, ("graded", "7")), (2, ("review", "4"))])
def test_a_kernel_that_the_machine_kills_is_tried_again(group, monkeypatch, kills, first):
    ask, left = Kernel.ask, [kills]

    def killed(kernel, *arguments, **named):
        if MEAN in named.get("source", "") and left[0]:
            left[0] -= 1
            kernel.process.kill()
        return ask(kernel, *arguments, **named)

    monkeypatch.setattr(Kernel, "ask", killed)
    group.hand_in("ana")
    assert outline(group.grade()) == {"ana": first}
    assert outline(group.grade()) == {"ana": ("graded", "7")}


@pytest.mark.parametrize("use", ["open({path!r})", "import os; os.path.exists({path!r}) or {full}"])
def test_a_lost_answer_is_tried_again_when_its_cause_is_gone(group, use):
    """The second stands for a full disk, which a test cannot make."""
    path, full = group.folder / "needed", "exec('raise OSError(28, \"No space left\")')"
    needs = use.format(path=str(path), full=full)
    group.hand_in("ana", group.work("ana").change(MEAN, f"{needs}\n{MEAN}"))
    assert outline(group.grade(isolated=False)) == {"ana": ("review", "4")}
    path.touch()
    assert outline(group.grade(isolated=False)) == {"ana": ("graded", "7")}
    assert group.outcome.changes == ["ana: 4 to 7"]


@pytest.mark.parametrize(
    ("code", "low"),
    [
        ("import time; time.sleep(1)", {"cell_seconds": 0.4}),
        ("np.ones(4 * 10**7)", {"memory_mb": 200}),
    ],
)
def test_a_raised_limit_gives_back_what_it_took(group, code, low):
    group.hand_in("ana", group.work("ana").change(MEAN, f"{code}\n{MEAN}"))
    assert outline(group.grade(**low)) == {"ana": ("review", "4")}
    assert outline(group.grade()) == {"ana": ("graded", "7")}


@needs_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_rerun_carries_on(group, stop):
    group.hand_in("ana")
    group.hand_in("ben", group.work("ben").then("import time; time.sleep(25)"))
    command = ["grade", group.homework, group.submissions, "--out", group.out, "--jobs", "1"]

    def has_a_result():
        if not (group.out / ".marker/marking.lock").exists():
            return False
        with sqlite3.connect(group.out / STORE_FILE) as database:
            return database.execute("SELECT COUNT(*) FROM results").fetchone()[0]

    # A background job inherits an order to ignore Ctrl-C, which a terminal's command does not.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([sys.executable, "-m", "estimand", *command], preexec_fn=heed) as marker:
        while marker.poll() is None and not has_a_result():
            time.sleep(0.05)
        marker.send_signal(stop)
    assert marker.returncode and not group.marks.exists()
    group.hand_in("ben")
    assert outline(group.grade()) == {"ana": ("graded", "7"), "ben": ("graded", "7")}
    assert group.outcome.newly_marked == 1


def test_git_takes_nothing_of_students_and_warns_of_what_we_only_read(group, monkeypatch):
    monkeypatch.chdir(group.folder)
    subprocess.run(["git", "init", "--quiet"], check=True)
    Path(".gitignore").write_bytes((ROOT / ".gitignore").read_bytes())
    group.hand_in("ana")
    group.download({"ben.ipynb": group.work("ben")}, "from canvas.dat")
    Path("people.csv").write_text("Student,ID,SIS User ID,HW (1)\nAna,1,ana,\nBen,2,ben,\n")
    grade = ["grade", group.homework, "--out", "results", "--no-isolation"]
    assert "Warning" not in estimand(*grade, "submissions", "--roster", group.roster("ana"))
    assert "git would publish from canvas.dat" in estimand(*grade, "from canvas.dat")
    said = estimand("export", "canvas", "results", "people.csv", "--out", "up [1].csv")
    assert "git would publish people.csv" in said
    estimand("export", "feedback", "results", "--out", "back/all.dat")
    estimand("term", "results", "--out", "final.csv")
    taken = subprocess.check_output(
        ["git", "ls-files", "--others", "--exclude-standard"], text=True
    )
    assert [n for n in taken.splitlines() if ".gitignore" not in n] == [
        "from canvas.dat",
        "people.csv",
    ]
