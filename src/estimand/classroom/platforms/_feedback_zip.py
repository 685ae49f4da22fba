"""Packs each student's feedback under the name by which their platform will deliver it."""

import io
import zipfile
from pathlib import Path

from estimand.classroom.grading import MarksFolder, require_new
from estimand.classroom.identity import sender_of
from estimand.classroom.marks import Mark, login
from estimand.classroom.outputs import feedback_notebook, feedback_page, has_feedback, page_name
from estimand.classroom.storage import counted
from estimand.files import write_private


class _UndeliverableError(Exception):
    pass


def write_feedback_zip(marks: Path, out: Path) -> list[str]:
    """Returns what the instructor should be told."""
    require_new(out)
    with MarksFolder.opened(marks) as folder:
        remarks = folder.publish(login())
        records, everyone = folder.store.records(), folder.marks().values()
        questions = folder.pages.questions(records)
    from_a_platform = any(sender_of(file.name) for file in records.submissions.values())
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for mark in filter(has_feedback, everyone):
            who = f"{mark.student.id} {mark.name}".strip()
            if not mark.is_final:
                remarks.append(f"Not final: {who} ({mark.status})")
                continue
            try:
                name = _platforms_name(mark) if from_a_platform else page_name(mark.student.id)
            except _UndeliverableError as cause:
                remarks.append(f"Send feedback/{page_name(mark.student.id)} yourself, as {cause}.")
                continue
            write = feedback_notebook if name.endswith(".ipynb") else feedback_page
            archive.writestr(name, write(records, questions, mark))
        written = len(archive.namelist())
    write_private(out, content.getvalue())
    return [f"Wrote the feedback of {counted(written, 'student')} to {out}.", *remarks]


def _platforms_name(mark: Mark) -> str:
    student, sender = mark.student, mark.student.sender
    if not sender or not student.counted:
        raise _UndeliverableError("no file on the platform is known to be from this student")
    if sender.platform == "moodle":
        if not student.vouched_for:  # a group's number would deliver it to some other student
            raise _UndeliverableError("no roster or worksheet has yet shown who sent the file")
        return f"{sender.prefix}_/feedback.html"
    # Canvas shows a returned file under the name of the one that was handed in.
    if not sender.attachment or student.counted.unreadable or ".zip/" in student.counted.name:
        raise _UndeliverableError("Canvas can return it only in place of a notebook")
    return f"{sender.prefix}_{sender.attachment}_feedback.ipynb"
