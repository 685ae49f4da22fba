"""A small course's pages, run and linked in this process, which is quicker than a build."""

import nbformat

from estimand.pages.linking import link_pages
from estimand.pages.running import run_page
from estimand.pages.writers.notebook import notebook_files, notebook_path
from estimand.practice import Course


def book_of(root, *, drawing=False, solutions=False):
    course = Course.at(root)
    pages = [page for page in course.pages if solutions or not page.startswith("solutions/")]
    return link_pages(course, {p: run_page(course, p, drawing=drawing).document for p in pages})


def notebook_of(root, page, book=None):
    book = book or book_of(root)
    text = notebook_files(book, book.documents[page])[notebook_path(page)].decode()
    nbformat.validate(notebook := nbformat.reads(text, 4))
    return notebook


def prose_of(notebook):
    return "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def bare_course(root, config="", **chapters):
    """Chapters alone, numbered in the order given."""
    (root / "chapters").mkdir(parents=True, exist_ok=True)
    (root / "index.md").write_text("# Front page\n")
    (root / "_config.yml").write_text(config, encoding="utf-8")
    for name, text in chapters.items():
        (root / "chapters" / f"{name}.md").write_text(text, encoding="utf-8")
    list_chapters(root, *chapters)
    return root


def list_chapters(root, *names):
    listed = "".join(f"  - file: chapters/{name}\n" for name in names)
    (root / "_toc.yml").write_text(
        f"format: jb-book\nroot: index\noptions: {{numbered: 1}}\nchapters:\n{listed}"
    )


def cell(code, *tags, **options):
    settings = options | ({"tags": f"[{', '.join(tags)}]"} if tags else {})
    lines = "".join(f":{name}: {value}\n" for name, value in settings.items())
    return f"\n```{{code-cell}} ipython3\n{lines}{code}\n```\n\n"
