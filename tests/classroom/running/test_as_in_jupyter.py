"""The marker beside a real ipykernel: what passed its check there is marked, or a person looks."""

import re

import nbformat
import pytest
from classes import FULL, MEAN, PNG, PROOF, Class
from jupyter_client import KernelManager
from nbclient import NotebookClient

from estimand.files import markdown_cell

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("jupyter")]
FUNCTION, CHECK = "def origin_slope", 'homework.check("slope-through-origin")'
RESET = "%reset -f"


def needing(code):
    return lambda work: work.change(MEAN, f"{code}\n{MEAN}")


def set_up_moved_down(work):
    work.cells.append(work.cells.pop(work.at("Homework(")))
    return work, [0, len(work.cells) - 1, *range(1, len(work.cells) - 1)]


def old_attempt_below(work):
    work.then("seedling_mean = 0")
    return work, [0, len(work.cells) - 1, *range(1, len(work.cells) - 1)]


def cell_deleted(work):
    work.before(MEAN, "one = 1").change(MEAN, f"{MEAN} * one")
    return work, None, "one = 1"


# Each change to a right notebook. It may also give the order of running, and a cell then deleted.
MARKED = {
    "plain": lambda work: work,
    "underscore": lambda w: w.before('homework.check("summ', "heights.mean()", "seedling_mean = _"),
    "blank-copy": lambda work: work.then("seedling_mean = ...", f"{FUNCTION}(x, y):\n    ..."),
    "pylab": lambda work: work.change(MEAN, "%pylab inline\nseedling_mean = mean(heights)"),
    "store": needing("%store heights"),
    "listing": needing("files = !ls"),
    "back-end": needing("import matplotlib; matplotlib.use('TkAgg', force=False); plt.plot([1])"),
    "display": needing("display(heights); get_ipython().run_line_magic('precision', '3')"),
    "own-module": lambda w: needing("import mine")(w.before(MEAN, "%%writefile mine.py\nx = 1")),
    "corrected-helper": lambda w: w.before(
        CHECK,
        "def dot(a, b): return 1",
        f"{FUNCTION}(x, y): return dot(x, y) / dot(x, x)",
        "dot = np.dot",
    ).then(f"{FUNCTION}(x, y):\n    ..."),
    "set-up-moved-down": set_up_moved_down,
}
LOOKED_AT = {
    "shell-output": lambda w: w.change(MEAN, f"one = !echo 1\n{MEAN} * len(one)"),
    "subprocess": needing("import subprocess; subprocess.run(['true'])"),
    "own-file": needing("open('only-theirs.txt')"),
    "environment": lambda w: w.change(MEAN, f"import os\n{MEAN} + ('THEIRS' not in os.environ)"),
    "deleted-cell": cell_deleted,
    "old-attempt-below": old_attempt_below,
}


@pytest.fixture(scope="module")
def rows(homework, tmp_path_factory):
    group = Class(homework, tmp_path_factory.mktemp("jupyter"))
    (theirs := group.folder / "theirs").mkdir()
    (theirs / "only-theirs.txt").touch()
    manager = KernelManager()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("THEIRS", "yes")
        patch.setenv("IPYTHONDIR", str(theirs))
        manager.start_kernel(cwd=theirs)
    try:
        for student, change in (MARKED | LOOKED_AT).items():
            group.hand_in(student, run_in_jupyter(manager, change(group.work(student))))
    finally:
        manager.shutdown_kernel(now=True)
    return group.grade(jobs=2)


def run_in_jupyter(manager, changed):
    work, order, deleted = (
        (*changed, None)[:3] if isinstance(changed, tuple) else (changed, None, None)
    )
    cells = [nbformat.v4.new_code_cell(cell) for cell in work.cells]
    run = [nbformat.v4.new_code_cell(RESET), *(cells[at] for at in order or range(len(cells)))]
    notebook = nbformat.v4.new_notebook()
    notebook.cells = run
    client = NotebookClient(notebook, km=manager)
    client.execute()
    client.kc.stop_channels()
    notebook.cells = [cell for cell in cells if cell.source != deleted]
    saved = nbformat.writes(notebook)
    assert (
        sum(map(int, re.findall(r"Full check.{4}(\d) of", saved))) == 2 * FULL
    )  # as text and Markdown
    return saved.encode()


@pytest.mark.parametrize("student", MARKED)
def test_it_gets_the_marks_that_its_own_checks_gave(rows, student):
    assert (rows[student]["status"], rows[student]["total"]) == ("graded", str(FULL))


@pytest.mark.parametrize("student", LOOKED_AT)
def test_otherwise_a_person_looks(rows, student):
    assert rows[student]["status"] == "review" and int(rows[student]["total"]) < FULL


def newer_python(work):
    notebook = nbformat.reads(bytes(needing("x = t'{heights}'")(work)), 4)
    notebook.metadata.language_info.version = "3.99.0"
    return nbformat.writes(notebook).encode()


def as_markdown(work):
    work.cells[work.at(MEAN)] = markdown_cell(work.cells[work.at(MEAN)])
    return work


WITH_NO_OUTPUTS = {
    "newer-syntax": (newer_python, "newer Python"),
    "older-numpy": (needing("np.gone_since"), "has no attribute"),
    "keyboard": (needing("heights = heights * int(input())"), "the keyboard"),
    "stored": (needing("%store -r kept\nkept"), "%store"),
    "unknown-magic": (needing("%sql select 1"), "UsageError"),
    "in-markdown": (as_markdown, "not code"),
}
WRITTEN = {
    "in-markdown": markdown_cell("The cross term vanishes, since the deviations sum to 0."),
    "photo": markdown_cell("![](attachment:a.png)")
    | {"attachments": {"a.png": {"image/png": PNG}}},
    "pasted": markdown_cell(f"![](data:image/png;base64,{PNG})"),
    "short-note": markdown_cell("See above."),
    "misnamed": 'proof = "The cross term vanishes."',
    "magic": "%%markdown\nIt vanishes.",
    "printed": "print('The cross term is 0')",
    "never-run": "The cross term vanishes",
    "stray-quote": 'mean_proof = r"""\nThe cross term is "zero""""',
    "long": f'mean_proof = "{"The cross term vanishes. " * 1000}"',
    "comments": 'mean_proof = r"""\n...\n"""\n# The cross term vanishes.',
}


@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize(("change", "cause"), WITH_NO_OUTPUTS.values(), ids=WITH_NO_OUTPUTS)
def test_a_person_looks_even_if_the_outputs_were_cleared(group, change, cause):
    group.hand_in("ana", change(group.work("ana")))
    row = group.grade()["ana"]
    assert (row["status"], row["total"]) == ("review", "4") and cause in row["note"]


@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize("cell", WRITTEN.values(), ids=WRITTEN)
def test_a_written_answer_reaches_a_person_however_it_was_written(group, cell):
    group.hand_in("ana", group.work("ana").then(cell))
    row = group.grade()["ana"]
    assert (row["status"], row[PROOF], row["note"]) == ("review", "", "Written answer to mark.")


@pytest.mark.usefixtures("warm")
def test_the_handout_itself_is_not_taken_for_an_answer(group):
    handout = next((group.homework / "handout").iterdir()).read_bytes()
    group.hand_in("ana", handout.replace(b'student_id = \\"', b'student_id = \\"ana'))
    assert [group.grade()["ana"][name] for name in ("status", "total")] == ["graded", "0"]
