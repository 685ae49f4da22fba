"""The program that kernels are forked from. It never sees a key or anybody's work.

Where there is no fork, it is started afresh for each submission and is itself the kernel.
"""

import contextlib
import gc
import json
import os
import socket
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

import psutil

from estimand.classroom.limits import MEGABYTE, Limits

from ._kernel import Kernel


def main(settings: dict[str, Any]) -> None:
    scratch, limits = settings["scratch"], Limits(**settings["limits"])
    kernel, size = Kernel(), psutil.Process().memory_info().vms
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
    if not settings["forking"]:
        return _serve(kernel, os.dup(0), os.dup(1))
    with socket.socket(fileno=os.dup(0)) as marker:
        try:
            if settings["isolated"]:
                from ._sandbox import confine_calls, confine_files

                confine_files(Path(scratch), [Path(path) for path in settings["secrets"]])
        except Exception as error:
            return marker.sendall(f"{type(error).__name__}: {error}".encode())
        marker.sendall(b"ready")
        gc.freeze()  # or each child's first collection would copy all of this memory
        while pipes := socket.recv_fds(marker, 1, 2)[1]:
            if child := os.fork():
                for pipe in pipes:
                    os.close(pipe)
                marker.sendall(str(child).encode())
                marker.recv(1)  # the marker has finished with it, or has itself gone
                os.kill(child, 9)
                with contextlib.suppress(OSError):
                    os.killpg(child, 9)
                os.waitpid(child, 0)
                marker.sendall(b".")
                continue
            try:
                marker.close()
                os.setsid()
                _limit(limits, size)
                if settings["isolated"]:
                    confine_calls()
                _serve(kernel, *pipes)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)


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


def _serve(kernel: Kernel, incoming: int, outgoing: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    with os.fdopen(incoming, "rb") as requests, os.fdopen(outgoing, "wb") as replies:
        for line in requests:
            action, arguments = json.loads(line)
            replies.write(json.dumps(getattr(kernel, action)(**arguments)).encode() + b"\n")
            replies.flush()


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
