"""Commands that set homework."""

from pathlib import Path

import click

from ._options import FOLDER


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("names", metavar="EXERCISE_OR_CHAPTER...", nargs=-1, required=True)
@click.option("--title", help="The handout's heading.  [default: the folder's name]")
@click.option("--form-only", is_flag=True, help="Never tell students whether an answer is right.")
def assign(folder: Path, names: tuple[str, ...], title: str | None, form_only: bool) -> None:
    """Make an assignment in FOLDER. A chapter stands for its autograded exercises."""
    from estimand.classroom.setting import make_assignment, require_unused, write_assignment
    from estimand.practice import Course

    require_unused(folder)
    made = make_assignment(
        Course.find(), names, title or folder.resolve().name, form_only=form_only
    )
    handout = write_assignment(made, folder)
    click.echo(f"{len(made.sheets)} exercises, {made.possible} points. Give students {handout}")
    click.echo(f"Keep {folder / 'private'} safe: marking needs it, and it holds the keys.")


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("students", nargs=-1, required=True)
@click.option("--out", type=FOLDER, required=True, help="Where to write STUDENT.ipynb.")
def solve(folder: Path, students: tuple[str, ...], out: Path) -> None:
    """Write the handout of the assignment in FOLDER, filled in rightly for each student."""
    from estimand.classroom.setting import Assignment, write_solved

    write_solved(Assignment.load(folder), students, out)
    click.echo(f"Wrote {len(students)} solved notebooks to {out}.")
