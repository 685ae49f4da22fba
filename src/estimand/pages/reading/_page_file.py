"""Reads a page's file, which is MyST Markdown or a Jupyter notebook."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote

from estimand.files import CourseError, Place, Remark, Source, Yaml, split_front_matter
from estimand.pages.model import Address, Box, CellBreak, Document, Heading, Node, addresses
from estimand.practice import Course

from ._cells import read_cell, read_tags
from ._markdown import Reader

# Any others in a notebook are its editor's, but in Markdown an author wrote them.
_FRONT_MATTER = ("builds_on", "kernelspec", "jupytext", "language_info", "file_format", "myst")


def reader_for(course: Course, front_matter: Yaml | None = None) -> Reader:
    if "substitution" not in course.settings.listed("parse.myst_enable_extensions"):
        return Reader()
    own = front_matter.get("myst", "substitutions") if front_matter else None
    return Reader((course.settings.get("parse.myst_substitutions") or {}) | (own or {}))


def read_page(course: Course, name: str, path: Path) -> tuple[Document, Reader]:
    """Raises all of the page's faults together. The reader serves for text added later."""
    source = Source.read(path)
    if path.suffix == ".ipynb":
        notebook = _notebook(source)
        settings = Yaml(source.place(), notebook.metadata)
        reader = reader_for(course, settings)
        blocks = _notebook_blocks(reader, notebook, path)
        reader.withholds = True  # its saved outputs
    else:
        settings, body = split_front_matter(source.text, source.place())
        reader = reader_for(course, settings)
        blocks = reader.blocks(body, source.place())
        unused: list[tuple[str, ...]] = [
            (key,) for key in settings.values if key not in _FRONT_MATTER
        ]
        unused += [("myst", key) for key in settings.get("myst") or {} if key != "substitutions"]
        for keys in unused:
            reader.notes.add(settings.place(*keys), f"{'.'.join(keys)} has no effect in Estimand")
    if str(language := settings.get("kernelspec", "language") or "python").lower() != "python":
        reader.faults.add(settings.place("kernelspec"), f"only Python can run, not {language}")
    if not any(isinstance(block, Heading) for block in blocks):
        reader.faults.add(source.place(), "the page has no title. Start it with `# Title`")
    for extra in [b for b in blocks if isinstance(b, Heading) and b.level == 1][1:]:
        reader.notes.add(
            extra.place, "the site's menu will list this second title as a page. Use ##"
        )
    reader.faults.raise_any()
    needs = settings.get("builds_on")
    builds_on = None if needs is None else [needs] if isinstance(needs, str) else list(needs)
    return Document(name, path, blocks, builds_on, reader.notes, reader.withholds), reader


def _notebook(source: Source) -> Any:
    import nbformat  # slow to import, and most books have no notebook

    try:
        return nbformat.reads(source.text, as_version=4, capture_validation_error={})  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        line = getattr(error.__cause__, "lineno", 1)
        place = Place(source.path, line=line)
        raise CourseError(Remark(place, "this notebook is damaged, or is not a notebook")) from None


def _notebook_blocks(reader: Reader, notebook: Any, path: Path) -> list[Node]:
    blocks: list[Node] = []
    for number, cell in enumerate(notebook.cells, start=1):
        place = Place(path, number, 1)
        with reader.faults.catching(place):
            if not cell.source.strip():
                continue
            if cell.cell_type == "code":
                blocks += read_cell(reader, "", Yaml(place, cell.metadata), cell.source, place)
            else:
                blocks += _text_cell(reader, cell, place)
    return blocks


def _text_cell(reader: Reader, cell: Any, place: Place) -> list[Node]:
    tags = read_tags(reader, cell.metadata.get("tags"), place)
    if tags & {"remove-cell", "remove-input"}:
        return []
    if cell.cell_type == "raw":
        reader.notes.add(place, "a raw cell is left out. Make it Markdown, or tag it remove-cell")
        return []
    blocks = reader.blocks(cell.source, place)
    for address in addresses(blocks):
        _attach(address, cell.get("attachments", {}))
    if tags & {"hide-cell", "hide-input"}:
        blocks = [Box("toggle", [], blocks, folded=True, place=place)]
    return [CellBreak(place=place), *blocks]


def _attach(address: Address, attachments: dict[str, dict[str, str]]) -> None:
    kind, _, name = address.target.partition(":")
    if kind == "attachment":
        if not (bundle := attachments.get(unquote(name))):
            raise CourseError(Remark(address.place, f"the cell has no attachment called {name}"))
        mime, content = next(iter(bundle.items()))
        address.target = f"data:{mime};base64,{''.join(content.split())}"
