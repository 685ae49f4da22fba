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


def install_cells(address: str) -> list[NotebookCell]:
    """For hosts such as Colab, which start without the package."""
    if not address:
        return []
    code = (
        "# Installs the course's library, if this machine lacks it.\n"
        "from importlib.util import find_spec\n\n"
        f'if find_spec("estimand") is None:\n    %pip install -q "git+{address}"'
    )
    return [code_cell(code, folded=True)]


def notebook_text(cells: Iterable[NotebookCell]) -> str:
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {
        "cells": [cell | {"id": f"cell-{at}"} for at, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
