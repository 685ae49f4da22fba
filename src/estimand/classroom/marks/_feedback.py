"""The feedback page for each student, and the report on the class."""

import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from estimand.classroom.identity import Student
from estimand.classroom.setting import Assignment
from estimand.files import markdown_with, write_whole
from estimand.practice.answers import FAMILIES, PARAMETERS, Part
from estimand.practice.notebook import SIGNS

from ._report import Report
from ._rows import Row
from ._saved_results import SavedResults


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
    assignment: Assignment,
    students: list[Student],
    rows: list[Row],
    records: SavedResults,
    out: Path,
) -> None:
    report, names = Report(assignment), set()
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
