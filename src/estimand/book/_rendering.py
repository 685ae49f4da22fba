"""Renders one page, whatever its kind, for the site or as a notebook."""

from collections.abc import Iterable

from estimand.files import Cell, blaming, install_cells, notebook_text, read_text
from estimand.practice import Course, Sheet, make_sheet

from ._exercise_page import exercise_page
from ._lecture_page import lecture_page
from ._notebooks import exercise_cells, lecture_cells
from ._page import Page, chapter_of, notebook_path
from ._running import run_page, strict_and_offscreen
from ._solution_page import solution_page


def render_notebook(course: Course, page: str) -> str:
    """A page's notebook alone, which is quicker than rendering the page for the site."""
    path = course.root / f"{page}.md"
    with blaming(path):
        if chapter := chapter_of(page, "exercises"):
            sheets = _sheets(course, chapter, size=1)
            return _notebook(course, exercise_cells(page, read_text(path), sheets))
        return _notebook(course, lecture_cells(page, run_page(path)))


def render_page(course: Course, name: str, solutions: bool) -> Page:
    path = course.root / f"{name}.md"
    with blaming(path), strict_and_offscreen(path.parent):
        if chapter := chapter_of(name, "solutions"):
            return solution_page(name, read_text(path), course.exercises_of(chapter))
        if chapter := chapter_of(name, "exercises"):
            sheets = _sheets(course, chapter)
            linked = solutions and f"solutions/{chapter}/index" in course.pages
            page = exercise_page(name, read_text(path), sheets, solutions=linked)
            cells = exercise_cells(name, read_text(path), sheets)
        else:
            run = run_page(path)
            page, cells = lecture_page(name, run), lecture_cells(name, run)
        if not name.startswith("solutions/"):
            page.files[f"notebooks/{notebook_path(name)}"] = _notebook(course, cells).encode()
        return page


def _notebook(course: Course, cells: Iterable[Cell]) -> str:
    title, *rest = cells
    runs = any(cell["cell_type"] == "code" for cell in rest)
    return notebook_text([title, *install_cells(course.repository if runs else ""), *rest])


def _sheets(course: Course, chapter: str, **pool: int) -> list[Sheet]:
    return [make_sheet(exercise, **pool) for exercise in course.exercises_of(chapter)]
