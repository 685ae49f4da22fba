"""Names and headings, compared as people mean them."""

import re
import unicodedata


def name_words(name: str) -> list[str]:
    """A name's words, with no accents, case or punctuation."""
    plain = "".join(s for s in unicodedata.normalize("NFKD", name) if not unicodedata.combining(s))
    return re.findall(r"[^\W_]+", plain.casefold())
