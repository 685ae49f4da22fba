"""Starts the process that loads the libraries once, and from which every nursery is forked."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from typing import Any

from estimand.files import PACKAGE

_PASSED_ON = ("HOME", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "SYSTEMROOT", "USERPROFILE")
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def can_fork() -> bool:
    return hasattr(os, "fork") and sys.platform == "linux"


def launch(*arguments: str, **streams: Any) -> "subprocess.Popen[bytes]":
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    environment |= dict.fromkeys(_ONE_THREAD, "1") | {"MPLBACKEND": "agg", "PYTHONUTF8": "1"}
    environment["PYTHONPATH"] = str(PACKAGE.parent)
    command = [sys.executable, "-P", "-m", f"{__package__}._nursery", *arguments]
    return subprocess.Popen(command, env=environment, start_new_session=True, **streams)


class Template:
    """Loading takes as long as marking a small class, so a command starts it before all else."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.RLock()

    def start(self) -> "Template":
        with self._lock:
            if can_fork() and (self._process is None or self._process.poll() is not None):
                self.close()
                # Not this folder, where a matplotlibrc could change how students' code runs.
                self._folder = tempfile.TemporaryDirectory(prefix="estimand-")
                self._line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
                with theirs:
                    self._process = launch(
                        stdin=theirs, stdout=subprocess.DEVNULL, cwd=self._folder.name
                    )
        return self

    def nursery(self, settings: dict[str, Any]) -> socket.socket:
        """The line to a new nursery, which ends when that is closed."""
        ours, theirs = socket.socketpair()
        with self._lock, theirs:
            socket.send_fds(self.start()._line, [json.dumps(settings).encode()], [theirs.fileno()])
        return ours

    def close(self) -> None:
        if self._process:
            self._line.close()
            self._process.kill()
            self._process.wait()
            self._process = None
            self._folder.cleanup()
