"""The program that nurseries, and then kernels, are forked from. It sees no key and no work.

Where there is no fork, it is started afresh for each submission and is itself the kernel.
"""

import contextlib
import gc
import json
import os
import signal
import socket
import sys
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psutil

from estimand.classroom.limits import MEGABYTE, Limits

if TYPE_CHECKING:
    from ._kernel import Kernel

_LONGEST_ORDER = 200_000


def main(arguments: list[str]) -> None:
    gc.disable()  # there is little to collect in what is loaded, and much to look through
    from ._kernel import Kernel

    kernel = Kernel()
    gc.freeze()  # or each child's first collection would copy all of this memory
    gc.enable()
    if arguments:
        _move_to(arguments[0])
        return _serve(kernel, os.dup(0), os.dup(1))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody waits for a nursery
    with socket.socket(fileno=os.dup(0)) as marker:
        while (order := socket.recv_fds(marker, _LONGEST_ORDER, 1))[1]:
            with socket.socket(fileno=order[1][0]) as line:
                if not os.fork():
                    with _ending():
                        marker.close()
                        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                        _be_a_nursery(kernel, json.loads(order[0]), line)


@contextlib.contextmanager
def _ending() -> Iterator[None]:
    """A forked process must never return into its parent's loop."""
    try:
        yield
    except ConnectionError:  # the marker has gone
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _move_to(scratch: str) -> None:
    os.chdir(scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch


def _be_a_nursery(kernel: "Kernel", settings: dict[str, Any], marker: socket.socket) -> None:
    limits, size = Limits(**settings["limits"]), psutil.Process().memory_info().vms
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # which was the line for ordering nurseries
    _move_to(settings["scratch"])
    try:
        if settings["isolated"]:
            from ._sandbox import confine_calls, confine_files

            confine_files(Path.cwd(), [Path(path) for path in settings["secrets"]])
    except Exception as error:
        return marker.sendall(f"{type(error).__name__}: {error}".encode())
    marker.sendall(str(os.getpid()).encode())
    while pipes := socket.recv_fds(marker, 1, 2)[1]:
        if not (child := os.fork()):
            with _ending():
                marker.close()
                os.setsid()
                _limit(limits, size)
                if settings["isolated"]:
                    confine_calls()
                _serve(kernel, *pipes)
        for pipe in pipes:
            os.close(pipe)
        with contextlib.suppress(OSError):
            marker.sendall(str(child).encode())
            marker.recv(1)  # the marker has finished with it, or has itself gone
        os.kill(child, 9)
        with contextlib.suppress(OSError):
            os.killpg(child, 9)
        os.waitpid(child, 0)
        marker.sendall(b".")


def _limit(limits: Limits, size: int) -> None:
    """These turn an excess into an exception. The marker also watches from outside."""
    import resource

    wanted = {
        resource.RLIMIT_AS: size + int(limits.memory_mb * MEGABYTE),
        resource.RLIMIT_FSIZE: int(limits.scratch_mb * MEGABYTE),
        resource.RLIMIT_NOFILE: 64,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in wanted.items():
        with contextlib.suppress(ValueError, OSError):  # lower already, or not on this system
            resource.setrlimit(kind, (most, most))


def _serve(kernel: "Kernel", incoming: int, outgoing: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    with os.fdopen(incoming, "rb") as requests, os.fdopen(outgoing, "wb") as replies:
        for line in requests:
            action, arguments = json.loads(line)
            replies.write(json.dumps(getattr(kernel, action)(**arguments)).encode() + b"\n")
            replies.flush()


if __name__ == "__main__":
    main(sys.argv[1:])
