import contextlib
import functools

import pytest
from classes import EXERCISES, Class

from estimand.classroom.running import Nurseries
from estimand.classroom.setting import make_assignment, write_assignment
from estimand.practice import Course


@pytest.fixture(scope="session")
def homework(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set") / "hw1"
    write_assignment(make_assignment(Course.packaged(), EXERCISES, "Homework 1"), folder)
    return folder


@pytest.fixture
def group(homework, tmp_path):
    return Class(homework, tmp_path)


@pytest.fixture(scope="session")
def _kept_nurseries():
    with contextlib.ExitStack() as stack:
        yield functools.cache(
            lambda limits, isolated: stack.enter_context(
                Nurseries(limits, [], isolated=isolated, count=1)
            )
        )


@pytest.fixture
def warm(_kept_nurseries, monkeypatch):
    """The real marker, but started once for all tests, since that is most of its time."""

    def kept(limits, _secrets, *, isolated, **_):
        return contextlib.nullcontext(_kept_nurseries(limits, isolated))

    for module in ("grading._grading", "desk._desk"):
        monkeypatch.setattr(f"estimand.classroom.{module}.Nurseries", kept)
