"""Whatever an instructor does, in whatever order, nothing is lost and all outputs agree."""

import contextlib
import csv
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from classes import JAM, PROOF, PROSE, SLOPE, WRONG_JAM, Class
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from estimand.classroom.grading import MarksFolder, write_term
from estimand.classroom.marks import Change, Store
from estimand.classroom.setting import Assignment

STUDENTS = ["ana", "ben", "cai"]
students, exercises = st.sampled_from(STUDENTS), st.sampled_from([SLOPE, PROOF])
points = st.sampled_from([None, 0.5, 1.5])
# How many commits and renames a command gets through before it dies.
deaths = st.none() | st.integers(0, 40)


class Killed(BaseException):
    pass


@contextlib.contextmanager
def dying_after(writes):
    def mortal(write):
        def counted(*arguments):
            nonlocal writes
            if writes is not None and (writes := writes - 1) < 0:
                raise Killed
            return write(*arguments)

        return counted

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
        patch.setattr(Store, "_commit", mortal(Store._commit))
        patch.setattr(Path, "replace", mortal(Path.replace))
        yield


class Term(RuleBasedStateMachine):
    """The model is each student's latest file, and a list of actions that can be struck out."""

    def __init__(self, group):
        super().__init__()
        self.group, self.files, self.jam = group, [], {}
        self.actions, self.undone, self.log = {}, set(), []
        self.hand_in("ana", False, None)
        group.grade(roster=group.roster(*STUDENTS))

    def folder(self):
        return MarksFolder.opened(self.group.out)

    def decisions(self):
        with self.folder() as folder:
            return folder.store.records().decisions

    def note(self, student, exercise, given):
        if (now := self.decisions()) != self.log:
            self.actions[now[-1].action] = student, exercise, given

    def expected(self, student):
        marker = {SLOPE: 2, JAM: self.jam[student]} if student in self.jam else {}
        standing = [each for action, each in self.actions.items() if action not in self.undone]
        given = {exercise: value for who, exercise, value in standing if who == student}
        return marker | {exercise: value for exercise, value in given.items() if value is not None}

    @rule(student=students, wrong=st.booleans(), death=deaths)
    def hand_in(self, student, wrong, death):
        work = self.group.work(student).then(PROSE, WRONG_JAM * wrong, f"# {len(self.files)}")
        self.files.append(bytes(work))
        self.jam[student] = 2 - wrong
        download = self.group.download({f"{student}.ipynb": work})
        with dying_after(death):
            self.group.grade(download)
            return
        self.group.grade(download)

    @rule(
        student=students, exercise=exercises, given=points, death=deaths, lose_a_row=st.booleans()
    )
    def edit_the_sheet(self, student, exercise, given, death, lose_a_row):
        rows, text = self.group.rows(), str(given or "")
        if student not in rows or rows[student][exercise] == text:
            return
        rows[student][exercise] = text
        self.group.save(rows if not lose_a_row else {student: rows[student]})
        with dying_after(death), self.folder() as folder:
            folder.publish("Ida")
        with self.folder() as folder:
            folder.read_edits("Ida")
        self.note(student, exercise, given)
        now = self.expected(student).get(exercise)
        assert now == given or (given is None and now == 2), "a typed mark vanished"

    @rule(student=students, exercise=exercises, given=points, death=deaths)
    def mark_at_the_desk(self, student, exercise, given, death):
        with dying_after(death), self.folder() as folder:
            change = folder.marks()[student].set_points(exercise, given)
            folder.store.decide("Tom", "the desk", [change])
            folder.publish("Tom")
        self.note(student, exercise, given)

    @precondition(lambda self: self.actions.keys() - self.undone)
    @rule(data=st.data())
    def undo(self, data):
        action = data.draw(st.sampled_from(sorted(self.actions.keys() - self.undone)))
        with self.folder() as folder:
            folder.store.decide("Tom", "the desk", [Change("undo", action)])
        self.undone.add(action)

    @rule(student=students)
    def accept(self, student):
        with self.folder() as folder:
            mark = folder.marks()[student]
            folder.store.decide("Tom", "the desk", list(map(mark.accept, mark.doubts)))

    @rule(death=deaths)
    def export(self, death):
        with dying_after(death):
            self.group.uploaded(*STUDENTS)
            self.outputs_agree()

    @invariant()
    def nothing_is_lost(self):
        with self.folder() as folder:
            records = folder.store.records()
            assert sorted(map(folder.store.file, records.submissions.values())) == sorted(
                self.files
            )
            assert records.decisions[: len(self.log)] == self.log
            self.log = records.decisions
            for student, mark in folder.marks().items():
                found = {
                    e: mark.points[e] for e in (SLOPE, JAM, PROOF) if mark.points[e] is not None
                }
                assert found == self.expected(student)

    def outputs_agree(self):
        group, table = self.group, self.group.folder / "term.csv"
        uploaded, rows = group.uploaded(*STUDENTS), group.rows()
        write_term([group.out], table, {}, 0, [])
        with table.open(encoding="utf-8-sig") as file:
            percent = {row["student"]: float(row["percent"]) for row in csv.DictReader(file)}
        report = (group.out / "report.html").read_text(encoding="utf-8")
        assert list(rows) == STUDENTS
        for student, row in rows.items():
            expected = self.expected(student)
            total = sum(expected.values()) + 3 * (student in self.jam)
            assert row["total"] == (f"{total:g}" if expected else "")
            assert uploaded.get(student) == (row["total"] if row["status"] == "graded" else None)
            assert row["status"] != "graded" or PROOF in expected
            assert percent[student] == 10 * total
            assert re.search(rf">{student}<.*\n.*>{row['status']}</td><td>{row['total']}<", report)
            assert not expected or f"{row['total']} of 10 points" in group.feedback(student)

    def teardown(self):
        self.outputs_agree()


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_any_sequence(homework, tmp_path_factory):
    whole, homework = Assignment.load(homework), tmp_path_factory.mktemp("quick-to-open")
    replace(whole, sheets=[replace(s, draws=s.draws[:2]) for s in whole.sheets]).save(homework)
    run_state_machine_as_test(
        lambda: Term(Class(homework, tmp_path_factory.mktemp("term"))),
        settings=settings(
            max_examples=int(os.environ.get("SEQUENCES", 40)),
            stateful_step_count=25,
            suppress_health_check=list(HealthCheck),
        ),
    )
