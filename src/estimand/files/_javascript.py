"""Joins our JavaScript modules into one script: widgets and pages on disk cannot import."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";$', re.MULTILINE)


def bundle(entry: Path) -> str:
    seen: set[Path] = set()

    def text_of(path: Path) -> str:
        if path in seen:
            return ""
        seen.add(path)
        text = path.read_text(encoding="utf-8")
        text = _IMPORT.sub(lambda statement: text_of((path.parent / statement[1]).resolve()), text)
        return text if path == entry else re.sub(r"^export ", "", text, flags=re.MULTILINE)

    return text_of(entry)
