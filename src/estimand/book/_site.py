"""Builds the website, with warnings as errors."""

import contextlib
import gc
import importlib
import io
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from contextvars import ContextVar
from pathlib import Path

from estimand.files import CourseError
from estimand.practice import Course

from ._caching import render_site
from ._page import Page

# How the pages reach the extension. Under plain `jupyter-book build`, it renders them itself.
RENDERED: ContextVar[dict[str, Page]] = ContextVar("rendered")


def build_site(course: Course, *, solutions: bool = True) -> Path:
    """Returns the front page."""
    # Sphinx loads in another process while the pages run, to shorten a rebuild.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as sphinx:
        sphinx.submit(_load_sphinx)
        sphinx.submit(_run_sphinx, course.root, render_site(course, solutions=solutions)).result()
    return course.root / "_build" / "html" / "index.html"


def _load_sphinx() -> None:
    from sphinx.application import builtin_extensions

    for module in (*builtin_extensions, "jupyter_book.sphinx", "myst_parser.sphinx_", "furo"):
        importlib.import_module(module)
    gc.freeze()  # or every collection, and the exit, would walk through all of these


def _run_sphinx(root: Path, pages: dict[str, Page]) -> None:
    from jupyter_book.cli.main import build

    RENDERED.set(pages)
    said, options = io.StringIO(), ["--warningiserror", "--keep-going", "--quiet"]
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said):
            build.main([str(root), *options], standalone_mode=False)
    except (Exception, SystemExit) as error:
        # Sphinx warns only when it reads a page, so a second try would pass without the mend.
        shutil.rmtree(root / "_build" / ".doctrees", ignore_errors=True)
        raise CourseError(f"The build failed.\n{said.getvalue().strip() or error}") from None
