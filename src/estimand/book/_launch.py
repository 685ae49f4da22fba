"""The ways from a page to its notebook: a download, Colab, Binder, or the zip of them all."""

import io
import zipfile
from collections.abc import Collection
from urllib.parse import quote

from estimand.practice import Course

from ._page import Page, notebook_path
from ._sources import project_files

ALL_NOTEBOOKS = "notebooks/estimand-notebooks.zip"
_START = """\
Estimand as notebooks

You need Python 3.11 or later. In a terminal, in this folder:

    python3 -m venv .venv
    .venv/bin/pip install jupyterlab {package}
    .venv/bin/jupyter lab index.ipynb

On Windows, type py for python3, and .venv\\Scripts\\ for .venv/bin/.
{note}"""
_NO_PACKAGE = """
This download does not hold the course's package. In place of PACKAGE, give the file or address
that your instructor provides.
"""


def page_tools(course: Course, page: Page) -> str:
    solution = page.name.startswith("solutions/")
    source = page.name.replace("solutions/", "exercises/", 1) if solution else page.name
    notebook = f"notebooks/{notebook_path(source)}"
    label = "Download the exercises as a notebook" if solution else "Download as a notebook"
    links = [f'<a href="{page.url(notebook)}" download>{label}</a>']
    if course.repository:
        name = course.repository.removeprefix("https://github.com/")
        # Colab reads notebooks from GitHub, and the published site is the branch that has them.
        colab = f"https://colab.research.google.com/github/{name}/blob/gh-pages/{notebook}"
        binder = (
            f"https://mybinder.org/v2/gh/{name}/HEAD?urlpath={quote(f'lab/tree/{notebook}', '')}"
        )
        links += [f'<a href="{colab}">Open in Colab</a>', f'<a href="{binder}">Open in Binder</a>']
    links.append(f'<a href="{page.url(ALL_NOTEBOOKS)}" download>All notebooks (zip)</a>')
    return f'<p class="page-tools">{"".join(links)}</p>'


def all_notebooks(course: Course, pages: Collection[Page]) -> bytes:
    """The package holds the solutions, so it goes in only if they are published."""
    files = {
        name.removeprefix("notebooks/"): content
        for page in pages
        for name, content in page.files.items()
        if name.startswith("notebooks/")
    }
    if solutions := any(page.name.startswith("solutions/") for page in pages):
        files |= {f"package/{name}": content for name, content in project_files(course).items()}
    package = "./package" if solutions else "PACKAGE"
    files["START.txt"] = _START.format(
        package=package, note="" if solutions else _NO_PACKAGE
    ).encode()
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(f"estimand-notebooks/{name}", content, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()
