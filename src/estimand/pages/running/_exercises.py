"""The blocks that a chapter's exercises add to its page of exercises, or of solutions."""

from estimand.files import Place
from estimand.pages.model import (
    ExerciseSet,
    Heading,
    Label,
    Node,
    Problem,
    Restatement,
)
from estimand.pages.reading import Reader
from estimand.practice import Course, Exercise, make_sheet
from estimand.practice.course import chapter_of
from estimand.practice.exercises import POOL_SIZE, fill, require_solution_agrees, unshowable_forms


def exercise_blocks(course: Course, page: str, reader: Reader, *, every_draw: bool) -> list[Node]:
    kind = "exercise" if chapter_of(page, "exercises") else "solution"
    chapter, blocks = chapter_of(page, f"{kind}s"), list[Node]()
    for number, exercise in enumerate(course.exercises_of(chapter) if chapter else [], start=1):
        place = Place(exercise.path, line=1)
        blocks.append(Label(f"{kind}-{exercise.id}", place=place))
        title = reader.inline(f"{number}. {exercise.question.title}", place)
        blocks.append(Heading(2, title, place=place))
        with reader.faults.catching(place):
            if kind == "solution":
                blocks += _solution(exercise, reader)
                continue
            sheet = make_sheet(exercise, POOL_SIZE if every_draw else 1)
            blocks.append(Problem(sheet, len(sheet.draws) > 1, place=place))
            reader.notes += [*unshowable_forms(exercise), *exercise.question_file.settings.repeats]
    return [ExerciseSet(blocks, place=blocks[0].place)] if blocks else []


def _solution(exercise: Exercise, reader: Reader) -> list[Node]:
    sheet, solution = make_sheet(exercise, size=1), exercise.solution
    names, start = (
        require_solution_agrees(exercise, sheet),
        exercise.solution_source.place(solution.text),
    )
    text = solution.text
    if solution.rubric:
        text += "\n\n**Rubric.** Give one point for each of these.\n\n"
        text += "\n".join(f"- {line}" for line in solution.rubric)
    text += f"\n\n{{ref}}`Back to the exercise <exercise-{exercise.id}>`"
    restated = Restatement(sheet.question, sheet.draws[0].numbers, place=start)
    return [restated, *reader.blocks(fill(text, names), start)]
