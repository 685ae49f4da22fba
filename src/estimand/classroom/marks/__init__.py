"""A class's marks: working them out, keeping them, and showing them."""

from ._grading import grade
from ._rows import DOUBT, Row, is_final, read_marks, shown
from ._saved_results import SavedResults
from ._typed_edits import TypedEdits

__all__ = ["DOUBT", "Row", "SavedResults", "TypedEdits", "grade", "is_final", "read_marks", "shown"]
