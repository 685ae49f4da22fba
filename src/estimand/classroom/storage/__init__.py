"""The forms in which the classroom's files are kept: versioned JSON, and CSV."""

from ._csv_tables import NUMBER, Table, csv_bytes, header_with, heading_key, read_table
from ._versioned_json import ClassroomError, store, stored
from ._words import name_words

__all__ = [
    "NUMBER",
    "ClassroomError",
    "Table",
    "csv_bytes",
    "header_with",
    "heading_key",
    "name_words",
    "read_table",
    "store",
    "stored",
]
