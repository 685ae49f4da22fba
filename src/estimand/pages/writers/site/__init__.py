"""A page as Sphinx is to show it on the website."""

from ._exercise_form import exercise_script
from ._writer import SitePage, write_site_page

__all__ = ["SitePage", "exercise_script", "write_site_page"]
