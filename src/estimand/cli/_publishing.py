"""Commands that turn a course into a site or notebooks."""

from pathlib import Path

import click

from ._options import FOLDER, require


@click.command()
@click.argument("course", type=FOLDER, required=False)
@click.option("--no-solutions", is_flag=True, help="Leave every worked solution out of the site.")
def build(course: Path | None, no_solutions: bool) -> None:
    """Build the website into COURSE/_build/html."""
    require("book", "jupyter_book", "furo")
    from estimand.book import build_site
    from estimand.practice import Course

    front_page, remarks = build_site(Course.at(course or Path.cwd()), solutions=not no_solutions)
    for remark in remarks:
        click.echo(remark)
    click.echo(f"The book is built. Open {front_page.as_uri()}")


@click.command()
@click.argument("folder", type=FOLDER)
def notebooks(folder: Path) -> None:
    """Write the chapters and exercises into FOLDER as notebooks. Changed ones are kept."""
    from estimand.book import write_notebooks
    from estimand.practice import Course

    written, kept, remarks = write_notebooks(Course.find(), folder.resolve())
    for remark in remarks:
        click.echo(remark)
    for path in kept:
        click.echo(f"Kept your changed {path}. Move it away to get a fresh copy.")
    click.echo(f"Wrote {len(written)} notebooks to {folder}. Start with index.ipynb.")
