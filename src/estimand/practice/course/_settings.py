"""Reads _config.yml, and names each setting in it that has no effect here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from estimand.files import CourseError, Remark, Remarks, Source, Yaml

_HONOURED = """
title author copyright logo project exclude_patterns only_build_toc_files bibtex_bibfiles
repository.url repository.branch repository.path_to_book
execute.execute_notebooks execute.allow_errors execute.stderr_output
parse.myst_enable_extensions parse.myst_substitutions* parse.myst_url_schemes
html.favicon html.baseurl html.announcement html.extra_footer
html.use_issues_button html.use_repository_button html.use_edit_page_button
launch_buttons.jupyterhub_url launch_buttons.binderhub_url launch_buttons.colab_url
launch_buttons.notebook_interface
sphinx.extra_extensions sphinx.local_extensions* sphinx.config.*
"""
# Sphinx takes these without complaint, but they steer parts of it that we replace.
_REPLACED = "sphinx.config.nb_* sphinx.config.mathjax* sphinx.config.numfig* sphinx.config.math_*"
# These ask for what happens anyway.
_AS_IT_IS = {"html.use_multitoc_numbering": True, "html.home_page_in_navbar": True}
SYNTAX = """amsmath colon_fence deflist dollarmath html_image linkify replacements smartquotes
strikethrough substitution tasklist"""
_GITHUB = "like https://github.com/OWNER/NAME"
_STDERR = ("show", "remove", "error", "severe")


@dataclass(frozen=True)
class Repository:
    """`url` is "" if _config.yml sets none. `folder` leads from the repository to the course."""

    url: str
    branch: str
    folder: str

    @property
    def name(self) -> str:
        return self.url.removeprefix("https://github.com/")

    @property
    def pip_address(self) -> str:
        branch, folder = f"@{self.branch}", f"#subdirectory={self.folder}"
        return self.url and self.url + branch * bool(self.branch) + folder * bool(self.folder)


class Settings:
    def __init__(self, root: Path) -> None:
        source = Source.read(root / "_config.yml")
        self.yaml = Yaml.parse(source.text, source.place())
        url = self._text("repository.url", r"https://github\.com/[\w.-]+/[\w.-]+/*", _GITHUB)
        branch = self._text("repository.branch", r"[\w./-]+", "a branch's name")
        folder = self._text("repository.path_to_book", r"[\w./-]+", "a path with no spaces")
        for button in ("issues", "repository", "edit_page"):
            if self.get(name := f"html.use_{button}_button") and not url:
                place = self.yaml.place(*name.split("."))
                raise CourseError(Remark(place, f"{name} needs repository.url to be set"))
        self.repository = Repository(
            url.rstrip("/").removesuffix(".git"), branch, folder.removeprefix("./").strip("./")
        )

    def get(self, name: str) -> Any:
        """A setting, by a name such as `html.announcement`."""
        return self.yaml.get(*name.split("."))

    def listed(self, name: str) -> list[str]:
        value = self.get(name) or []
        return [value] if isinstance(value, str) else list(map(str, value))

    @property
    def bibliographies(self) -> list[str]:
        return self.listed("sphinx.config.bibtex_bibfiles") or self.listed("bibtex_bibfiles")

    def _text(self, name: str, pattern: str, wanted: str) -> str:
        text = str(self.get(name) or "").strip()
        if text and not re.fullmatch(pattern, text):
            raise CourseError(Remark(self.yaml.place(*name.split(".")), f"{name} must be {wanted}"))
        return text

    @property
    def notes(self) -> Remarks:
        notes = Remarks(self.yaml.repeats)
        for keys, value in _leaves(self.yaml.values, ()):
            if problem := self._problem(".".join(keys), value):
                notes.add(self.yaml.place(*keys), problem)
        return notes

    def _problem(self, name: str, value: Any) -> str | None:
        if value in (None, "", False, [], {}) and name not in _AS_IT_IS:
            return None
        if name == "parse.myst_enable_extensions":
            others = ", ".join(sorted(set(self.listed(name)) - set(SYNTAX.split())))
            return others and f"{others} has no effect in Estimand"
        if name == "execute.stderr_output" and value not in _STDERR:
            return f"{name} has no effect unless it is one of {', '.join(_STDERR)}"
        if not _matches(name, _HONOURED) or _matches(name, _REPLACED):
            return None if _AS_IT_IS.get(name) == value else f"{name} has no effect in Estimand"
        if name != "repository.url" and name.startswith(("repository.", "launch_")):
            return None if self.repository.url else f"{name} has no effect without repository.url"
        return None


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())


def _leaves(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, dict) and len(keys) < 3:
        for key, inner in value.items():
            yield from _leaves(inner, (*keys, str(key)))
    else:
        yield keys, value
