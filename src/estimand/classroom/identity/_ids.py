"""Student IDs, compared as people mean them."""

import hashlib
import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=50_000, typed=True)
def canonical(student: object) -> str:
    """Without regard to letter case, spaces, or the invisible characters that pasting brings."""
    text = unicodedata.normalize("NFKC", str(student)).casefold()
    return "".join(sign for sign in text if unicodedata.category(sign)[0] not in "CZ")


def loose(student: str) -> str:
    """Also without the leading zeros that a spreadsheet drops from a number."""
    return re.sub(r"^0+(?=\d+$)", "", canonical(student))


def pick(code: str, exercise_id: str, student: object, pool_size: int) -> int:
    """Which draw is this student's. A hash is the same on every machine, as no generator is."""
    digest = hashlib.sha256(f"{code}\n{exercise_id}\n{canonical(student)}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % pool_size
