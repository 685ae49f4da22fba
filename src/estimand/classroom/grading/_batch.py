"""Runs whatever in a store has no result, on all cores, and saves each result as it comes."""

import contextlib
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from tqdm import tqdm

from estimand.classroom.identity import Submission, parse_notebook
from estimand.classroom.judging import Marked, judge_again, mark
from estimand.classroom.marks import Records, Store
from estimand.classroom.running import Nurseries
from estimand.classroom.storage import ClassroomError


@dataclass(frozen=True)
class Job:
    """With `answers`, they are only judged again."""

    file: Submission
    numbers_for: str
    before: Marked | None
    answers: Marked | None = None


@dataclass
class Done:
    ran: int = 0
    failures: list[str] = field(default_factory=list)


def jobs_in(records: Records, nurseries: Nurseries, *, retry: bool) -> Iterator[Job]:
    assignment = records.assignment
    for student in records.students:
        files = [*student.latest_versions, *filter(None, [student.counted])]
        for file in {file.number: file for file in files if not file.unreadable}.values():
            before = records.result(student, file)
            usable = (
                before
                and not before.failure
                and before.inputs_revision == assignment.inputs_revision
            )
            doubtful = retry and before and before.may_change_under(nurseries.limits)
            if file.digest and (doubtful or not usable):
                yield Job(file, records.numbers_for(student, file), before)
            elif usable and before and not before.is_for(assignment):
                yield Job(file, records.numbers_for(student, file), before, answers=before)


def _is_setback(before: Marked | None, after: Marked) -> bool:
    """Trying again is for the student's sake, and never takes away what a run once gave."""
    if not before or before.failure:
        return False
    same_keys = before.revision == after.revision
    return bool(after.failure) or (same_keys and after.points < before.points)


def run_what_is_due(store: Store, nurseries: Nurseries, *, retry: bool) -> Done:
    """With `retry`, that includes each notebook whose lost marks may be our machine's doing."""
    records, done = store.records(), Done()
    jobs = list(jobs_in(records, nurseries, retry=retry))

    def do(job: Job) -> Marked:
        with nurseries.one() as nursery:
            try:
                if job.answers:
                    return judge_again(records.assignment, job.numbers_for, job.answers, nursery)
                notebook = parse_notebook(store.file(job.file))
                return mark(records.assignment, job.numbers_for, notebook, nursery)
            except ClassroomError:
                raise
            except Exception as error:  # ours, so it is never a mark
                return Marked(failure=f"{type(error).__name__}: {error}"[:200])

    def save(finished: list[tuple[Job, Marked]]) -> None:
        done.ran += sum(not job.answers and not result.failure for job, result in finished)
        done.failures += [f"{job.file.name}: {r.failure}" for job, r in finished if r.failure]
        kept = [(job, r) for job, r in finished if not _is_setback(job.before, r)]
        store.put_results((job.file.number, job.numbers_for, result) for job, result in kept)

    with contextlib.ExitStack() as stack:
        workers = ThreadPoolExecutor(nurseries.count)
        stack.callback(nurseries.stopping.clear)
        stack.callback(workers.shutdown, cancel_futures=True)
        stack.callback(nurseries.stopping.set)
        pending: dict[Future[Marked], Job] = {workers.submit(do, job): job for job in jobs}
        bar = stack.enter_context(
            tqdm(None, "Marking", len(jobs), False, unit="file", delay=0.5, disable=None)
        )
        while pending:
            finished = wait(pending, timeout=0.25).done
            save([(pending.pop(future), future.result()) for future in finished])
            bar.update(len(finished))
    return done
