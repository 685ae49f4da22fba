"""Changes an assignment's keys after it has been handed out. Nobody's numbers change."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from estimand.classroom.storage import ClassroomError
from estimand.practice import Course, Exercise, Sheet
from estimand.practice.exercises import Question, Solution, require_solution_agrees, rework

from ._assignment import Assignment


def with_corrected_keys(assignment: Assignment, course: Course) -> tuple[Assignment, list[str]]:
    """The assignment with the course's present keys and solutions, and what changed."""
    exercises = {e.id: e for e in [*course.exercises, *course.private_exercises]}
    sheets, solutions, said = [], dict(assignment.solutions), []
    corrected, same_inputs = set(assignment.corrected), True
    for old in assignment.sheets:
        name = old.question.id
        if name not in exercises:
            sheets.append(old)
            said.append(f"{name} is not in this course, so its key stays as it was.")
            continue
        exercise = exercises[name]
        if _became_formula(old.question, exercise.question):
            sheets.append(old)
            said.append(f"{name} now asks for a formula, so its key stays as it was.")
            continue
        sheets.append(new := _reworked(old, solutions[name], exercise))
        solutions[name] = exercise.solution
        if changed := _changed_answers(old, new):
            corrected |= set(changed)
            said.append(f"{name}: there is a new key for {', '.join(changed)}.")
        elif new != old or solutions[name] != assignment.solutions[name]:
            said.append(f"{name}: the right answers stand, but what explains them has changed.")
        if exercise.question.templates != old.question.templates:
            said.append(f"{name}: its wording has changed, but students saw the old wording.")
        same_inputs &= _inputs(old) == _inputs(new)
    amended = replace(assignment, sheets=sheets, solutions=solutions, corrected=sorted(corrected))
    if amended == assignment:
        return assignment, [*said, f"No key differs from those in {course.root}."]
    revision = secrets.token_hex(6)
    inputs_revision = assignment.inputs_revision if same_inputs else revision
    return replace(
        amended, amended_at=_now(), revision=revision, inputs_revision=inputs_revision
    ), said


def with_credit(
    assignment: Assignment, give: Sequence[str], withdraw: Sequence[str]
) -> tuple[Assignment, list[str]]:
    credited = set(assignment.credited) | _answers(assignment, give)
    credited -= _answers(assignment, withdraw)
    said = f"Every notebook gets full marks for: {', '.join(sorted(credited)) or 'nothing'}."
    return replace(assignment, amended_at=_now(), credited=sorted(credited)), [said]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _answers(assignment: Assignment, names: Sequence[str]) -> set[str]:
    """An exercise stands for all its answers."""
    found = {s.question.id: {part.name for part in s.question.parts} for s in assignment.sheets}
    answers = [part.name for sheet in assignment.sheets for part in sheet.question.parts]
    found |= {answer: {answer} for answer in answers}
    if unknown := [name for name in names if name not in found]:
        raise ClassroomError(f"There is no answer {unknown[0]}. They are: {', '.join(answers)}.")
    return {answer for name in names for answer in found[name]}


def _reworked(old: Sheet, solution: Solution, exercise: Exercise) -> Sheet:
    if cause := _incompatibility(old, solution, exercise):
        raise ClassroomError(
            f"{exercise.path} {cause}, so its key does not fit the handout, and nothing was "
            "amended. Change that back, or give everyone the marks with --credit."
        )
    question = replace(old.question, parts=exercise.question.parts)
    rng = np.random.default_rng()
    draws = [rework(question, exercise.key, draw, rng) for draw in old.draws]
    new = Sheet(question, draws, exercise.key.follow_through_source(question.parts), old.files)
    require_solution_agrees(exercise, new)
    return new


def _became_formula(before: Question, now: Question) -> bool:
    kinds = {part.name: part.kind for part in now.parts}
    return any(p.kind == "function" and kinds.get(p.name) == "formula" for p in before.parts)


def _incompatibility(old: Sheet, solution: Solution, exercise: Exercise) -> str:
    def asked(question: Question) -> list[object]:
        return [(p.name, p.kind, p.points, p.labels, p.arguments) for p in question.parts]

    if asked(old.question) != asked(exercise.question):
        return "now has other answers or points"
    for name, before in old.question.options.items():
        if _is_rearranged(before, exercise.question.options[name]):
            return f"now lists the options of {name} differently"
    if _is_rearranged(solution.rubric, exercise.solution.rubric):
        return "now has its rubric in another order"
    return "now has other data" if old.files != exercise.files else ""


def _is_rearranged(before: list[str], now: list[str]) -> bool:
    """Answers and ticks name these by their place. Rewording one moves nothing."""
    moved = (old != new and old in now for old, new in zip(before, now, strict=False))
    return len(before) != len(now) or any(moved)


def _changed_answers(old: Sheet, new: Sheet) -> list[str]:
    """Another machine's arithmetic may differ in the last digits, which is no change."""
    changed = []
    for was, part in zip(old.question.parts, new.question.parts, strict=True):
        pairs = [
            (before.rows[part.name][0], after.rows[part.name][0])
            for before, after in zip(old.draws, new.draws, strict=True)
            if part.name in after.rows
        ]
        if was != part or not all(
            before.matches(after.value, 0.01)
            and np.allclose(before.tolerances, after.tolerances, atol=0)
            for before, after in pairs
        ):
            changed.append(part.name)
    return changed


def _inputs(sheet: Sheet) -> list[object]:
    """All that reading an answer depends on."""
    settings = [(p.multiple, p.given, p.up_to) for p in sheet.question.parts]
    return [settings, *(draw.forms for draw in sheet.draws)]
