"""Commands for making a course your own."""

import json
from pathlib import Path
from typing import Any

import click

from estimand.practice import Course

from ._options import FOLDER


@click.command()
@click.argument("folder", type=FOLDER)
def init(folder: Path) -> None:
    """Copy the course's sources into FOLDER, to publish or adapt."""
    from estimand.book import copy_course

    copy_course(folder)
    click.echo(f"Copied the course. Build it with: estimand build {folder}")


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of objects.")
def list_exercises(as_json: bool) -> None:
    """List the exercises."""
    course = Course.find()
    rows: list[dict[str, Any]] = [
        {
            "id": exercise.id,
            "chapter": exercise.chapter,
            "title": exercise.question.title,
            "points": exercise.question.points,
            "difficulty": exercise.question.difficulty,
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
