"""Gives citations and bibliographies their plain text, for the writers that lack Sphinx."""

import re
from typing import Any

from estimand.files import CourseError, Place, Remark, Source
from estimand.pages.model import Bibliography, Citation, find

from ._edition import Edition


def cite(edition: Edition) -> None:
    pages = edition.documents.values()
    cited = {page.name: find(Citation, page.blocks) for page in pages}
    lists = {page.name: find(Bibliography, page.blocks) for page in pages}
    places = [node.place for found in cited.values() for node in found]
    places += [node.place for found in lists.values() for node in found]
    if not places:
        return
    works, used = _works(edition, places[0]), dict[str, set[str]]()
    listed = any(each.directive == "bibliography" for found in lists.values() for each in found)
    for name, citations in cited.items():
        used[name] = set()
        for citation in citations:
            with edition.faults.catching(citation.place):
                keys = _describe(citation, works)
                used[name] |= keys
                if not listed and citation.role.startswith("cite"):
                    raise ValueError("no page has a {bibliography} for this citation to lead to")
    for page in pages:
        # The bibliography's file is not handed on, since it may hold its owner's notes.
        page.withholds |= bool(cited[page.name] or lists[page.name])
        if cited[page.name] and not lists[page.name]:
            page.blocks.append(own := Bibliography("", place=cited[page.name][0].place))
            lists[page.name].append(own)
        for each in lists[page.name]:
            local = each.directive != "bibliography" or "filter" in each.options
            keys = used[page.name] if local else set[str]().union(*used.values())
            with edition.faults.catching(each.place):
                chosen = works if "all" in each.options else keys
                each.entries = sorted(_entry(works[key]) for key in chosen)


def _works(edition: Edition, place: Place) -> dict[str, Any]:
    from pybtex.database import parse_string  # slow to import, and most books cite nothing
    from pybtex.exceptions import PybtexError

    names, works = edition.course.settings.bibliographies, dict[str, Any]()
    if not names:
        raise CourseError(Remark(place, "citations need `bibtex_bibfiles` in _config.yml"))
    for name in names:
        source = Source.read(edition.course.root / name)
        try:
            works |= dict(parse_string(source.text, "bibtex").entries)
        except PybtexError as error:
            at = Place(source.path, line=getattr(error, "lineno", None) or 1)
            raise CourseError(Remark(at, str(error))) from None
    return works


def _describe(citation: Citation, works: dict[str, Any]) -> set[str]:
    """Each key may have words before and after it, as in `{see}fisher{p. 3}`."""
    textual, phrases, keys = citation.role.endswith((":t", ":ts", ":ct", ":cts")), [], set()
    for before, key, after in re.findall(
        r"(?:\{(.*?)\})?([^\s,{}]+)(?:\{(.*?)\})?", citation.written
    ):
        if key not in works:
            raise ValueError(f"the bibliography has no entry called {key}")
        keys.add(key)
        who, when = _authors(works[key]), ", ".join(filter(None, [_year(works[key]), after]))
        phrases.append(f"{before} {who} {f'({when})' if textual else when}".strip())
    citation.text = "; ".join(phrases) if textual else f"({'; '.join(phrases)})"
    return keys


def _authors(work: Any) -> str:
    people = work.persons.get("author") or work.persons.get("editor") or []
    names = [" ".join(map(str, p.rich_prelast_names + p.rich_last_names)) for p in people]
    return f"{names[0]} et al." if len(names) > 2 else " and ".join(names) or str(work.key)


def _year(work: Any) -> str:
    return str(work.fields.get("year", "no date"))


def _entry(work: Any) -> str:
    from pybtex.style.formatting.plain import Style

    style = Style(name_style="lastfirst")
    return str(style.format_entry("", work).text.render_as("plaintext"))
