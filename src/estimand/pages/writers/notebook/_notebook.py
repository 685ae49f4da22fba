"""A page's whole notebook, with the files that it needs."""

import base64
import gzip
import posixpath

from estimand.files import (
    NotebookCell,
    Place,
    as_text,
    code_cell,
    install_cell,
    markdown_cell,
    notebook_text,
)
from estimand.pages.linking import Book
from estimand.pages.model import Document

from ._writer import NotebookWriter, notebook_path

MOST_PACKED_BYTES = 5_000_000
_UNPACK = """\
# Puts this page's files beside the notebook, if it has come without them.
def _unpack(files):
    import base64, gzip, pathlib

    for name, packed in files.items():
        if not (path := pathlib.Path(name)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(gzip.decompress(base64.b64decode(packed)))


_unpack({files!r})"""


def notebook_files(book: Book, document: Document) -> dict[str, bytes]:
    """By their paths in a folder of notebooks, which mirrors the course."""
    root, path = book.course.root, notebook_path(document.name)
    names = sorted(book.files[document.name] | document.data)
    files, writer = (
        {name: (root / name).read_bytes() for name in names},
        NotebookWriter(book, document),
    )
    cells, in_prose = writer.cells(), writer.embedded - document.data
    runs = [at for at, cell in enumerate(cells) if cell["cell_type"] == "code"]
    at, address = min([*runs, 1]), book.course.settings.repository.pip_address
    needed = {name: content for name, content in files.items() if name not in in_prose}
    cells[at:at] = [install_cell(address)] * bool(runs) + _data_cells(document, needed)
    return files | {path: notebook_text(cells).encode()}


def _data_cells(document: Document, data: dict[str, bytes]) -> list[NotebookCell]:
    folder = posixpath.dirname(document.name) or "."
    packed = {
        posixpath.relpath(name, folder): base64.b64encode(
            gzip.compress(content, 6, mtime=0)
        ).decode()
        for name, content in data.items()
    }
    if sum(map(len, packed.values())) > MOST_PACKED_BYTES:
        document.notes.add(
            Place(document.path, line=1),
            f"its files are over {MOST_PACKED_BYTES // 10**6} MB, so they travel in the zip of all "
            "notebooks, and not inside this one",
        )
        advice = f"This notebook needs {', '.join(packed)}, from the site's zip of all notebooks."
        return [markdown_cell(as_text(advice))]
    return [code_cell(_UNPACK.format(files=packed), folded=True)] if packed else []
