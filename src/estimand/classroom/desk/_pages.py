"""The desk's pages. Each takes the forms that it shows, and then shows itself afresh."""

import io
import time
from collections import Counter
from pathlib import PurePosixPath
from typing import Any

import jinja2
from flask import (
    Blueprint,
    Flask,
    abort,
    g,
    make_response,
    redirect,
    render_template,
    request,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from estimand.classroom.identity import Submission
from estimand.classroom.marks import Mark, late_policy
from estimand.classroom.outputs import TEMPLATES, answer_text, needs_a_look, prepare, sentences
from estimand.classroom.storage import ClassroomError, time_shown
from estimand.practice.notebook import SIGNS

from ._actions import ConflictError, perform
from ._answers import answer_context, answering, cell_text, next_to_mark
from ._desk import Desk
from ._guard import guard
from ._history import history
from ._visit import Visit

_PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_AT_A_TIME = 50
_PAGES, _WITH_FORMS = Blueprint("pages", __name__), ["GET", "POST"]


def make_app(desk: Desk, token: str) -> Flask:
    app = Flask(__package__ or __name__)
    app.config["MAX_CONTENT_LENGTH"] = 200_000
    guard(app, token)
    app.jinja_loader = jinja2.FileSystemLoader([f"{app.root_path}/templates", TEMPLATES])
    prepare(app.jinja_env).filters |= {"time": time_shown, "cell_text": cell_text}
    app.jinja_env.globals |= {"signs": SIGNS, "answer_text": answer_text, "sentences": sentences}
    app.jinja_env.tests["picture"] = _picture_type

    @app.before_request
    def act() -> None:
        desk.last_request = time.monotonic()
        g.notice, g.status = "", 200
        if request.method == "POST":
            try:
                g.notice = perform(desk, request.form)
            except ClassroomError as error:
                g.notice, g.status = str(error), 409 if isinstance(error, ConflictError) else 422
        g.visit = Visit(desk)

    app.register_blueprint(_PAGES)
    app.register_error_handler(
        ClassroomError, lambda e: (str(e), 500, {"Content-Type": "text/plain"})
    )
    return app


def _visit() -> Visit:
    visit: Visit = g.visit
    return visit


def _page(template: str, **context: Any) -> ResponseReturnValue:
    visit = _visit()
    queued = sum(map(needs_a_look, visit.marks.values()))
    remarks, visit.desk.remarks = visit.desk.remarks, []
    said = {"remarks": remarks, "notice": g.notice, "refused": g.status != 200}
    return render_template(template, visit=visit, queued=queued, **said, **context), g.status


def _mark(key: str) -> Mark:
    """A row goes when its work is found to be someone else's."""
    if key not in _visit().by_key:
        abort(make_response(queue()))
    return _visit().by_key[key]


def _exercise(name: str) -> str:
    return name if name in _visit().assignment.exercises else abort(404)


def _file(number: int) -> Submission:
    file = _visit().records.submissions.get(number)
    return file if file and file.digest else abort(404)


def _picture_type(file: Submission) -> str | None:
    return _PICTURES.get(PurePosixPath(file.name).suffix.lower()) if file.digest else None


@_PAGES.route("/", methods=_WITH_FORMS)
def overview() -> ResponseReturnValue:
    visit = _visit()
    statuses = Counter(mark.status for mark in visit.marks.values())
    return _page("overview.html", statuses=statuses, left=_left_to_mark(), anyone=answering(visit))


def _left_to_mark() -> dict[str, int]:
    visit = _visit()
    return {
        exercise: sum(visit.needs_a_person(mark, exercise) for mark in visit.marks.values())
        for exercise in visit.assignment.exercises
    }


@_PAGES.route("/queue", methods=_WITH_FORMS)
def queue() -> ResponseReturnValue:
    visit = _visit()
    marks = [mark for mark in visit.by_key.values() if needs_a_look(mark)]
    marks.sort(key=lambda mark: mark.status == "missing")
    return _page("queue.html", marks=marks[:_AT_A_TIME], left=_left_to_mark())


@_PAGES.route("/history", methods=_WITH_FORMS)
def decisions() -> ResponseReturnValue:
    entries, skip = history(_visit()), request.args.get("skip", 0, type=int)
    older = skip + _AT_A_TIME if len(entries) > skip + _AT_A_TIME else 0
    return _page("history.html", entries=entries[skip : skip + _AT_A_TIME], older=older)


@_PAGES.route("/student/<key>", methods=_WITH_FORMS)
def student(key: str) -> ResponseReturnValue:
    visit, mark = _visit(), _mark(key)
    policy = late_policy(visit.records)
    return _page("student.html", mark=mark, entries=history(visit, mark), policy=policy)


@_PAGES.route("/mark/<exercise>/<key>", methods=_WITH_FORMS)
def answer(exercise: str, key: str) -> ResponseReturnValue:
    visit, mark = _visit(), _mark(key)
    visit.desk.look_at(visit.who, _exercise(exercise), mark.student.id)
    return _page("answer.html", **answer_context(visit, exercise, mark))


@_PAGES.get("/mark/<exercise>")
def next_answer(exercise: str) -> ResponseReturnValue:
    """When one exercise is done, the overview shows which is next."""
    visit, after = _visit(), _visit().by_key.get(request.args.get("after", ""))
    mark = next_to_mark(visit, _exercise(exercise), after)
    if not mark and not after:
        mark = next(iter(answering(visit)), None)
    if not mark:
        return redirect(url_for(".overview", done=exercise))
    return redirect(url_for(".answer", exercise=exercise, key=visit.key(mark)))


@_PAGES.route("/solution/<exercise>/<key>", methods=_WITH_FORMS)
def solution(exercise: str, key: str) -> ResponseReturnValue:
    visit, mark = _visit(), _mark(key)
    text = visit.questions.solution(_exercise(exercise), visit.numbers_for(mark))
    return _page("solution.html", mark=mark, exercise=exercise, text=text)


@_PAGES.route("/file/<int:number>", methods=_WITH_FORMS)
def notebook(number: int) -> ResponseReturnValue:
    visit, file = _visit(), _file(number)
    opening = visit.desk.folder.store.file(file)[:100_000] if file.unreadable else b""
    source = (
        "" if b"\0" in opening or opening.startswith(b"%PDF") else opening.decode(errors="replace")
    )
    return _page("file.html", file=file, notebook=visit.notebook(file), source=source)


@_PAGES.get("/file/<int:number>/download")
def download(number: int) -> ResponseReturnValue:
    """Only a picture is ever given a type that a browser would show."""
    visit, file = _visit(), _file(number)
    content, picture = io.BytesIO(visit.desk.folder.store.file(file)), _picture_type(file)
    path = PurePosixPath(file.name)
    name = f"file-{number}{path.suffix}" if visit.hidden else path.name
    kind = f"image/{picture}" if picture else "application/octet-stream"
    return send_file(
        content, kind, as_attachment=True, download_name="".join(filter(str.isprintable, name))
    )


@_PAGES.get("/page.css")
def shared_style() -> ResponseReturnValue:
    return send_file(TEMPLATES / "page.css")
