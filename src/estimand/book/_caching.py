"""Renders a course's pages, in parallel, and again only when something they depend on changes."""

import hashlib
import multiprocessing
import pickle
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path

from tqdm import tqdm

from estimand.files import PACKAGE, CourseError
from estimand.practice import Course

from ._launch import ALL_NOTEBOOKS, all_notebooks
from ._page import Page, chapter_of
from ._static_files import static_files


def published_pages(course: Course, *, solutions: bool) -> list[str]:
    for unlisted in sorted((course.root / "exercises").glob("[!.]*/[!.]*.md")):
        if not (course.root / "chapters" / f"{unlisted.parent.name}.md").exists():
            raise CourseError(f"{unlisted}: there is no chapter called {unlisted.parent.name}")
    for exercise in course.exercises:
        if f"exercises/{exercise.chapter}/index" not in course.pages:
            raise CourseError(
                f"{exercise.path}: _toc.yml lists no exercises/{exercise.chapter}/index"
            )
    return [page for page in course.pages if solutions or not page.startswith("solutions/")]


def render_site(course: Course, *, solutions: bool) -> dict[str, Page]:
    cache = course.root / "_build" / "pages"
    cache.mkdir(parents=True, exist_ok=True)
    shared = _shared_fingerprint(course)
    stored = {
        page: cache / _fingerprint(course, page, shared, solutions)
        for page in published_pages(course, solutions=solutions)
    }
    stale = [(course.root, p, solutions, path) for p, path in stored.items() if not path.exists()]
    if len(stale) == 1:  # quicker than starting a worker
        _store(*stale.pop())
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as workers:
        jobs = [workers.submit(_store, *arguments) for arguments in stale]
        try:
            for job in tqdm(jobs, "Running pages", unit="page", leave=False, disable=None):
                job.result()
        finally:
            workers.shutdown(cancel_futures=True)
    for outdated in set(cache.iterdir()) - set(stored.values()):
        outdated.unlink()
    pages: dict[str, Page] = {
        page: pickle.loads(path.read_bytes()) for page, path in stored.items()
    }
    front_page = pages[course.pages[0]]
    front_page.files |= static_files() | {ALL_NOTEBOOKS: all_notebooks(course, pages.values())}
    return pages


def _store(root: Path, name: str, solutions: bool, path: Path) -> None:
    from ._rendering import render_page

    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(render_page(Course(root), name, solutions)))
    unfinished.replace(path)


def _shared_fingerprint(course: Course) -> str:
    """What any page may depend on: this package, its libraries, and files beside the chapters."""
    code = [path for path in PACKAGE.rglob("*") if not path.is_relative_to(PACKAGE / "_packaged")]
    beside = [path for path in (course.root / "chapters").rglob("*") if path.suffix != ".md"]
    settings = [course.root / "_config.yml", course.root / "_toc.yml"]
    return _digest([*code, *beside, *settings], *map(version, ("numpy", "scipy", "matplotlib")))


def _fingerprint(course: Course, page: str, shared: str, solutions: bool) -> str:
    if chapter := chapter_of(page, "exercises") or chapter_of(page, "solutions"):
        folders = [course.root / top / chapter for top in ("exercises", "solutions")]
        return _digest((p for f in folders for p in f.rglob("*")), page, shared, str(solutions))
    return _digest([course.root / f"{page}.md"], page, shared)


def _digest(paths: Iterable[Path], *texts: str) -> str:
    digest = hashlib.sha256(repr(texts).encode())
    for path in sorted(paths):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:32]
