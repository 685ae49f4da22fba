"""The figures in the report on a class."""

import re
import statistics
from collections import Counter, defaultdict

from estimand.classroom.running import Marked
from estimand.classroom.setting import Assignment
from estimand.practice import Sheet
from estimand.practice.exercises import fill, run_cells

from ._rows import DOUBT, Row, shown


class Report:
    """Takes in one student at a time, and keeps only what the report shows."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.statuses: Counter[str] = Counter()
        self.totals: list[float] = []
        self.marks: dict[str, list[float]] = defaultdict(list)
        self.slips: Counter[tuple[str, str, str]] = Counter()
        self.examples: dict[tuple[str, str, str], str] = {}
        self.written: dict[str, list[tuple[Row, str]]] = defaultdict(list)
        self.everyone: list[tuple[Row, str | None]] = []

    def add(self, row: Row, marked: Marked | None, page: str | None) -> None:
        self.statuses[row["status"]] += 1
        self.everyone.append((row, page))
        self.totals += [float(row["total"])] if row["total"] else []
        for sheet in self.assignment.sheets:
            question = sheet.question
            self.marks[question.id] += [float(row[question.id])] if row[question.id] else []
            for part in question.parts if marked else []:
                assert marked
                result = marked.parts[part.name]
                if result["status"] == "written":
                    self.written[question.id].append((row, result["answer"]["label"]))
                elif result["status"] == "mistake":
                    # One mistake's sentence can quote each student's own numbers.
                    slip = question.title, part.name, re.sub(r"[\d.−]+", "", result["message"])
                    self.slips[slip] += 1
                    self.examples[slip] = result["message"]

    @property
    def needing_a_look(self) -> list[tuple[Row, str | None]]:
        return [
            (row, page)
            for row, page in self.everyone
            if row["status"] != "graded" and (row["status"] != "review" or DOUBT in row["note"])
        ]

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
        unfinished = {
            name for name, each in self.written.items() for row, _ in each if not row[name]
        }
        return sorted(
            (statistics.fmean(self.marks[s.question.id]) / s.question.points, s.question.title)
            for s in self.assignment.sheets
            if self.marks[s.question.id] and s.question.id not in unfinished
        )

    def rubric(self, sheet: Sheet) -> tuple[str, str, list[str]]:
        """The question, its model answer and its rubric, for the first set of numbers."""
        solution, numbers = self.assignment.solutions[sheet.question.id], sheet.draws[0].numbers
        names = run_cells(numbers, sheet.question.starter, *solution.code, files=sheet.files)
        rubric = [fill(line, names) for line in solution.rubric]
        return sheet.question.filled(numbers).markdown(), fill(solution.text, names), rubric
