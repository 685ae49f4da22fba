"""Writes a Gradescope autograder."""

import io
import zipfile
from importlib.metadata import requires, version
from pathlib import Path

from estimand.classroom.setting import KEYS_FILE, Assignment
from estimand.files import PACKAGE, write_private

_SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11
apt-get update
apt-get install -y "$python" "$python-venv" libseccomp2
"$python" -m venv "$here/venv"
pip=("$here/venv/bin/pip" install -r "$here/requirements.txt")
# The instructor's own numpy and scipy, so that both markers compute alike, if this Python has them.
"${pip[@]}" -c "$here/constraints.txt" || "${pip[@]}"
"""
_RUN = """\
#!/usr/bin/env bash
set -euo pipefail
# Gradescope runs a copy of this script from the folder above source/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
export PATH="$root/source/venv/bin:$PATH" PYTHONPATH="$root/source/package"
exec python3 -P -m estimand.classroom.platforms._autograder "$root"{flag}
"""


def write_autograder(folder: Path, out: Path, *, isolated: bool) -> None:
    Assignment.load(folder)
    needed = [r for r in requires("estimand") or [] if "extra ==" not in r or "classroom" in r]
    pins = [f"{name}=={version(name)}" for name in ("numpy", "scipy")]
    files = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.format(flag="" if isolated else " --no-isolation").encode(),
        "requirements.txt": "".join(f"{each.split(';')[0]}\n" for each in needed).encode(),
        "constraints.txt": "\n".join([*pins, ""]).encode(),
        f"assignment/{KEYS_FILE.as_posix()}": (folder / KEYS_FILE).read_bytes(),
    }
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        if path.is_file() and not {"_packaged", "__pycache__", "book", "pages"} & set(inside.parts):
            files[f"package/estimand/{inside.as_posix()}"] = path.read_bytes()
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the modes count wherever this is written
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_private(out, content.getvalue())
