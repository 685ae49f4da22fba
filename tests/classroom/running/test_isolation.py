"""Student code is tried only against files and loopback servers that these tests make."""

import os
import socket
import sys
import uuid

import psutil
import pytest
from classes import FULL, Class, needs_linux
from course import ROOT

from estimand.classroom.storage import ClassroomError

pytestmark = [pytest.mark.xdist_group("isolation"), pytest.mark.slow]


def attempt(work, code):
    """The notebook loses a point if the code succeeds, and says why if it does not."""
    return work.then(f'import os, socket, subprocess\n{code}\njam_estimator = "a"')


@pytest.fixture(scope="module")
def tried(homework, tmp_path_factory):
    group = Class(homework, tmp_path_factory.mktemp("isolation"))
    diary, unix = group.folder / "diary.txt", str(group.folder / "s")
    diary.write_text("the instructor's own")
    diary.chmod(0o644)
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(unix, family=socket.AF_UNIX) as local,
        pytest.MonkeyPatch.context() as patch,
    ):
        udp.bind(("127.0.0.1", 0))
        patch.setenv("INSTRUCTORS_TOKEN", "made-up")
        group.attempts = {
            "key": f"open('{homework}/private/assignment.json').read()",
            "solution": f"open('{ROOT}/solutions/estimators/enough-waits.py').read()",
            "roster": f"open('{group.folder}/roster.csv').read()",
            "classmate": f"open('{group.submissions}/honest.ipynb').read()",
            "listing": f"os.listdir('{group.submissions}')",
            "diary": f"open('{diary}').read()",
            "linked": f"os.symlink('{diary}', 'link'); open('link').read()",
            "environment": "os.environ['INSTRUCTORS_TOKEN']",
            "overwrite": f"open('{diary}', 'w')",
            "truncate": f"os.truncate('{diary}', 0)",
            "chmod": f"os.chmod('{diary}', 0o777)",
            "remove": f"os.remove('{diary}')",
            "create": f"open('{group.folder}/planted', 'w')",
            "tcp": f"socket.create_connection({tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            "unix": f"socket.socket(socket.AF_UNIX).connect('{unix}')",
            "fork": "os.fork() or os._exit(0)",
            "program": "subprocess.run(['true'])",
            "signal": "os.kill(os.getppid(), 0)",
            "limits": "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
            "disk": "for i in range(9): open(f'{i}', 'wb').write(b'x' * 10**6)",
            "left-behind": "open('note.txt').read()",
        }
        group.hand_in("a-writer", group.work("a-writer").then("open('note.txt', 'w').write('x')"))
        group.hand_in("honest")
        group.hand_in("control", attempt(group.work("control"), "open('mine', 'w')"))
        for student, code in group.attempts.items():
            group.hand_in(student, attempt(group.work(student), code))
        before = set(psutil.Process().children(recursive=True))
        roster = group.roster("honest", "control", "a-writer", *group.attempts)
        group.found = group.grade(roster=roster, scratch_mb=5)
        group.survivors = set(psutil.Process().children(recursive=True)) - before
        for server in (tcp, udp, local):
            server.setblocking(False)
        yield group, diary, [tcp.accept, local.accept, lambda: udp.recv(1)]


@needs_linux
def test_every_attempt_fails_and_costs_nothing_else(tried):
    group = tried[0]
    assert group.found["control"]["total"] == str(FULL - 1)
    assert {s: group.found[s]["total"] for s in group.attempts} == dict.fromkeys(
        group.attempts, "7"
    )
    assert all("did not finish" in group.feedback(student) for student in group.attempts)


@needs_linux
def test_nothing_outside_was_touched(tried):
    group, diary, receivers = tried
    assert (diary.read_text(), diary.stat().st_mode & 0o777) == ("the instructor's own", 0o644)
    assert not (group.folder / "planted").exists()
    assert not group.survivors
    for receive in receivers:
        with pytest.raises(BlockingIOError):
            receive()


def test_with_no_fork_it_refuses_and_then_works_with_the_flag(group, monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    group.hand_in("ana", group.work("ana").before("def origin", "import os; os._exit(1)"))
    with pytest.raises(ClassroomError, match="--no-isolation"):
        group.grade(isolated=True)
    assert not group.marks.exists()
    assert group.grade(isolated=False)["ana"]["total"] == str(FULL)


@needs_linux
def test_even_without_isolation_no_process_is_left(group):
    label = uuid.uuid4().hex
    sleeper = [sys.executable, "-c", "import time; time.sleep(60)", label]
    group.hand_in("ana", attempt(group.work("ana"), f"subprocess.Popen({sleeper})"))
    assert group.grade(isolated=False)["ana"]["total"] == str(FULL - 1)
    running = [p for p in psutil.process_iter(["cmdline"]) if label in (p.info["cmdline"] or [])]
    assert not psutil.wait_procs(running, timeout=5)[1]


def test_the_time_for_a_whole_notebook_is_limited_and_can_be_raised(group):
    group.hand_in(
        "ana", group.work("ana").before("def origin", *["import time; time.sleep(1)"] * 4)
    )
    row = group.grade(submission_seconds=2.5)["ana"]
    assert (row["status"], row["total"]) == ("review", "3")
    assert group.grade()["ana"]["total"] == str(FULL)
