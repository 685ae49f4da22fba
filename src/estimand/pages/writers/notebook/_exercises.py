"""The cells in which a student answers a chapter's exercises."""

from dataclasses import replace

from estimand.files import NotebookCell, code_cell, markdown_cell
from estimand.pages.model import Problem
from estimand.practice.exercises import PREAMBLE, given_code
from estimand.practice.notebook import exercise_facts, pack


def set_up_cells(problems: list[Problem]) -> list[NotebookCell]:
    packed = pack([replace(each.sheet, draws=each.sheet.draws[:1]).to_json() for each in problems])
    return [
        markdown_cell(
            "Run the next cell first. Then, for each exercise, replace every `...` with your "
            "answer, run that cell, and run the check below it. For a hint, change `check` to "
            "`hint`: each run gives one more."
        ),
        code_cell(
            f"# Run this cell first.\n{PREAMBLE}\nfrom estimand.practice import Practice\n\n"
            f'practice = Practice(globals(), "{packed}")',
            folded=True,
        ),
    ]


def problem_cells(problem: Problem) -> list[NotebookCell]:
    numbers = problem.sheet.draws[0].numbers
    question = problem.sheet.question.filled(numbers)
    return [
        code_cell(f"{given_code(numbers)}\n\n{question.blank()}"),
        code_cell(f'practice.check("{question.id}")'),
    ]


def problem_text(problem: Problem) -> str:
    question = problem.sheet.question.filled(problem.sheet.draws[0].numbers)
    return f"{exercise_facts(problem.sheet)}\n\n{question.markdown()}"
