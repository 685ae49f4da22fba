"""The `estimand` command. Each subcommand imports what it needs, so that all start quickly."""

import json
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from estimand.classroom import ClassroomError, Limits
from estimand.practice import Course, CourseError

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_LIMITS = {
    "cell_seconds": "Time for one cell.",
    "submission_seconds": "Time for one notebook.",
    "memory_mb": "Memory for one notebook.",
    "scratch_mb": "Disk space for one notebook.",
    "notebook_mb": "Size of one notebook.",
    "unpacked_mb": "Size of a zip's contents.",
}
_MARKER = ("IPython", "jinja2", "latex2mathml", "psutil")
_no_isolation = click.option(
    "--no-isolation", is_flag=True, help="Let students' code reach all that you can."
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (ClassroomError, CourseError, OSError) as error:
            raise click.ClickException(str(error)) from None


def _require(extra: str, *modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise click.ClickException(
            f'This needs the {extra} extra. In a clone of Estimand, run: pip install ".[{extra}]"'
        )


@click.group(cls=_Commands)
@click.version_option(package_name="estimand")
def main() -> None:
    """A course in classical and Bayesian estimation.

    Commands use the course in the current folder if there is one, else the packaged one.
    """


@main.command()
@click.argument("folder", type=FOLDER)
def init(folder: Path) -> None:
    """Copy the course's sources into FOLDER, to publish or adapt."""
    from estimand.book import copy_course

    copy_course(folder)
    click.echo(f"Copied the course. Build it with: estimand build {folder}")


@main.command()
@click.argument("course", type=FOLDER, required=False)
@click.option("--no-solutions", is_flag=True, help="Leave every worked solution out of the site.")
def build(course: Path | None, no_solutions: bool) -> None:
    """Build the website into COURSE/_build/html."""
    _require("book", "jupyter_book", "furo")
    from estimand.book import build_site

    front_page = build_site(Course.at(course or Path.cwd()), solutions=not no_solutions)
    click.echo(f"The book is built. Open {front_page.as_uri()}")


@main.command()
@click.argument("folder", type=FOLDER)
def notebooks(folder: Path) -> None:
    """Write the chapters and exercises into FOLDER as notebooks. Changed ones are kept."""
    from estimand.book import write_notebooks

    written, kept = write_notebooks(Course.find(), folder.resolve())
    for path in kept:
        click.echo(f"Kept your changed {path}. Move it away to get a fresh copy.")
    click.echo(f"Wrote {len(written)} notebooks to {folder}. Start with index.ipynb.")


@main.command("list")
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


@main.command()
@click.argument("folder", type=FOLDER)
@click.argument("names", metavar="EXERCISE_OR_CHAPTER...", nargs=-1, required=True)
@click.option("--title", help="The handout's heading.  [default: the folder's name]")
@click.option("--form-only", is_flag=True, help="Never tell students whether an answer is right.")
def assign(folder: Path, names: tuple[str, ...], title: str | None, form_only: bool) -> None:
    """Make an assignment in FOLDER. A chapter stands for its autograded exercises."""
    from estimand.classroom import make_assignment, require_unused, write_assignment

    require_unused(folder)
    made = make_assignment(
        Course.find(), names, title or folder.resolve().name, form_only=form_only
    )
    handout = write_assignment(made, folder)
    click.echo(f"{len(made.sheets)} exercises, {made.possible} points. Give students {handout}")
    click.echo(f"Keep {folder / 'private'} safe: marking needs it, and it holds the keys.")


@main.command()
@click.argument("folder", type=FOLDER)
@click.argument("students", nargs=-1, required=True)
@click.option("--out", type=FOLDER, required=True, help="Where to write STUDENT.ipynb.")
def solve(folder: Path, students: tuple[str, ...], out: Path) -> None:
    """Write the handout of the assignment in FOLDER, filled in rightly for each student."""
    from estimand.classroom import Assignment, write_solved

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


@main.command()
@click.argument("folder", type=FOLDER)
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=FOLDER, required=True, help="Where to write the marks and feedback.")
@click.option("--roster", type=EXISTING_FILE, help="A CSV of students' IDs, and perhaps names.")
@click.option("--jobs", type=click.IntRange(1), help="Notebooks at a time.  [default: all cores]")
@_no_isolation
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
    _require("classroom", *_MARKER)
    from estimand.classroom import grade as mark_all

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


@main.group()
def export() -> None:
    """Hand the marks, or the marking, to a course platform."""


def _add_gradebook_command(platform: str, file: str) -> None:
    @export.command(platform, help=f"Fill MARKS into a copy of the {file} that you exported.")
    @click.argument("marks", type=EXISTING_FILE)
    @click.argument("gradebook", type=EXISTING_FILE)
    @click.option("--out", type=FILE, required=True, help="The CSV file to upload.")
    @click.option("--column", help="The heading to fill in, if there is a choice.")
    def command(marks: Path, gradebook: Path, out: Path, column: str | None) -> None:
        _require("classroom", *_MARKER)
        from estimand.classroom import export as fill_in

        for remark in fill_in(platform, marks, gradebook, out, column):
            click.echo("".join(filter(str.isprintable, remark)))


_add_gradebook_command("canvas", "Canvas gradebook")
_add_gradebook_command("moodle", "Moodle grading worksheet")


@export.command()
@click.argument("folder", type=FOLDER)
@click.option("--out", type=FILE, required=True, help="The zip file to upload.")
@_no_isolation
def gradescope(folder: Path, out: Path, no_isolation: bool) -> None:
    """Write an autograder for the assignment in FOLDER."""
    _require("classroom", *_MARKER)
    from estimand.classroom import write_autograder

    write_autograder(folder, out, isolated=not no_isolation)
    click.echo(f"Wrote {out}. It holds the keys, so upload it to Gradescope only.")
