"""Names and headings compared as people mean them, and numbers as people write them."""

import re
import unicodedata


def name_words(name: str) -> list[str]:
    """A name's words, with no accents, case or punctuation."""
    plain = "".join(s for s in unicodedata.normalize("NFKD", name) if not unicodedata.combining(s))
    return re.findall(r"[^\W_]+", plain.casefold())


def shown(number: float) -> str:
    """A mark, as every output writes it."""
    return f"{round(number, 4) + 0:.10g}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def some_of(students: list[str]) -> str:
    return ", ".join(students[:5]) + f" and {len(students) - 5} more" * (len(students) > 5)
