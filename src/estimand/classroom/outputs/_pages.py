"""Writes the feedback folder and the report, over nothing but what we wrote before."""

from pathlib import Path

from estimand.classroom.marks import Mark, Records, class_marks
from estimand.classroom.storage import ClassroomError
from estimand.files import write_whole

from ._feedback import feedback_page, has_feedback, page_name
from ._markup import render
from ._questions import Questions
from ._report import Report

_SIGNATURE = b'<meta name="generator" content="Estimand '


class Pages:
    def __init__(self, out: Path) -> None:
        self.report, self.feedback = out / "report.html", out / "feedback"
        self._questions: Questions | None = None
        self._written: dict[str, tuple[object, ...]] = {}

    def questions(self, records: Records) -> Questions:
        if not self._questions or self._questions.assignment is not records.assignment:
            self._questions, self._written = Questions(records.assignment), {}
        return self._questions

    def require_room(self) -> None:
        _contents_if_ours(self.report)

    def write(self, records: Records) -> None:
        questions, marks = self.questions(records), class_marks(records).values()
        pages: dict[str, Mark] = {page_name(m.student.id): m for m in marks if has_feedback(m)}
        for name, mark in pages.items():
            if self._written.get(name) != (mark, records.rubrics):
                _replace(self.feedback / name, feedback_page(records, questions, mark))
                self._written[name] = mark, records.rubrics
        for path in self.feedback.glob("*.html"):
            if path.name not in pages and _SIGNATURE in path.read_bytes()[:400]:
                path.unlink()
                self._written.pop(path.name, None)
        report = Report(records, questions)
        page = render("report.html", title=records.assignment.title, report=report)
        _replace(self.report, page.encode(errors="replace"))


def _contents_if_ours(path: Path) -> bytes:
    content = path.read_bytes() if path.exists() else b""
    if content.strip(b"\0") and _SIGNATURE not in content[:400]:
        raise ClassroomError(f"{path} is not ours to overwrite. Move it, or choose another --out.")
    return content


def _replace(path: Path, content: bytes) -> None:
    if _contents_if_ours(path) != content:
        write_whole(path, content)
