"""JSON files that carry their format's number, and the classroom's error."""

import json
from pathlib import Path
from typing import Any

from estimand.files import write_whole

FORMAT = 2


class ClassroomError(Exception):
    """Something that the instructor can mend. The message says what."""


def store(path: Path, content: dict[str, Any]) -> None:
    write_whole(path, json.dumps({"format": FORMAT} | content).encode(), durable=True)


def stored(path: Path) -> dict[str, Any]:
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
        newer = content.pop("format") > FORMAT
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ClassroomError(f"{path} is damaged. Restore it from a copy.") from None
    if newer:
        raise ClassroomError(f"{path} was written by a newer Estimand. Please upgrade yours.")
    return content
