"""The feedback page for each student, and the report on the class."""

import hashlib
import re
import statistics
from collections import Counter, defaultdict
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from estimand.practice import (
    FAMILIES,
    PARAMETERS,
    SIGNS,
    Part,
    Sheet,
    fill,
    markdown_with,
    run_cells,
)

from ._assignment import Assignment
from ._files import write_whole
from ._marking import Marked
from ._marks import DOUBT, Row, shown
from ._records import Records
from ._students import Student


def _mathml(source: str, options: dict[str, Any]) -> str:
    """MathML needs no script, so a page is one file that can be sent to a student."""
    try:
        return str(convert(source, display="block" if options["display_mode"] else "inline"))
    except Exception:
        return f"<code>{escape(source)}</code>"


_MARKDOWN = markdown_with(_mathml)
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
# Only for the course's own text. What a student wrote is never passed through these.
_TEMPLATES.filters["markdown"] = lru_cache(4096)(lambda text: Markup(_MARKDOWN.render(text)))
_TEMPLATES.filters["inline"] = lru_cache(4096)(lambda text: Markup(_MARKDOWN.renderInline(text)))


def page_name(student: str) -> str:
    safe = re.sub(r"[^\w@.-]|^\.", "_", student, flags=re.ASCII)[:60]
    digest = hashlib.sha256(ascii(student).encode()).hexdigest()[:8]
    return f"{safe}.html" if safe == student else f"{safe}-{digest}.html"


def write_pages(
    assignment: Assignment, students: list[Student], rows: list[Row], records: Records, out: Path
) -> None:
    report, names = _Report(assignment), set()
    filled = lru_cache(None)(
        lambda at, draw: assignment.sheets[at].question.filled(
            assignment.sheets[at].draws[draw].numbers
        )
    )
    for student, row in zip(students, rows, strict=False):
        if not (entry := student.entry):
            report.add(row, None, None)
            continue
        marked = records.get(entry.marked) if entry.marked else None
        questions = [
            filled(at, assignment.draw_number(sheet, entry.numbers_for))
            for at, sheet in enumerate(assignment.sheets)
        ]
        names.add(name := page_name(student.id))
        context = {"row": row, "marked": marked, "questions": questions, "entry": entry}
        _render("feedback.html", out / "feedback" / name, title=assignment.title, **context)
        report.add(row, marked, name)
    for row in rows[len(students) :]:
        report.add(row, None, None)
    for outdated in (out / "feedback").glob("*.html"):
        if outdated.name not in names and b"Estimand feedback" in outdated.read_bytes()[:400]:
            outdated.unlink()
    _render("report.html", out / "report.html", title=assignment.title, report=report)


def _render(template: str, path: Path, **context: Any) -> None:
    text = _TEMPLATES.get_template(template).render(signs=SIGNS, answer_text=answer_text, **context)
    write_whole(path, text.encode(errors="replace"))


def answer_text(part: Part, answer: dict[str, Any]) -> str:
    if part.kind == "function":
        return f"{part.signature}, tried on the marker's inputs"
    numbers = [f"{number:.10g}" for number in answer["numbers"]]
    if part.kind == "distribution" and answer["label"] in FAMILIES:
        pairs = zip(PARAMETERS[answer["label"]], numbers, strict=True)
        return f"{answer['label']}({', '.join(f'{name}={number}' for name, number in pairs)})"
    return ", ".join(answer["label"] if part.kind == "choice" else numbers) or answer["label"]


class _Report:
    """Takes in one student at a time, and keeps only what the report shows."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.statuses: Counter[str] = Counter()
        self.totals: list[float] = []
        self.marks: dict[str, list[float]] = defaultdict(list)
        self.slips: Counter[tuple[str, str, str]] = Counter()
        self.examples: dict[tuple[str, str, str], str] = {}
        self.written: dict[str, list[tuple[Row, str]]] = defaultdict(list)
        self.everyone: list[tuple[Row, str | None]] = []

    def add(self, row: Row, marked: Marked | None, page: str | None) -> None:
        self.statuses[row["status"]] += 1
        self.everyone.append((row, page))
        self.totals += [float(row["total"])] if row["total"] else []
        for sheet in self.assignment.sheets:
            question = sheet.question
            self.marks[question.id] += [float(row[question.id])] if row[question.id] else []
            for part in question.parts if marked else []:
                assert marked
                result = marked.parts[part.name]
                if result["status"] == "written":
                    self.written[question.id].append((row, result["answer"]["label"]))
                elif result["status"] == "mistake":
                    # One mistake's sentence can quote each student's own numbers.
                    slip = question.title, part.name, re.sub(r"[\d.−]+", "", result["message"])
                    self.slips[slip] += 1
                    self.examples[slip] = result["message"]

    @property
    def needing_a_look(self) -> list[tuple[Row, str | None]]:
        return [
            (row, page)
            for row, page in self.everyone
            if row["status"] != "graded" and (row["status"] != "review" or DOUBT in row["note"])
        ]

    @property
    def median(self) -> str:
        return shown(statistics.median(self.totals))

    @property
    def spread(self) -> list[tuple[str, int]]:
        possible = self.assignment.possible
        step = -(-(possible + 1) // 13)
        counts = Counter(min(int(total), possible) // step for total in self.totals)
        ends = [(low, min(low + step - 1, possible)) for low in range(0, possible + 1, step)]
        return [(f"{a}–{b}" if a < b else str(a), counts[a // step]) for a, b in ends]

    @property
    def hardest(self) -> list[tuple[float, str]]:
        """Leaves out a written exercise until it is marked, as only its zeros are known."""
        unfinished = {
            name for name, each in self.written.items() for row, _ in each if not row[name]
        }
        return sorted(
            (statistics.fmean(self.marks[s.question.id]) / s.question.points, s.question.title)
            for s in self.assignment.sheets
            if self.marks[s.question.id] and s.question.id not in unfinished
        )

    def rubric(self, sheet: Sheet) -> tuple[str, str, list[str]]:
        """The question, its model answer and its rubric, for the first set of numbers."""
        solution, numbers = self.assignment.solutions[sheet.question.id], sheet.draws[0].numbers
        names = run_cells(numbers, sheet.question.starter, *solution.code)
        rubric = [fill(line, names) for line in solution.rubric]
        return sheet.question.filled(numbers).markdown(), fill(solution.text, names), rubric
