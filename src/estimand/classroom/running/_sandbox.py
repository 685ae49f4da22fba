"""Isolation on Linux: Landlock decides which files can be opened, and seccomp which calls made."""

import ctypes
import errno
import os
import signal
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyseccomp as seccomp
from py_landlock import AccessFs, Landlock

from estimand.files import PACKAGE

_SYSTEM = """/usr/lib /usr/lib64 /lib /lib64 /etc/ld.so.cache /usr/share/fonts /usr/share/zoneinfo
/dev/urandom"""
# Enough to compute, use threads and handle files. Nothing here makes a process or a socket,
# signals another process, or changes a file's owner or mode, which Landlock does not govern.
_HARMLESS = """read readv pread64 write writev pwrite64 close lseek dup dup2 dup3 fsync ftruncate
stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd
chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask
brk mmap munmap mremap mprotect madvise futex set_robust_list rseq sched_yield sched_getaffinity
rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer pause restart_syscall
clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage getrlimit
poll ppoll select pselect6 getrandom uname sysinfo getpid getppid gettid getuid geteuid getgid
getegid exit exit_group"""
_CLONE_THREAD, _SET_PARENT_DEATH_SIGNAL, _CAPABILITY_VERSION = 0x10000, 1, 0x20080522
_DESCRIPTOR_COMMANDS = (0, 1, 2, 3, 4, 1030)  # duplicating, and reading or setting flags
_DESCRIPTOR_REQUESTS = (0x5421, 0x5450, 0x5451)  # blocking, and closing on exec


def confine_files(scratch: Path, secrets: Sequence[Path]) -> None:
    """From now on, this process and its children read only libraries, and write only scratch."""
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    folders += [str(Path(sys.base_prefix, "lib")), str(PACKAGE), *_SYSTEM.split()]
    roots = {Path(folder).resolve() for folder in folders if Path(folder).exists()}
    places = ("_packaged", "estimand/_packaged", "python3*/*-packages/estimand/_packaged")
    hidden = [*secrets, *(copy for root in roots for place in places for copy in root.glob(place))]
    rules = Landlock(strict=False)  # older kernels lack rights that seccomp covers anyway
    for root in roots:
        rules.add_path_rule(*_without(root, hidden), access=AccessFs.READ_FILE)
        if root.is_dir():
            rules.add_path_rule(root, access=AccessFs.READ_DIR)
    rules.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    rules.allow_read_write(scratch).apply()
    # Root's powers would outrank the limits.
    header, none = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(header, none):
        raise OSError(ctypes.get_errno(), "capabilities could not be dropped")


def _without(path: Path, hidden: Sequence[Path]) -> Iterator[Path]:
    """Landlock can only allow, so a folder with a secret inside is allowed piece by piece."""
    if path in hidden or path.is_symlink():
        return
    if inside := [secret for secret in hidden if secret.is_relative_to(path)]:
        for entry in path.iterdir():
            yield from _without(entry, inside)
    else:
        yield path


def confine_calls() -> None:
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: seccomp.Arg) -> None:
        calls.add_rule(seccomp.ALLOW, name, *conditions)

    for name in _HARMLESS.split():
        allow(name)
    for name, flags in [("open", 1), ("openat", 2)]:
        # Before Linux 6.2, Landlock lets a file be emptied by opening it to read with O_TRUNC.
        for mask, value in [(os.O_TRUNC, 0), (3, os.O_WRONLY), (3, os.O_RDWR)]:
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # so that threads fall back on clone
    allow("prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    for name in ("kill", "tgkill"):
        allow(name, seccomp.Arg(0, seccomp.EQ, os.getpid()))
    for name, allowed in [("fcntl", _DESCRIPTOR_COMMANDS), ("ioctl", _DESCRIPTOR_REQUESTS)]:
        for command in allowed:
            allow(name, seccomp.Arg(1, seccomp.EQ, command))
    calls.load()
