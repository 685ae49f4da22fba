"""Tells Sphinx what the course's settings and the site's writer ask of it."""

from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.config import Config

from estimand.files import write_whole
from estimand.practice import Course
from estimand.practice.course import SYNTAX


def load_extensions(app: Sphinx, course: Course) -> None:
    """_config.yml lists Sphinx's extensions outright, so Jupyter Book cannot add to them."""
    settings = course.settings
    wanted = ["furo", "sphinx_design", *["sphinxcontrib.bibtex"] * bool(settings.bibliographies)]
    wanted += settings.listed("sphinx.extra_extensions") + settings.listed(
        "sphinx.local_extensions"
    )
    for name in wanted:
        app.setup_extension(name)
    # Jupyter Book passes settings for its own page runner and comment box, which we do not load.
    for name in list(app.config.overrides):
        if name.startswith("nb_") or name == "comments_config":
            del app.config.overrides[name]
    app.add_source_suffix(".ipynb", "markdown", override=True)


def configure(config: Config, course: Course, pages: list[str]) -> None:
    paths = [course.contents.paths[name].relative_to(course.root) for name in pages]
    config.include_patterns = [path.as_posix() for path in paths]
    # Or Sphinx would search all of .venv for them.
    tops = {path.parts[0] for path in paths}
    config.exclude_patterns = [d.name for d in course.root.glob("*/") if d.name not in tops]
    contents = course.root / "_build" / "contents.yml"
    write_whole(contents, yaml.safe_dump(course.contents.tree(pages.__contains__)).encode())
    config.external_toc_path, config.external_toc_exclude_missing = contents.as_posix(), False
    # The writer has already numbered the figures, placed the pictures and made substitutions.
    config.numfig, config.myst_heading_anchors = False, 6
    syntax = set(config.myst_enable_extensions) & set(SYNTAX.split()) | {"dollarmath", "deflist"}
    config.myst_enable_extensions = sorted(syntax - {"html_image", "substitution", "strikethrough"})
    # Magics are highlighted well enough as Python, and linking has settled what a label means.
    harmless = ["misc.highlighting_failure", "myst.xref_ambiguous"]
    config.suppress_warnings = [*config.suppress_warnings, *harmless]
    config.templates_path = [*config.templates_path, str(Path(__file__).with_name("templates"))]
    settings = course.settings
    config.html_favicon = settings.get("html.favicon") or config.html_favicon or None
    config.html_context = config.html_context | {
        "estimand_extra_footer": settings.get("html.extra_footer")
    }
    if announcement := settings.get("html.announcement"):
        config.html_theme_options = config.html_theme_options | {"announcement": announcement}
