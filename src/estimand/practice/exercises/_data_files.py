"""An exercise's own data files. Wherever its code runs, each opens by its bare name."""

import base64
import contextlib
import re
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

Files = dict[str, str]  # each file's bytes in base64, by its name
MOST_BYTES = 5_000_000


def read_files(names: Sequence[str], folders: Sequence[Path]) -> Files:
    paths = {name: _find(name, folders) for name in names}
    if sum(path.stat().st_size for path in paths.values()) > MOST_BYTES:
        raise ValueError(
            f"the files come to over {MOST_BYTES // 10**6} MB, and every handout would hold them"
        )
    return {name: base64.b64encode(path.read_bytes()).decode() for name, path in paths.items()}


def _find(name: str, folders: Sequence[Path]) -> Path:
    if not re.fullmatch(r"\w[\w .()+-]*", name) or name.endswith((".md", ".py")):
        raise ValueError(f"{name!r} must be a data file's bare name, such as readings.csv")
    found = [folder / name for folder in folders if (folder / name).is_file()]
    if len(found) != 1:
        problem = "beside both the question and" if found else "neither beside the question nor"
        raise ValueError(f"{name} is {problem} beside the key")
    if found[0].is_symlink():  # which could publish what is private
        raise ValueError(f"{name} is a link. Put the file itself there")
    return found[0]


def file_bytes(files: Files) -> dict[str, bytes]:
    return {name: base64.b64decode(content) for name, content in files.items()}


def write_missing(files: Files, folder: Path) -> list[str]:
    """Overwrites nothing. Returns the names that are there already with other contents."""
    differing = []
    for name, content in file_bytes(files).items():
        path = folder / Path(name).name
        if not path.exists():
            path.write_bytes(content)
        elif path.read_bytes() != content:
            differing.append(name)
    return differing


class DataFolder:
    """A scratch folder that holds these files and no others, as the marker's will."""

    def __init__(self, files: Files) -> None:
        self.files = files

    @cached_property
    def path(self) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="estimand-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        write_missing(self.files, folder)
        return folder

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        with contextlib.chdir(self.path), explaining_absent_files():
            yield


@contextlib.contextmanager
def explaining_absent_files() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        advice = "List the file under `files:` in the question, and open it by name alone"
        said = str(error).replace(f"{Path.cwd()}/", "").rstrip(".")
        raise ValueError(f"{said}. {advice}").with_traceback(error.__traceback__) from None
