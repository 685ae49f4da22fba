import pytest
from classes import EXERCISES, Class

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
