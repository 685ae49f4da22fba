"""Commands that set and mark homework."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from estimand.classroom.limits import Limits
from estimand.practice import Course

from ._options import EXISTING_FILE, FOLDER, MARKER, no_isolation_option, require

_LIMITS = {
    "cell_seconds": "Time for one cell.",
    "submission_seconds": "Time for one notebook.",
    "memory_mb": "Memory for one notebook.",
    "scratch_mb": "Disk space for one notebook.",
    "notebook_mb": "Size of one notebook.",
    "unpacked_mb": "Size of a zip's contents.",
}


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("names", metavar="EXERCISE_OR_CHAPTER...", nargs=-1, required=True)
@click.option("--title", help="The handout's heading.  [default: the folder's name]")
@click.option("--form-only", is_flag=True, help="Never tell students whether an answer is right.")
def assign(folder: Path, names: tuple[str, ...], title: str | None, form_only: bool) -> None:
    """Make an assignment in FOLDER. A chapter stands for its autograded exercises."""
    from estimand.classroom.setting import make_assignment, require_unused, write_assignment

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


def _limit_options(command: Any) -> Any:
    for name, meaning in reversed(_LIMITS.items()):
        command = click.option(
            f"--{name.replace('_', '-')}",
            type=click.FloatRange(0, 1e9, min_open=True),
            metavar="NUMBER",
            default=getattr(Limits, name),
            show_default=True,
            help=meaning,
        )(command)
    return command


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=FOLDER, required=True, help="Where to write the marks and feedback.")
@click.option("--roster", type=EXISTING_FILE, help="A CSV of students' IDs, and perhaps names.")
@click.option("--jobs", type=click.IntRange(1), help="Notebooks at a time.  [default: all cores]")
@no_isolation_option
@_limit_options
def grade(
    folder: Path,
    submissions: Path,
    out: Path,
    roster: Path | None,
    jobs: int | None,
    no_isolation: bool,
    **limits: float,
) -> None:
    """Mark a folder or zip of SUBMISSIONS to the assignment in FOLDER.

    Run it again to carry on, to add late work, or to total the marks that you have typed in.
    """
    require("classroom", *MARKER)
    from estimand.classroom.marks import grade as mark_all

    settings: dict[str, Any] = {"roster": roster, "isolated": not no_isolation, "jobs": jobs}
    outcome = mark_all(folder, submissions, out, limits=Limits(**limits), **settings)
    statuses = Counter(row["status"] for row in outcome.rows)
    summary = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    click.echo(f"Ran {outcome.newly_marked} notebooks. The class: {summary}.")
    click.echo(
        f"The marks are in {out / 'marks.csv'}. Open {(out / 'report.html').resolve().as_uri()}"
    )
    if outcome.failures:
        raise click.ClickException("\n".join(["The marker failed on these:", *outcome.failures]))
