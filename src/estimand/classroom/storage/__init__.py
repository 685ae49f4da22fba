"""The forms in which the classroom's files are kept: versioned JSON, and CSV."""

from ._csv_tables import NUMBER, Table, csv_bytes, header_with, heading_key, read_table
from ._times import read_time, time_shown
from ._versioned_json import ClassroomError, store, stored
from ._words import counted, name_words, shown, some_of

__all__ = [
    "NUMBER",
    "ClassroomError",
    "Table",
    "counted",
    "csv_bytes",
    "header_with",
    "heading_key",
    "name_words",
    "read_table",
    "read_time",
    "shown",
    "some_of",
    "store",
    "stored",
    "time_shown",
]
