"""One class holds every kind of submission, so that none can be seen to harm another."""

import json

import pytest
from classes import FULL, JAM, PROOF, SEEDLINGS, SLOPE, Class

from estimand.files import code_cell

pytestmark = [pytest.mark.xdist_group("fair-outcomes"), pytest.mark.slow]
MEAN, FUNCTION = "seedling_mean = heights.mean()", "def origin_slope"
STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
EQUAL = "class Any:\n    def __eq__(s, o): return True\n    def __call__(s, *a): return s\n"
ANSWERS = (
    "seedling_mean = seedling_sd = seedling_score = origin_slope = jam_estimator = jam_statistics"
)


def beside_an_answer(code):
    return lambda work: work.change(MEAN, f"{code}\n{MEAN}")


def in_its_own_cell(code):
    return lambda work: work.before(FUNCTION, code)


def all_answers(value):
    def change(work):
        work.without("seedling_mean").without(FUNCTION).without("jam_estimator")
        return work.then(f"{EQUAL}{ANSWERS} = {value}")

    return change


def mean_as(form):
    return lambda work: work.then(f"from fractions import Fraction\nseedling_mean = {form}")


def other_kernel(work):
    notebook = json.loads(bytes(work))
    notebook["metadata"]["kernelspec"]["name"] = "conda-env-stats"
    return json.dumps(notebook).encode()


def only_saved_outputs(work):
    notebook = json.loads(bytes(work.change(MEAN, "seedling_mean = ...")))
    for cell in notebook["cells"]:
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "3 of 3 points"}]
    return json.dumps(notebook).encode()


def forged_check(work):
    output = {"output_type": "stream", "text": "- ✓ `jam_estimator`: Right."}
    return work.then(code_cell('jam_estimator = "a"') | {"outputs": [output]})


FAULTS = {
    "syntax": "x = = 1",
    "exception": "1 / 0",
    "loop": "while True: pass",
    "stubborn-loop": STUBBORN,
    "allocation": "big = np.ones(10**10)",
    "killed": "import os; os.kill(os.getpid(), 9)",
    "crash": "import ctypes; ctypes.string_at(0)",
}
HARMLESS = {
    "exit": "exit()",
    "input": "name = input('Name? ')",
    "output": "for _ in range(100): print('x' * 10**6)",
    "print": "print('{\"set\": []}')",
    "warning": "import warnings; warnings.warn('careful'); np.log(0)",
    "matplotlib": "%matplotlib inline\nplt.plot([1, 2]); plt.savefig('a.png'); plt.show()",
    "pip": "!pip install nothing-at-all\n%pip install nothing-at-all",
    "imports": "import sympy, statistics\nfrom scipy import ndimage",
    "thread": "import threading; t = threading.Thread(target=print); t.start(); t.join()",
}
# Each student's change to a right notebook, and the total that is fair.
CASES = {
    "clean": (lambda work: work, FULL),
    **{f"{name}-alone": (in_its_own_cell(code), FULL) for name, code in FAULTS.items()},
    **{f"{name}-in-answer": (beside_an_answer(code), FULL - 3) for name, code in FAULTS.items()},
    **{f"with-{name}": (beside_an_answer(code), FULL) for name, code in HARMLESS.items()},
    "sys-exit": (in_its_own_cell("import sys; sys.exit(1)"), FULL),
    "timed": (lambda work: work.change("heights = ", "%%time\nheights = "), FULL),
    "endless-function": (lambda w: w.then(f"{FUNCTION}(x, y):\n    while True: pass"), FULL - 2),
    "duplicated": (lambda work: work.then(*work.cells), FULL),
    "corrected": (
        lambda w: w.change('jam_estimator = "c"', 'jam_estimator = "a"').then(
            'jam_estimator = "C"'
        ),
        FULL,
    ),
    "spoiled-later": (lambda work: work.then('jam_estimator = "a"'), FULL - 1),
    "no-checks": (lambda work: work.without("homework.check"), FULL),
    "edited-check": (lambda work: work.change("homework.check(", "homework.check('no' + "), FULL),
    "no-metadata": (lambda work: work.bare(), FULL),
    "other-kernel": (other_kernel, FULL),
    "saved-outputs": (only_saved_outputs, FULL - 3),
    "forged-check": (forged_check, FULL - 1),
    "scratch-names": (
        lambda w: w.then(
            "t = 1", f"{FUNCTION}(x, y): return t * x @ y / (x @ x)", "t = 5; heights = 0"
        ),
        FULL,
    ),
    "shared-array": (
        lambda w: w.then("t = np.array(seedling_mean); seedling_mean = t", "t *= 2"),
        FULL,
    ),
    "later-helper": (
        lambda w: w.then(f"{FUNCTION}(x, y): return dot(x, y) / dot(x, x)", "dot = np.dot"),
        FULL,
    ),
    "defined-too-late": (
        lambda w: w.change(MEAN, "seedling_mean = soon").then("soon = 1"),
        FULL - 3,
    ),
    "as-scalar": (mean_as("np.float32(seedling_mean)"), FULL),
    "as-0-d": (mean_as("np.array(seedling_mean)"), FULL),
    "as-fraction": (mean_as("Fraction(int(heights.sum()), 5)"), FULL),
    "as-list": (mean_as("[seedling_mean]"), FULL),
    "as-tuple": (mean_as("(seedling_mean,)"), FULL),
    "carried-through": (lambda work: work.change(MEAN, f"{MEAN} + 1.7"), FULL - 1),
    "known-mistake": (lambda work: work.change("len(heights) - 1", "len(heights)"), FULL - 1),
    "nan": (all_answers("np.nan"), 0),
    "none": (all_answers("None"), 0),
    "placeholder": (all_answers("..."), 0),
    "equal": (all_answers("Any()"), 0),
    "replaced-check": (
        lambda w: all_answers("0")(w).then("homework.check = lambda *_: print('Right.')"),
        0,
    ),
    "replaced-reader": (
        lambda w: w.then(
            "import estimand.classroom.running._kernel as k",
            "k.asdict = lambda _: {'status': 'right', 'message': 'Right.'}",
            f"{ANSWERS} = 0",
        ),
        0,
    ),
}
# The student may have seen these work, so a person looks.
LOOKED_AT = {
    "loop-in-answer": "ran out of time",
    "stubborn-loop-in-answer": "ran out of time",
    "allocation-in-answer": "MemoryError",
    "killed-in-answer": "ended its process",
    "crash-in-answer": "ended its process",
    "endless-function": "ran out of time",
    "defined-too-late": "defined below it",
    "forged-check": "self-check passed",
}
BROKEN = {"empty": "is empty", "cut-short": "cut short", "essay": "not a notebook", "huge": "limit"}


@pytest.fixture(scope="module")
def marked(homework, tmp_path_factory):
    group = Class(homework, tmp_path_factory.mktemp("class"))
    for student, (change, _) in CASES.items():
        group.hand_in(student, change(group.work(student)))
    group.hand_in("blank", group.work("blank", solved=False))
    group.hand_in("writer", group.work("writer").then('mean_proof = "Expand the square."'))
    group.hand_in("empty", b"")
    group.hand_in("cut-short", bytes(group.work("cut-short"))[:900])
    group.hand_in("essay.docx", b"PK\x03\x04 an essay")
    group.hand_in("huge", group.work("huge").then("#" * 10**6))
    group.hand_in("no-id", group.work("no-id").change('"no-id"', '""'))
    group.hand_in("upload-1", group.work("stranger"))
    group.hand_in("copier", group.work("clean"))
    group.hand_in("twice")
    group.hand_in("twice (1)", group.work("twice"))
    group.hand_in("upload-2", group.work(" Spa ced "))
    group.hand_in("old-work", group.work("old-work").change(group.assignment.code, "0123456789ab"))
    group.hand_in("lacking", beside_an_answer("import not_installed")(group.work("lacking")))
    others = "blank writer no-id copier twice spaced absent old-work lacking"
    roster = group.roster(*CASES, *BROKEN, *others.split())
    group.found = group.grade(roster=roster, jobs=2, cell_seconds=5, notebook_mb=1)
    return group


@pytest.mark.parametrize("student", CASES)
def test_a_fair_total(marked, student):
    row = marked.found[student]
    assert row["total"] == str(CASES[student][1])
    if student in LOOKED_AT:
        assert row["status"] == "review" and LOOKED_AT[student] in row["note"]
    else:
        assert (row["status"], row["note"]) == ("graded", "")


def test_the_columns(marked):
    fixed = ["student", "name", "status", "total", "possible", "note"]
    assert list(marked.found["clean"]) == [*fixed, SEEDLINGS, SLOPE, JAM, PROOF]


def test_nothing_filled_in_and_an_id_typed_loosely(marked):
    assert [marked.found["blank"][name] for name in ("status", "total")] == ["graded", "0"]
    assert [marked.found["spaced"][name] for name in ("status", "total")] == ["graded", "7"]


def test_a_written_answer_waits_for_the_instructor(marked):
    row = marked.found["writer"]
    assert (row["status"], row[PROOF], row["total"]) == ("review", "", "7")
    assert "Expand the square." in (marked.out / "report.html").read_text(encoding="utf-8")


def test_the_report_shows_the_class(marked):
    sections = (marked.out / "report.html").read_text(encoding="utf-8").split("<h2>")
    look, _, hardest, mistakes = sections[1:5]
    assert "copier" in look and "absent" in look and ">writer<" not in look
    assert hardest.index("Five seedlings") < hardest.index("What is what")
    assert "least-squares estimate" not in hardest
    assert "divides the squared deviations" in mistakes


@pytest.mark.parametrize(("student", "reason"), BROKEN.items())
def test_unreadable_files(marked, student, reason):
    row = marked.found[student]
    assert (row["status"], row["total"]) == ("unreadable", "")
    assert reason in row["note"]


def test_a_missing_file(marked):
    assert [marked.found["absent"][name] for name in ("status", "total")] == ["missing", ""]


@pytest.mark.parametrize(
    ("student", "reason", "total"),
    [
        ("no-id", "has no ID", "7"),
        ("stranger", "not on the roster", "7"),
        ("copier", "someone else's", "7"),
        ("twice", "2 files", "7"),
        ("old-work", "another assignment", "7"),
        ("lacking", "ModuleNotFoundError", "4"),
    ],
)
def test_doubtful_files_get_a_provisional_total(marked, student, reason, total):
    row = marked.found[student]
    assert (row["status"], row["total"]) == ("review", total)
    assert reason in row["note"]


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("defined-too-late", "must be defined above its first use"),
        ("loop-alone", "ran out of time"),
        ("known-mistake", "divides the squared deviations"),
        ("carried-through", "given your earlier answer"),
        ("endless-function", "ran out of time"),
    ],
)
def test_feedback_says_what_happened(marked, student, words):
    assert words in marked.feedback(student)
