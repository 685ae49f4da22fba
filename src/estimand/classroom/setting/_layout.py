"""Finds, in a filled-in handout, what the student wrote for each exercise."""

import keyword
import re
from dataclasses import replace

from estimand.classroom.identity import Cell, Notebook
from estimand.files import install_cell
from estimand.practice.exercises import Question

from ._assignment import Assignment
from ._handout import handout_prose

_CALL = re.compile(r"""homework\.(question|check|hint)\(\s*["']([\w-]+)["']\s*\)""")
_NUMBERS = re.compile(r"(?m)^.*homework\.numbers\(.*$")
_KEYWORDS = re.compile(rf"\b({'|'.join(keyword.kwlist)})\b ?")
_PROSE = re.compile(
    r"(\b[^\W\d]{1,30} ){2}[^\W\d]|[$#]|%%(markdown|latex|html)|[\"']{3}|[^\0-\u2e7f]{4}"
)
_SET_UP = re.compile(r"Homework\(\s*globals\(\)")
_PACKED = re.compile(r"""(?<=["'])H4sI[A-Za-z0-9+/=]{100,}(?=["']\))""")


def without_packed_exercises(source: str) -> str:
    """The set-up cell's long string, which neither our kernel nor a person has a use for."""
    return _PACKED.sub("…", source)


def only_shows(cell: Cell) -> bool:
    """Whether a code cell does nothing but show a question, a check or a hint."""
    return not _CALL.sub("", cell.source).strip()


def sets(name: str, source: str) -> bool:
    return name in source and bool(re.search(rf"\b(def\s+{name}\s*\(|{name}[`*\s]*=(?!=))", source))


class Layout:
    def __init__(self, assignment: Assignment) -> None:
        self._questions = [sheet.question for sheet in assignment.sheets]
        self._prose = handout_prose(assignment) | {""}
        self._installing = "".join(install_cell(assignment.repository)["source"])
        self._headings = {
            f"## {number}. {question.title}": question.id
            for number, question in enumerate(self._questions, start=1)
        }

    def own_cells(self, notebook: Notebook) -> list[tuple[str, Cell]]:
        """All but the handout's own text and calls, each with the exercise that it stands under."""
        found, under = [], ""
        for cell in notebook.cells:
            if cell.is_code:
                call = _CALL.search(cell.source)
                under = call[2] if call and call[1] == "question" else under
                ours = _SET_UP.search(cell.source) or cell.source.strip() == self._installing
                if not only_shows(cell) and not ours:
                    found.append((under, cell))
                continue
            lines = cell.text.splitlines()
            under = next((self._headings[n] for n in lines if n in self._headings), under)
            text = "\n".join(n for n in lines if not n.strip() or n.strip() not in self._prose)
            if text.strip() or cell.pictures:
                found.append((under, replace(cell, source=text.strip())))
        return found

    def work_on(self, question: Question, notebook: Notebook) -> list[Cell]:
        return [
            cell
            for under, cell in self.own_cells(notebook)
            if under == question.id or any(sets(p.name, cell.source) for p in question.parts)
        ]

    def writing_for(self, question: Question, notebook: Notebook) -> list[Cell]:
        """Whatever could be a written answer that is not in its variable, the likeliest first."""
        name, found = question.parts[0].name, []
        for under, cell in self.own_cells(notebook):
            added = _NUMBERS.sub("", cell.source).replace(question.starter, "")
            if not cell.is_code:
                wanted = True
            elif re.search(rf"\b{name}\b", added):
                wanted = bool(re.search(r"\w", re.sub(rf"\b{name}\b(\s*=\s*r?)?", "", added)))
            else:
                wanted = under == question.id and bool(
                    cell.pictures or cell.failed or _has_prose(added)
                )
            found += [(under != question.id, cell)] * wanted
        return [cell for _, cell in sorted(found, key=lambda pair: pair[0])]


def _has_prose(code: str) -> bool:
    """Three words in a row that are not Python's, a comment, a long string, or typeset maths."""
    lines = [line for line in code.split("\n") if not re.match(r"\s*(!|%[^%])", line)]
    return bool(_PROSE.search(_KEYWORDS.sub("", "\n".join(lines))))
