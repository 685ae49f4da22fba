"""Writes notebooks in Jupyter's format."""

import json
from collections.abc import Iterable
from typing import Any

NotebookCell = dict[str, Any]


def markdown_cell(text: str) -> NotebookCell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.strip().splitlines(True)}


def code_cell(code: str, *, folded: bool = False) -> NotebookCell:
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}} if folded else {},
        "outputs": [],
        "source": code.strip().splitlines(True),
    }


_INSTALL = """\
# Gets the course's package, if this machine lacks it.
def _get_estimand(*repository):
    import importlib.util, pathlib, site, subprocess, sys
    from IPython.core.error import UsageError

    if importlib.util.find_spec("estimand"):
        return
    folders = [pathlib.Path.cwd(), *pathlib.Path.cwd().parents][:3]
    sources = [str(f / "package") for f in folders if (f / "package/src/estimand").is_dir()]
    zips = sorted(folders[0].glob("estimand-notebooks*.zip"))
    sources += [f"estimand @ {each.as_uri()}#subdirectory=package" for each in zips]
    for source in [*sources, *repository]:
        print("Installing the course's package. This takes a minute, once.")
        command = [sys.executable, "-m", "pip", "install", "--quiet", source]
        if not (ran := subprocess.run(command, capture_output=True, text=True)).returncode:
            site.main()  # pip may have made a new folder to import from
            return importlib.invalidate_caches()
        print(ran.stderr[-600:])
    raise UsageError(
        "This notebook needs the course's package: download “All notebooks (zip)” from the "
        "course's site, put the zip in this notebook's folder, and run this cell again."
    )


_get_estimand(ADDRESS)"""


def install_cell(address: str) -> NotebookCell:
    """A notebook may be opened anywhere. `address` is the course's repository, if it has one."""
    return code_cell(
        _INSTALL.replace("ADDRESS", json.dumps(f"git+{address}") * bool(address)), folded=True
    )


def notebook_text(cells: Iterable[NotebookCell]) -> str:
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {
        "cells": [cell | {"id": f"cell-{at}"} for at, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
