"""The command that sets a deadline."""

from pathlib import Path

import click

from ._options import EXISTING_FILE, EXISTING_FOLDER, MARKER, require, say, warn_of_git

_PERCENT = click.FloatRange(0, 100)


@click.command()
@click.argument("out", type=EXISTING_FOLDER)
@click.option("--due", metavar="TIME", help='Such as "2027-02-01 23:59", on the course\'s clock.')
@click.option("--penalty", type=_PERCENT, help="The percentage off for each day or part of one.")
@click.option("--most", type=_PERCENT, help="The largest penalty.  [default: 100]")
@click.option("--times", type=EXISTING_FILE, help="Moodle's worksheet, or a CSV of IDs and times.")
@click.option(
    "--extend", type=(str, str), metavar="ID TIME", multiple=True, help="A later deadline."
)
def late(
    out: Path,
    due: str | None,
    penalty: float | None,
    most: float | None,
    times: Path | None,
    extend: tuple[tuple[str, str], ...],
) -> None:
    """Set a deadline, a penalty or extensions for the marks in OUT, and list who was late.

    Each setting is remembered. Lateness comes from the platform or from you, and never from a
    file's date.
    """
    require("classroom", *MARKER)
    from estimand.classroom.grading import MarksFolder, set_deadline, who_was_late
    from estimand.classroom.marks import login
    from estimand.classroom.platforms import take_times

    with MarksFolder.opened(out) as folder:
        said = folder.read_edits(login())
        with folder.store.transaction():
            said += take_times(folder, times) if times else []
            set_deadline(folder, due, penalty, most, extend)
        say(*said, *folder.publish(login()), *who_was_late(folder))
    warn_of_git(times)
