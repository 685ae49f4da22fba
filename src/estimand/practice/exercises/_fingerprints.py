"""Hashes by which a handout knows its key. Handouts store them, so neither may ever change."""

import ast
import hashlib
from collections.abc import Sequence
from typing import Any

from estimand.practice.answers import Part

from ._data_files import Files

_FIRST_SETTINGS = "name kind points digits decimals exact labels multiple arguments given up_to"


def fingerprint(parts: Sequence[Part], source: str, files: Files) -> str:
    """Blind to the key's comments, docstrings and layout."""
    settings = [sorted(s for s in vars(part).items() if s[1] not in (None, [])) for part in parts]
    return _hash(ascii([settings, _outline(ast.parse(source)), sorted(files.items())]))


def text_fingerprint(parts: Sequence[Part], source: str) -> str:
    """That of format 1."""
    settings = [[f"{s}={getattr(part, s)!r}" for s in _FIRST_SETTINGS.split()] for part in parts]
    listed = ", ".join(f"Part({', '.join(each)})" for each in settings)
    return _hash(f"([{listed}], {source!r})")


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _outline(node: Any) -> Any:
    """Unlike ast.dump, this is the same in every Python: it leaves out empty fields."""
    if isinstance(node, list):
        return [_outline(item) for item in node if not _is_docstring(item)]
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.JoinedStr):  # some versions put empty pieces between the fields
        return ["f", *(piece for piece in _outline(node.values) if piece != "''")]
    if isinstance(node, ast.AST):
        fields = [(name, _outline(value)) for name, value in sorted(ast.iter_fields(node))]
        return [type(node).__name__, *(each for each in fields if each[1] not in (None, []))]
    return node


def _is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
