"""A nursery for each notebook that may run at one time."""

import contextlib
import queue
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from estimand.classroom.limits import Limits
from estimand.files import CourseError, cores

from ._supervision import Nursery
from ._template import Template


class Nurseries:
    """Each starts when it is first needed. `secrets` stay hidden even inside a library's folder."""

    def __init__(
        self,
        limits: Limits,
        secrets: Sequence[Path],
        *,
        isolated: bool,
        count: int | None = None,
        template: Template | None = None,
    ) -> None:
        self.limits, self.count, self.stopping = limits, count or cores(), threading.Event()
        self._template = template or Template()
        hidden = [*secrets, *_solutions()]
        self._all = [
            Nursery(self._template, limits, isolated, hidden, self.stopping)
            for _ in range(self.count)
        ]
        self._idle: queue.LifoQueue[Nursery] = queue.LifoQueue()
        for nursery in self._all:
            self._idle.put(nursery)

    @contextlib.contextmanager
    def one(self) -> Iterator[Nursery]:
        nursery = self._idle.get()
        try:
            yield nursery
        finally:
            self._idle.put(nursery)

    def __enter__(self) -> "Nurseries":
        return self

    def __exit__(self, *_: object) -> None:
        for nursery in self._all:
            nursery.close()
        self._template.close()


def _solutions() -> list[Path]:
    from estimand.practice import Course  # which is slow to load, and can load beside the template

    try:
        return [Course.find().root / name for name in ("solutions", "private")]
    except CourseError:  # an autograder carries no course
        return []
