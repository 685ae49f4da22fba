"""What several commands share."""

from importlib.util import find_spec
from pathlib import Path

import click

FOLDER = click.Path(file_okay=False, path_type=Path)

FILE = click.Path(dir_okay=False, path_type=Path)

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

MARKER = ("IPython", "jinja2", "latex2mathml", "psutil")

no_isolation_option = click.option(
    "--no-isolation", is_flag=True, help="Let students' code reach all that you can."
)


def require(extra: str, *modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise click.ClickException(
            f'This needs the {extra} extra. In a clone of Estimand, run: pip install ".[{extra}]"'
        )
