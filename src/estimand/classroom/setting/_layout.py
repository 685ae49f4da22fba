"""Finds, in a filled-in handout, what the student wrote for each exercise."""

import re
from dataclasses import replace

from estimand.classroom.identity import Cell, Notebook
from estimand.practice.exercises import Question

from ._assignment import Assignment
from ._handout import handout_prose

_CALL = re.compile(r"""homework\.(question|check|hint)\(\s*["']([\w-]+)["']\s*\)""")
_NUMBERS = re.compile(r"(?m)^.*homework\.numbers\(.*$")
_SET_UP = re.compile(r"Homework\(\s*globals\(\)")
_PACKED = re.compile(r"""(?<=["'])H4sI[A-Za-z0-9+/=]{100,}(?=["']\))""")


def without_packed_exercises(source: str) -> str:
    """The set-up cell's long string, which neither our kernel nor a person has a use for."""
    return _PACKED.sub("…", source)


def only_shows(cell: Cell) -> bool:
    """Whether a code cell does nothing but show a question, a check or a hint."""
    return not _CALL.sub("", cell.source).strip()


def sets(name: str, source: str) -> bool:
    return bool(re.search(rf"(?m)^[ \t`]*(def\s+{name}\s*\(|{name}\s*=(?!=))", source))


class Layout:
    def __init__(self, assignment: Assignment) -> None:
        self._questions = [sheet.question for sheet in assignment.sheets]
        self._prose = handout_prose(assignment) | {""}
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
                if not only_shows(cell) and not _SET_UP.search(cell.source):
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
        """Whatever could be a written answer that is not in its variable. It errs towards more."""
        name, found = question.parts[0].name, []
        other_essays = {q.id for q in self._questions if q.written and q != question}
        for under, cell in self.own_cells(notebook):
            if not cell.is_code:
                wanted = under not in other_essays and (under or _is_more_than_a_name(cell))
            else:
                added = _NUMBERS.sub("", cell.source).replace(question.starter, "")
                if re.search(rf"\b{name}\b", added):
                    wanted = bool(re.search(r"\w", re.sub(rf"\b{name}\b(\s*=\s*r?)?", "", added)))
                else:
                    prose = re.fullmatch(r"""\s*((#.*\s*)+|r?["']{3}[\s\S]*)""", added)
                    wanted = under == question.id and bool(prose or cell.pictures or cell.failed)
            found += [cell] * bool(wanted)
        return found


def _is_more_than_a_name(cell: Cell) -> bool:
    return bool(cell.pictures) or len(cell.source) > 80
