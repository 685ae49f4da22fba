"""An exercise's three files: the question, the key and the worked solution."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from estimand.files import blaming, python_blocks, read_text, split_list, split_sections

from ._key import Key
from ._question import Question, parse_question


@dataclass(frozen=True)
class Solution:
    text: str
    rubric: list[str]  # one point a line

    @property
    def code(self) -> list[str]:
        return python_blocks(self.text)


@dataclass(frozen=True)
class Exercise:
    path: Path
    private: bool = False

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def chapter(self) -> str:
        return self.path.parent.name

    @property
    def solution_path(self) -> Path:
        return self.path.parents[2] / "solutions" / self.chapter / self.path.name

    @property
    def key_path(self) -> Path:
        return self.solution_path.with_suffix(".py")

    @cached_property
    def question(self) -> Question:
        with blaming(self.path):
            return parse_question(self.id, read_text(self.path))

    @cached_property
    def key(self) -> Key:
        if self.question.written and not self.key_path.exists():
            return Key("")
        with blaming(self.key_path):
            return Key(read_text(self.key_path), str(self.key_path))

    @property
    def fingerprint(self) -> str:
        """Changes whenever the meaning of a right answer may have."""
        return hashlib.sha256(repr((self.question.parts, self.key.source)).encode()).hexdigest()[
            :16
        ]

    @cached_property
    def solution(self) -> Solution:
        with blaming(self.solution_path):
            text, sections = split_sections(read_text(self.solution_path))
            if stray := sections.keys() - {"Rubric"}:
                raise ValueError(f"`## {min(stray)}` is not allowed; the only section is Rubric")
            solution = Solution(text, split_list(sections.get("Rubric", ""), "-")[1])
            if self.question.written and len(solution.rubric) != self.question.points:
                raise ValueError("a written answer needs a `## Rubric`, with one item a point")
            if not self.question.written and not solution.code:
                raise ValueError("there is no ```python block that sets the answers")
            return solution
