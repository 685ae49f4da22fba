"""Joins our JavaScript modules into one script: widgets and pages on disk cannot import."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";$', re.MULTILINE)


def bundle(entry: Path) -> str:
    def inline(statement: re.Match[str]) -> str:
        return re.sub(r"^export ", "", bundle(entry.parent / statement[1]), flags=re.MULTILINE)

    return _IMPORT.sub(inline, entry.read_text(encoding="utf-8"))
