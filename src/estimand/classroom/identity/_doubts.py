"""A reason for a person to look before a mark is final."""

import hashlib
from dataclasses import dataclass
from typing import Literal

Kind = Literal["whose", "which", "run", "mark", "total", "late", "held", "unmarked"]


@dataclass(frozen=True)
class Doubt:
    """`text` completes "Check: ...". Once accepted, it returns only if it or `about` changes.

    One of the kind `unmarked` cannot be accepted, since there is no mark to accept.
    """

    kind: Kind
    text: str
    about: str = ""
    exercise: str = ""

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii([self.text, self.about]).encode()).hexdigest()[:16]
