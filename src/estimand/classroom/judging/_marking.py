"""Marks one notebook: runs it, and judges the values that come out."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from estimand.classroom.identity import Notebook
from estimand.classroom.running import KernelLostError, Nursery
from estimand.classroom.setting import Assignment, Layout
from estimand.practice import Draw, Sheet, Verdict
from estimand.practice.answers import MISSING, Response, Value
from estimand.practice.exercises import judge

from ._notebook_run import Mishap, Run
from ._result import Answer, Marked
from ._suspicion import Suspicion, happened

_MOST_ERRORS, _LONGEST_WRITING = 50, 200_000


def mark(assignment: Assignment, student: str, notebook: Notebook, nursery: Nursery) -> Marked:
    draws = [(sheet, assignment.draw(sheet, student)) for sheet in assignment.sheets]
    run = Run(draws, [cell for cell in notebook.cells if cell.is_code], nursery)
    suspicion = Suspicion(notebook, run)
    gathered = _writing_elsewhere(assignment, notebook, run.responses)
    marked = Marked(revision=assignment.revision, inputs_revision=assignment.inputs_revision)
    marked.errors = [_describe(run, each) for each in run.mishaps if each.error][:_MOST_ERRORS]
    if run.stopped_at < len(run.cells):
        seconds = nursery.limits.submission_seconds
        marked.errors.append(f"The notebook ran for over {seconds:g} s, and was stopped.")
    for name, answer in _answers(draws, run.responses | gathered, nursery, marked).items():
        marked.parts[name] = replace(
            answer,
            suspicion="" if answer.status == "written" else suspicion.on(name),
            passed_own_check=suspicion.passed_own_check(name),
            gathered=name in gathered,
        )
    if any(not each.points and each.suspicion for each in marked.parts.values()):
        marked.worth_retrying = True
    marked.timed_out_under = asdict(nursery.limits) if run.timed_out else None
    return marked


def judge_again(assignment: Assignment, student: str, before: Marked, nursery: Nursery) -> Marked:
    """The same answers under amended keys. No code of the student's is run."""
    draws = [(sheet, assignment.draw(sheet, student)) for sheet in assignment.sheets]
    responses = {name: answer.response for name, answer in before.parts.items()}
    marked = replace(before, parts={}, revision=assignment.revision)
    for name, answer in _answers(draws, responses, nursery, marked).items():
        marked.parts[name] = replace(
            before.parts[name], status=answer.status, message=answer.message, points=answer.points
        )
    return marked


def _writing_elsewhere(
    assignment: Assignment, notebook: Notebook, responses: Mapping[str, Response]
) -> dict[str, Response]:
    """A written answer goes to a person wherever and however it was written."""
    found: dict[str, Response] = {}
    for question in (sheet.question for sheet in assignment.sheets if sheet.question.written):
        name = question.parts[0].name
        if isinstance(responses.get(name), Value):
            continue
        if cells := Layout(assignment).writing_for(question, notebook):
            text = "\n\n".join(cell.text for cell in cells)[:_LONGEST_WRITING]
            found[name] = Value(text.strip() or "(a picture)")
    return found


def _describe(run: Run, mishap: Mishap) -> str:
    opening = run.cells[mishap.at].source.strip().partition("\n")[0]
    opening = opening[:60] + "…" * (len(opening) > 60)
    order = " Cells run from top to bottom, so a name must be defined above its first use."
    said = f"Code cell {mishap.at + 1} ({opening}) {happened(mishap.error)}."
    return said + order * mishap.error.startswith("NameError")


def _answers(
    draws: list[tuple[Sheet, Draw]],
    responses: Mapping[str, Response],
    nursery: Nursery,
    marked: Marked,
) -> dict[str, Answer]:
    answers = {}
    for sheet, draw in draws:
        for verdict in _judge(sheet, draw, responses, nursery, marked):
            response = responses.get(verdict.part.name, MISSING)
            value = vars(response) if isinstance(response, Value) else None
            answers[verdict.part.name] = Answer(
                verdict.status, verdict.message, verdict.points, value
            )
    return answers


def _judge(
    sheet: Sheet, draw: Draw, responses: Mapping[str, Response], nursery: Nursery, marked: Marked
) -> list[Verdict]:
    stored_only = judge(replace(sheet, follow_through_source=""), draw, responses)
    # Only a part after the first can follow from another.
    astray = {"wrong", "mistake", "imprecise"} & {verdict.status for verdict in stored_only[1:]}
    if not sheet.follow_through_source or not astray:
        return stored_only
    # Following through runs the key on a student's values, which may be absurd: it needs limits.
    own = {name: vars(responses.get(name, MISSING)) for name in draw.forms}
    with nursery.kernel() as kernel:
        try:
            arguments = {"sheet": replace(sheet, draws=[draw]).to_json(), "responses": own}
            kernel.ask("begin", numbers={}, names=[], files={})
            reply = kernel.ask("judge", nursery.limits.cell_seconds, **arguments)
        except KernelLostError:
            marked.worth_retrying = True
            doubt = f"{sheet.question.id} could not be followed through from part to part"
            marked.doubts = list(dict.fromkeys([*marked.doubts, doubt]))
            return stored_only
    return [Verdict(part, *reply[part.name]) for part in sheet.question.parts]
