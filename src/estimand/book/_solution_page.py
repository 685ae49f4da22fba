"""A chapter's worked solutions, each run so that its numbers are computed."""

from collections.abc import Sequence

from estimand.files import blaming, to_html
from estimand.practice import Exercise, Sheet, make_sheet
from estimand.practice.exercises import fill, given_code, require_solution_agrees

from ._page import Page, fenced, raw


def solution_page(name: str, opening: str, exercises: Sequence[Exercise]) -> Page:
    page = Page(name, opening)
    for number, exercise in enumerate(exercises, start=1):
        page.markdown += f"\n\n(solution-{exercise.id})=\n## {number}. {exercise.question.title}"
        with blaming(exercise.solution_path):
            page.markdown += _solution(exercise, make_sheet(exercise, size=1))
    return page


def _solution(exercise: Exercise, sheet: Sheet) -> str:
    draw = sheet.draws[0]
    question, names = sheet.question.filled(draw.numbers), require_solution_agrees(exercise, sheet)
    text = raw(f'<div class="restated">{to_html(question.markdown())}</div>')
    if given := "\n".join(filter(None, [given_code(draw.numbers), question.starter])):
        fold = raw('<details class="code-fold"><summary>Show what is given, as code</summary>')
        text += fold + fenced(given, "python") + raw("</details>")
    text += fill(exercise.solution.text, names)
    if rubric := exercise.solution.rubric:
        text += "\n\n**Rubric.** Give one point for each of these.\n\n"
        text += "\n".join(f"- {fill(line, names)}" for line in rubric)
    return text + f"\n\n{{ref}}`Back to the exercise <exercise-{exercise.id}>`\n"
