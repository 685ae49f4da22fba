"""Tries a course's exercises, on all cores, and gathers every fault."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from estimand.files import CourseError, Remarks
from estimand.practice.exercises import Exercise, find_faults

from ._course import Course, clashes

_WORTH_STARTING_WORKERS = 12


def check_exercises(course: Course, names: Sequence[str]) -> tuple[int, Remarks, Remarks]:
    """How many were tried, their faults, and notes. No names means every exercise."""
    everything = course.found_exercises
    for name in names:
        if not any(name in (exercise.id, exercise.chapter) for exercise in everything):
            raise CourseError(course.why_absent(name))
    chosen = [e for e in everything if not names or {e.id, e.chapter} & set(names)]
    faults, notes = Remarks() if names else course.misplaced_files(private_too=True), Remarks()
    for found, noted in _tried([Exercise(e.path, e.private) for e in chosen]):
        faults += found
        notes += noted
    paths = {exercise.path for exercise in chosen}
    faults += [fault for fault in clashes(everything) if fault.place.path in paths]
    return len(chosen), faults, notes


def _tried(exercises: list[Exercise]) -> list[tuple[Remarks, Remarks]]:
    if len(exercises) < _WORTH_STARTING_WORKERS:
        return list(map(find_faults, exercises))
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as workers:
        done = workers.map(find_faults, exercises)
        return list(tqdm(done, "Checking", len(exercises), False, unit="exercise", disable=None))
