"""Starts kernels, and holds them to their limits from outside."""

import contextlib
import json
import os
import queue
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

import psutil

from estimand.classroom.limits import MEGABYTE, Limits
from estimand.classroom.storage import ClassroomError

from ._template import Template, can_fork, launch

_LONGEST_REPLY, _MOST_FILES, _GRACE_SECONDS, _START_SECONDS = 4 * MEGABYTE, 2000, 1, 300
ENDED, TOO_SLOW = "ended its process", "ran out of time"


class KernelLostError(Exception):
    """The kernel died, or was killed. The message completes "The cell ..."."""


class Kernel:
    """The marker's end of one kernel. Nothing that comes back from it is trusted."""

    def __init__(
        self, pid: int, requests: IO[bytes], replies: IO[bytes], nursery: "Nursery"
    ) -> None:
        self.process, self.nursery, self.interrupted = psutil.Process(pid), nursery, False
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Either pipe can block for ever, so another thread works them.
        threading.Thread(target=self._exchange, args=(requests, replies), daemon=True).start()

    def _exchange(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        with contextlib.suppress(OSError), requests, replies:
            while request := self._outbox.get():
                requests.write(request)
                requests.flush()
                self._inbox.put(replies.readline(_LONGEST_REPLY))
        self._inbox.put(b"")

    def ask(self, action: str, seconds: float = _START_SECONDS, **arguments: Any) -> dict[str, Any]:
        """Late work is interrupted, as Jupyter's stop button would, and killed if it carries on."""
        self._outbox.put(json.dumps([action, arguments]).encode() + b"\n")
        deadline, self.interrupted = time.monotonic() + seconds, False
        while True:
            if self.nursery.stopping.is_set():
                raise KeyboardInterrupt
            try:
                reply = json.loads(self._inbox.get(timeout=0.1))
            except queue.Empty:
                self._watch(deadline)
                continue
            except (ValueError, RecursionError):
                reply = None
            if not isinstance(reply, dict):
                raise KernelLostError(TOO_SLOW if self.interrupted else ENDED)
            self._watch_scratch()
            # JSON can hold halves of characters, which nothing else will take.
            return dict(json.loads(json.dumps(reply, ensure_ascii=False).encode(errors="replace")))

    def _watch(self, deadline: float) -> None:
        late = time.monotonic() - deadline
        if late > (_GRACE_SECONDS if os.name == "posix" else 0):
            raise KernelLostError(TOO_SLOW)
        with contextlib.suppress(psutil.Error):
            if late > 0 and not self.interrupted:
                self.interrupted = True
                self.process.send_signal(signal.SIGINT)
            if (
                sum(p.memory_info().rss for p in self._family())
                > self.nursery.limits.memory_mb * MEGABYTE
            ):
                raise KernelLostError("ran out of memory")
        self._watch_scratch()

    def _watch_scratch(self) -> None:
        room, files = self.nursery.limits.scratch_mb * MEGABYTE, 0
        folders = [self.nursery.scratch.name]
        while folders:
            try:
                entries = list(os.scandir(folders.pop()))
                room -= sum(entry.stat(follow_symlinks=False).st_size for entry in entries)
            except FileNotFoundError:
                continue
            except OSError:
                raise KernelLostError("made a folder that cannot be read") from None
            folders += [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]
            files += len(entries)
            if room < 0 or files > _MOST_FILES:
                raise KernelLostError("wrote too much to disk")

    def _family(self) -> list[psutil.Process]:
        return [self.process, *([] if self.nursery.isolated else self.process.children(True))]

    def kill(self) -> None:
        self._outbox.put(None)
        with contextlib.suppress(psutil.Error):
            for process in reversed(self._family()):
                with contextlib.suppress(psutil.Error):
                    process.kill()


class Nursery:
    """Gives one fresh kernel at a time, each in an empty scratch folder."""

    def __init__(
        self,
        template: Template,
        limits: Limits,
        isolated: bool,
        secrets: Sequence[Path],
        stopping: threading.Event,
    ) -> None:
        self.limits, self.isolated, self.stopping = limits, isolated, stopping
        self._template, self._secrets, self.forking = template, secrets, can_fork()
        self.scratch = tempfile.TemporaryDirectory(prefix="estimand-", ignore_cleanup_errors=True)
        self._parent: psutil.Process | None = None

    def _start(self) -> None:
        settings = {"isolated": self.isolated, "scratch": self.scratch.name}
        secrets = [str(path.resolve()) for path in self._secrets]
        self._line = self._template.nursery(
            settings | {"limits": asdict(self.limits), "secrets": secrets}
        )
        self._line.settimeout(_START_SECONDS)
        if not (greeting := self._line.recv(1000).decode()).isdigit():
            self._line.close()
            raise _no_isolation(greeting) if greeting else RuntimeError("the kernel did not start")
        self._parent = psutil.Process(int(greeting))

    @contextlib.contextmanager
    def kernel(self) -> Iterator[Kernel]:
        if self.isolated and not self.forking:
            raise _no_isolation("it needs Linux")
        try:
            with self._forked() if self.forking else self._spawned() as kernel:
                try:
                    yield kernel
                finally:
                    kernel.kill()
        finally:
            self._empty_scratch()

    @contextlib.contextmanager
    def _spawned(self) -> Iterator[Kernel]:
        process = launch(
            self.scratch.name, cwd=self.scratch.name, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert process.stdin and process.stdout
        try:
            yield Kernel(process.pid, process.stdin, process.stdout, self)
        finally:
            process.wait()

    @contextlib.contextmanager
    def _forked(self) -> Iterator[Kernel]:
        if self._parent is None or not self._parent.is_running():
            self._start()
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        socket.send_fds(self._line, [b"."], [their_requests, their_replies])
        os.close(their_requests)
        os.close(their_replies)
        pid = int(self._line.recv(20))
        try:
            yield Kernel(pid, os.fdopen(requests, "wb"), os.fdopen(replies, "rb"), self)
        finally:
            with contextlib.suppress(OSError):
                self._line.sendall(b".")
                self._line.recv(1)

    def _empty_scratch(self) -> None:
        try:
            for path in Path(self.scratch.name).iterdir():
                path.rmdir() if path.is_dir() and not path.is_symlink() else path.unlink()
        except OSError:  # harder to clear than to replace
            self.close()
            self.scratch = tempfile.TemporaryDirectory(
                prefix="estimand-", ignore_cleanup_errors=True
            )

    def close(self) -> None:
        if self._parent:
            self._line.close()
            with contextlib.suppress(psutil.Error):
                self._parent.kill()
                self._parent.wait()
            self._parent = None
        with contextlib.suppress(RecursionError):
            self.scratch.cleanup()


def _no_isolation(cause: str) -> ClassroomError:
    return ClassroomError(
        f"Students' code cannot be isolated here ({cause}). docs/isolation.md says how to mark in "
        "a container or WSL. To run it here, with your own access to files and the network, add "
        "--no-isolation."
    )
