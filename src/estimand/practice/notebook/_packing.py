"""What a notebook's set-up cell holds."""

import base64
import gzip
import json
from typing import Any

FORMAT = 2


def pack(content: Any) -> str:
    """Compact, and not readable by accident. It is no secret."""
    text = json.dumps({"format": FORMAT, "content": content}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def unpack(packed: str) -> Any:
    stored = json.loads(gzip.decompress(base64.b64decode(packed)))
    if stored["format"] > FORMAT:
        raise ValueError("This notebook was made by a newer Estimand. Please upgrade yours.")
    return stored["content"]
