"""Keeping private files out of whatever repository they lie in."""

import re
import shutil
import subprocess
from pathlib import Path

from ._text import write_whole


def keep_out_of_git(folder: Path, *patterns: str) -> None:
    """Adds to the folder's own .gitignore, so that it holds in whatever repository."""
    path = folder / ".gitignore"
    before = path.read_bytes().splitlines() if path.exists() else []
    if new := [pattern.encode() for pattern in patterns if pattern.encode() not in before]:
        write_whole(path, b"\n".join([*before, *new, b""]))


def write_private(path: Path, content: bytes) -> None:
    keep_out_of_git(path.parent, "/" + re.sub(r"[\\*?\[ ]", r"\\\g<0>", path.name))
    write_whole(path, content)


def git_would_take(path: Path) -> bool:
    """Whether this file, or one in this folder, is committed or would be by `git add -A`."""
    if not (git := shutil.which("git")):
        return False
    command = [git, "-c", "core.fsmonitor=false", "--literal-pathspecs", "ls-files", "-z"]
    command += ["--cached", "--others", "--exclude-standard", "--", path.resolve().name]
    listed = subprocess.run(command, cwd=path.resolve().parent, capture_output=True).stdout
    return any(name and not name.endswith(b".gitignore") for name in listed.split(b"\0"))
