"""Keeps what the prose says about chapters true, when they are left out or reordered."""

import itertools

from estimand.files import Place
from estimand.pages.model import (
    ChapterNumbers,
    Item,
    Listing,
    Node,
    PageLink,
    Paragraph,
    Text,
    plain,
)
from estimand.practice.course import chapter_of

from ._edition import Edition


def numbers_of(edition: Edition, role: ChapterNumbers) -> list[int]:
    course = edition.course
    for name in role.chapters:
        if name not in (*course.chapters, *course.left_out):
            edition.faults.add(role.place, f"there is no chapter called {name}")
    pages = (f"chapters/{name}" for name in role.chapters)
    return sorted({edition.numbers[page] for page in pages if page in edition.numbers})


def in_words(numbers: list[int]) -> str:
    """
    >>> in_words([3]), in_words([1, 2]), in_words([1, 2, 3, 5, 8])
    ('chapter 3', 'chapters 1 and 2', 'chapters 1 to 3, 5 and 8')
    """
    pieces: list[str] = []
    for _, pairs in itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        pieces += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"chapter{'s' * (len(numbers) > 1)} {listed(pieces)}"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def misplaces(edition: Edition, words: str, here: str, there: str) -> bool:
    """Whether a link's words, such as "the next chapter", no longer say where that chapter is."""
    order = [f"chapters/{chapter}" for chapter in edition.course.chapters]
    at = order.index(there) if there in order else None
    step = at - order.index(here) if at is not None and here in order else 0
    claims = {
        "the next chapter": step == 1,
        "the previous chapter": step == -1,
        "the last chapter": step == -1 or at == len(order) - 1,
        "the first chapter": at == 0,
        "the final chapter": at == len(order) - 1,
        "the last chapter of the book": at == len(order) - 1,
        "a later chapter": step > 0,
        "an earlier chapter": step < 0,
    }
    return there.startswith("chapters/") and not claims.get(words.lower(), True)


def subpages(edition: Edition, page: str, at: Node) -> list[Node]:
    """The pages under this one. A chapter's exercises go by the chapter's title and number."""
    items, numbers = [], []
    for name in edition.course.contents.under(page):
        chapter = chapter_of(name, "exercises") or chapter_of(name, "solutions")
        titled = f"chapters/{chapter}" if chapter else name
        if name in edition.documents:
            title: list[Node] = [Text(plain(edition.documents[titled].title), place=at.place)]
            link = PageLink(name, title, place=at.place)
            items.append(Item([Paragraph([link], place=at.place)], place=at.place))
            numbers.append(edition.numbers.get(titled))
    start = 1 if numbers == list(range(1, len(numbers) + 1)) else None
    return [Listing(items, start, place=at.place)] if items else []


def selection_report(edition: Edition, mentions: dict[str, set[str]]) -> str:
    """Which chapters are left out or out of order, and which of the others that affects."""
    course, lines = edition.course, []
    if course.left_out:
        lines.append(f"Left out, since _toc.yml does not list them: {listed(course.left_out)}.")
    for at, chapter in enumerate(course.chapters):
        document = edition.documents[f"chapters/{chapter}"]
        linked = {page.removeprefix("chapters/") for page in mentions[document.name]}
        needs = sorted(linked) if document.builds_on is None else document.builds_on
        if absent := [name for name in needs if name in course.left_out]:
            how = "links to" if document.builds_on is None else "leans on"
            lines.append(f"  {chapter} {how} {listed(absent)}.")
        if late := [name for name in document.builds_on or [] if name in course.chapters[at + 1 :]]:
            lines.append(f"  {chapter} leans on {listed(late)}, which _toc.yml puts after it.")
        for name in set(document.builds_on or []) - {*course.chapters, *course.left_out}:
            document.notes.add(
                Place(document.path, line=1), f"builds_on names {name}, which is no chapter"
            )
    if lines and not course.left_out:
        lines.insert(0, "Some chapters come before what they build on.")
    return "\n".join(lines)
