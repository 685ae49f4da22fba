"""One page."""

from dataclasses import dataclass, field
from pathlib import Path

from estimand.files import Remarks

from ._blocks import Heading
from ._tree import Node


@dataclass
class Document:
    """`name` is the page's path from the course's root, with no suffix. So are those of files."""

    name: str
    path: Path
    blocks: list[Node]
    # The chapters that it needs, if its front matter says.
    builds_on: list[str] | None = None
    notes: Remarks = field(default_factory=Remarks)
    # Whether its source holds something that readers are not to get.
    withholds: bool = False
    # The files that its code read, and those of them that its notebook will need.
    inputs: set[str] = field(default_factory=set)
    data: set[str] = field(default_factory=set)

    @property
    def title(self) -> list[Node]:
        return next((block.content for block in self.blocks if isinstance(block, Heading)), [])
