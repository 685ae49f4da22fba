"""The figures in the report on a class."""

import re
import statistics
from collections import Counter

from estimand.classroom.marks import Mark, Records, class_marks
from estimand.classroom.storage import shown
from estimand.practice import Sheet

from ._feedback import has_feedback, page_name
from ._questions import Questions
from ._rows import Row, row_of


class Report:
    def __init__(self, records: Records, questions: Questions) -> None:
        self.assignment, self._records, self._questions = records.assignment, records, questions
        self.marks = list(class_marks(records).values())
        self.statuses = Counter(mark.status for mark in self.marks)
        self.totals = [mark.total for mark in self.marks if mark.total is not None]
        self.needing_a_look = [mark for mark in self.marks if needs_a_look(mark)]
        self.waiting = sum(bool(m.awaiting) and not needs_a_look(m) for m in self.marks)

    @staticmethod
    def listing(mark: Mark) -> tuple[Row, str | None]:
        return row_of(mark), page_name(mark.student.id) if has_feedback(mark) else None

    @property
    def median(self) -> str:
        return shown(statistics.median(self.totals))

    @property
    def spread(self) -> list[tuple[str, int]]:
        possible = self.assignment.possible
        step = -(-(possible + 1) // 13)
        counts = Counter(min(int(total), possible) // step for total in self.totals)
        ends = [(low, min(low + step - 1, possible)) for low in range(0, possible + 1, step)]
        return [(f"{a}–{b}" if a < b else str(a), counts[a // step]) for a, b in ends]

    @property
    def hardest(self) -> list[tuple[float, str]]:
        """Leaves out a written exercise until it is marked, as only its zeros are known."""
        unfinished = {name for mark in self.marks if mark.result for name in mark.awaiting}
        shares = []
        for question in (sheet.question for sheet in self.assignment.sheets):
            given = [mark.exercises[question.id].points for mark in self.marks]
            known = [points for points in given if points is not None]
            if known and question.id not in unfinished:
                shares.append((statistics.fmean(known) / question.points, question.title))
        return sorted(shares)

    @property
    def commonest_mistakes(self) -> list[tuple[int, str, str, str]]:
        """How many made each, in which exercise and answer, and what one of them was told."""
        titles = {
            p.name: s.question.title for s in self.assignment.sheets for p in s.question.parts
        }
        slips: dict[tuple[str, str], list[str]] = {}
        for result in (mark.result for mark in self.marks if mark.result):
            for name, answer in result.parts.items():
                if answer.status == "mistake":
                    # One mistake's sentence can quote each student's own numbers.
                    slip = name, re.sub(r"[\d.−]+", "", answer.message)
                    slips.setdefault(slip, []).append(answer.message)
        found = [(len(told), titles[name], name, told[0]) for (name, _), told in slips.items()]
        return sorted(found, key=lambda slip: -slip[0])[:12]

    def writings(self, sheet: Sheet) -> list[tuple[Mark, str]]:
        name = sheet.question.parts[0].name
        answers = [(m, m.result.parts[name].answer) for m in self.marks if m.result]
        return [(m, answer["label"]) for m, answer in answers if answer and sheet.question.written]

    def rubric(self, sheet: Sheet) -> tuple[str, str, list[tuple[str, float]]]:
        """The question, its model answer and its rubric, for one set of numbers."""
        name, questions = sheet.question.id, self._questions
        items = self._records.rubrics[name].values()
        rubric = [(questions.rubric_line(name, "", item), item.worth) for item in items]
        return questions.question(name, "").markdown(), questions.solution(name, ""), rubric


def needs_a_look(mark: Mark) -> bool:
    """For anything but a written answer that waits for its mark."""
    return not mark.is_final and (bool(mark.doubts) or not mark.result)
