"""Commands for making a course your own."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from estimand.files import CourseError, Place

from ._options import FOLDER

if TYPE_CHECKING:
    from estimand.practice import Course


@click.command()
@click.argument("folder", type=FOLDER)
def init(folder: Path) -> None:
    """Copy the course's sources into FOLDER, to publish or adapt."""
    from estimand.book import copy_course

    copy_course(folder)
    click.echo(f"Copied the course. Build it with: estimand build {folder}")


@click.group()
def new() -> None:
    """Add to the course in the current folder. What is written builds at once."""


@new.command()
@click.argument("name", metavar="ID")
def chapter(name: str) -> None:
    """Write chapters/ID.md, and list it in _toc.yml after the last chapter."""
    from estimand.practice.course import new_chapter

    _announce(new_chapter(_own_course(), name))
    click.echo("Edit the chapter, and then run: estimand build")


@new.command()
@click.argument("name", metavar="ID")
@click.option("--chapter", required=True, help="Its chapter; with --private, any group's name.")
@click.option("--private", is_flag=True, help="Keep it out of the site, the package and git.")
def exercise(name: str, chapter: str, private: bool) -> None:
    """Write an exercise's question, key and worked solution."""
    from estimand.practice.course import new_exercise

    _announce(new_exercise(_own_course(), name, chapter, private=private))
    click.echo(f"Edit the exercise, and then run: estimand check {name}")


def _own_course() -> "Course":
    from estimand.practice import Course

    try:
        return Course.at(Path.cwd())
    except CourseError as error:
        raise CourseError(f"{error} Make one with: estimand init FOLDER") from None


def _announce(paths: list[Path]) -> None:
    for path in paths:
        click.echo(f"Wrote {Place(path)}")


@click.command()
@click.argument("names", metavar="[EXERCISE_OR_CHAPTER]...", nargs=-1)
def check(names: tuple[str, ...]) -> None:
    """Try exercises on every draw, and list all their faults. With no name, try them all."""
    from estimand.practice.course import Course, check_exercises

    count, faults, notes = check_exercises(Course.find(), names)
    for note in notes.in_order():
        click.echo(note)
    faults.raise_any()
    click.echo(f"Tried {count} exercise{'s' * (count != 1)} on every draw, and found no fault.")


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of objects.")
def list_exercises(as_json: bool) -> None:
    """List the exercises."""
    from estimand.practice import Course

    course = Course.find()
    rows: list[dict[str, Any]] = [
        {
            "id": exercise.id,
            "chapter": exercise.chapter,
            "title": exercise.question.title,
            "points": exercise.question.points,
            "difficulty": exercise.question.difficulty,
            "skills": exercise.question.skills,
            "data": exercise.question.data,
            "kinds": [part.kind for part in exercise.question.parts],
            "written": exercise.question.written,
            "private": exercise.private,
        }
        for exercise in [*course.exercises, *course.private_exercises]
    ]
    if as_json:
        click.echo(json.dumps(rows, indent=1))
        return
    width = max((len(row["id"]) for row in rows), default=0)
    for at, row in enumerate(rows):
        if at == 0 or row["chapter"] != rows[at - 1]["chapter"]:
            click.echo(row["chapter"])
        notes = "".join(f" ({note})" for note in ("written", "private") if row[note])
        facts = f"{row['id']:{width}}  {row['difficulty']:9}  {row['points']} pt"
        click.echo(f"  {facts}  {row['title']}{notes}")
