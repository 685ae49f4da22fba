"""A page as Sphinx is to show it on the website."""

from ._exercise_data import exercise_script
from ._maths import typeset
from ._writer import ALL_NOTEBOOKS, PROGRESS_PAGE, SitePage, Task, write_site_page

__all__ = [
    "ALL_NOTEBOOKS",
    "PROGRESS_PAGE",
    "SitePage",
    "Task",
    "exercise_script",
    "typeset",
    "write_site_page",
]
