"""Tables, and the book's colours and line styles."""

from ._style import color, look, settings, style, use_style
from ._table import Table, to_precision

__all__ = ["Table", "color", "look", "settings", "style", "to_precision", "use_style"]
