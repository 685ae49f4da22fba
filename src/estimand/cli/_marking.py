"""Commands that mark a class, and finish a term."""

import contextlib
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from estimand.classroom.limits import Limits
from estimand.classroom.storage import counted

from ._options import (
    EXISTING_FILE,
    EXISTING_FOLDER,
    FILE,
    FOLDER,
    MARKER,
    no_isolation_option,
    require,
    say,
    warn_of_git,
)

if TYPE_CHECKING:
    from estimand.classroom.grading import Outcome

_LIMITS = {
    "cell_seconds": "Time for one cell.",
    "submission_seconds": "Time for one notebook.",
    "memory_mb": "Memory for one notebook.",
    "scratch_mb": "Disk space for one notebook.",
    "notebook_mb": "Size of one notebook.",
    "unpacked_mb": "Size of a zip's contents.",
}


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
@click.argument("submissions", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--out", type=FOLDER, required=True, help="Where to keep the marks and feedback.")
@click.option("--roster", type=EXISTING_FILE, help="A CSV of students' IDs, and perhaps names.")
@click.option("--jobs", type=click.IntRange(1), help="Notebooks at a time.  [default: all cores]")
@no_isolation_option
@_limit_options
def grade(
    folder: Path,
    submissions: Path | None,
    out: Path,
    roster: Path | None,
    jobs: int | None,
    no_isolation: bool,
    **limits: float,
) -> None:
    """Mark a folder or zip of SUBMISSIONS to the assignment in FOLDER.

    Run it again to carry on or to add late work. With no SUBMISSIONS, it reads in what you have
    typed into marks.csv and brings the rest up to date.
    """
    require("classroom", *MARKER)
    from estimand.classroom.running import Template

    with contextlib.closing(Template().start()) as template:
        from estimand.classroom.grading import grade as mark_all
        from estimand.classroom.grading import holds_marks

        if not submissions and not holds_marks(out):
            raise click.UsageError(f"{out} holds no marks yet, so name the SUBMISSIONS.")
        how: dict[str, Any] = {"isolated": not no_isolation, "jobs": jobs, "template": template}
        outcome = mark_all(folder, submissions, out, roster=roster, limits=Limits(**limits), **how)
    warn_of_git(submissions, roster)
    _report(outcome, out)


def _report(outcome: "Outcome", out: Path) -> None:
    statuses = Counter(mark.status for mark in outcome.marks.values())
    summary = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    say(*outcome.remarks, f"Ran {counted(outcome.newly_marked, 'notebook')}. The class: {summary}.")
    if outcome.changes:
        say("These totals changed:", *(f"  {change}" for change in outcome.changes))
    say(f"The marks are in {out / 'marks.csv'}. Open {(out / 'report.html').resolve().as_uri()}")
    if statuses["review"] or statuses["unreadable"]:
        say(f"To finish by hand, run: estimand desk {out}")
    if outcome.failures:
        raise click.ClickException("\n".join(["The marker failed on these:", *outcome.failures]))


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("more", metavar="[ANSWER...]", nargs=-1)
@click.option("--credit", metavar="ANSWER", multiple=True, help="Give everyone its full marks.")
@click.option("--no-credit", metavar="ANSWER", multiple=True, help="Take such a credit back.")
@no_isolation_option
def amend(
    folder: Path,
    more: tuple[str, ...],
    credit: tuple[str, ...],
    no_credit: tuple[str, ...],
    no_isolation: bool,
) -> None:
    """Take the course's corrected keys into the assignment in FOLDER, or credit an answer.

    Students keep their numbers and people's decisions stand. Marks already given are brought up
    to date.
    """
    require("classroom", *MARKER)
    from estimand.classroom.grading import grade as mark_all
    from estimand.classroom.grading import marked_folders
    from estimand.classroom.setting import Assignment, with_corrected_keys, with_credit
    from estimand.practice import Course

    if more and bool(credit) == bool(no_credit):
        raise click.UsageError("Put answers' names after one of --credit and --no-credit.")
    before = Assignment.load(folder)
    if credit or no_credit:
        give, withdraw = (named and named + more for named in (credit, no_credit))
        amended, said = with_credit(before, give, withdraw)
    else:
        amended, said = with_corrected_keys(before, Course.find())
    if amended != before:
        amended.save(folder)
    say(*said)
    if not (places := marked_folders(folder)):
        say("No marks are known for it. The next estimand grade will use these keys.")
    for out in places:
        outcome = mark_all(folder, None, out, isolated=not no_isolation)
        say(*[f"No total in {out} changed."] * (not outcome.changes))
        _report(outcome, out)


@click.command()
@click.argument("out", type=EXISTING_FOLDER)
@click.option("--as", "who", metavar="NAME", help="Who is marking.  [default: your login]")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: any free one]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@no_isolation_option
def desk(out: Path, who: str | None, port: int, no_browser: bool, no_isolation: bool) -> None:
    """Open the marks in OUT in a browser, to mark by hand and settle what is under review."""
    require("classroom", *MARKER, "flask", "waitress")
    from estimand.classroom.desk import open_desk

    with open_desk(out, who, port=port, isolated=not no_isolation) as opened:
        say(f"The desk is at {opened.address}", "Each action is saved at once. Ctrl-C closes it.")
        if not no_browser:
            opened.show_in_browser()
        opened.serve()


@click.command()
@click.argument("outs", metavar="OUT...", type=EXISTING_FOLDER, nargs=-1, required=True)
@click.option("--out", "table", type=FILE, required=True, help="The CSV file to write.")
@click.option(
    "--weight",
    type=(EXISTING_FOLDER, click.FloatRange(0, 1e9, min_open=True)),
    metavar="OUT NUMBER",
    multiple=True,
    help="How much one assignment counts.  [default: 1]",
)
@click.option(
    "--drop", type=click.IntRange(0), default=0, help="Leave out each student's N lowest."
)
@click.option(
    "--keep", type=EXISTING_FOLDER, metavar="OUT", multiple=True, help="Never drop this one."
)
def term(
    outs: tuple[Path, ...],
    table: Path,
    weight: tuple[tuple[Path, float], ...],
    drop: int,
    keep: tuple[Path, ...],
) -> None:
    """Write one table of the marks in several folders, with each student's weighted mean."""
    require("classroom", *MARKER)
    from estimand.classroom.grading import write_term

    say(*write_term(outs, table, dict(weight), drop, keep))
