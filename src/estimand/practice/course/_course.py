"""Finds a course's chapters and exercises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from estimand.files import PACKAGE, CourseError, blaming, read_text
from estimand.practice.exercises import DIFFICULTIES, Exercise


@dataclass(frozen=True)
class Course:
    root: Path

    @classmethod
    def at(cls, folder: Path) -> "Course":
        if not _is_course(folder):
            raise CourseError(f"{folder} is not a course: it needs _toc.yml and chapters/.")
        return cls(folder.resolve())

    @classmethod
    def find(cls) -> "Course":
        """The course in the current folder if there is one, else the one in the package."""
        return cls.at(Path.cwd()) if _is_course(Path.cwd()) else cls.packaged()

    @classmethod
    def packaged(cls) -> "Course":
        in_wheel, in_checkout = PACKAGE / "_packaged", PACKAGE.parents[1]
        return cls.at(in_wheel if in_wheel.is_dir() else in_checkout)

    @cached_property
    def pages(self) -> list[str]:
        """Every page that _toc.yml lists, in order, as a path with no suffix."""
        with blaming(self.root / "_toc.yml"):
            pages = list(_files(yaml.safe_load(read_text(self.root / "_toc.yml"))))
            for page in pages:
                if (self.root / page).resolve().is_relative_to(self.root / "private"):
                    raise ValueError(f"{page} is under private/, which is never published")
            return pages

    @cached_property
    def repository(self) -> str:
        """The course's address on GitHub, or "" if _config.yml sets none."""
        with blaming(self.root / "_config.yml"):
            settings = yaml.safe_load(read_text(self.root / "_config.yml")).get("repository") or {}
            url = re.sub(r"(\.git)?/*$", "", str(settings.get("url") or "").strip(), count=1)
            if url and not re.fullmatch(r"https://github\.com/[\w.-]+/[\w.-]+", url):
                raise ValueError("the repository's url must be like https://github.com/OWNER/NAME")
            return url

    @property
    def chapters(self) -> list[str]:
        return [Path(page).name for page in self.pages if page.startswith("chapters/")]

    def title(self, chapter: str) -> str:
        path = self.root / "chapters" / f"{chapter}.md"
        with blaming(path):
            if not (heading := re.search(r"^# (.+)", read_text(path), re.MULTILINE)):
                raise ValueError("there is no `# Title` line")
            return heading[1]

    @cached_property
    def exercises(self) -> list[Exercise]:
        """The public exercises, by chapter, from warm-up to challenge, with written ones last."""
        found = [
            e for chapter in self.chapters for e in _in_folder(self.root / "exercises", chapter)
        ]
        _refuse_clashes(found)
        return found

    @cached_property
    def private_exercises(self) -> list[Exercise]:
        folder = self.root / "private" / "exercises"
        groups = sorted(path.name for path in folder.glob("*/"))
        found = [Exercise(e.path, private=True) for g in groups for e in _in_folder(folder, g)]
        _refuse_clashes([*self.exercises, *found])
        return found

    def exercises_of(self, chapter: str) -> list[Exercise]:
        return [exercise for exercise in self.exercises if exercise.chapter == chapter]


def _is_course(folder: Path) -> bool:
    return (folder / "_toc.yml").is_file() and (folder / "chapters").is_dir()


def _files(entry: Any) -> Iterator[str]:
    if isinstance(entry, dict):
        for name in ("root", "file"):
            if name in entry:
                yield entry[name].removesuffix(".md")
        yield from _files(list(entry.values()))
    elif isinstance(entry, list):
        for item in entry:
            yield from _files(item)


def _in_folder(folder: Path, chapter: str) -> list[Exercise]:
    if loose := [path for path in folder.glob("[!.]*.md") if path.name != "index.md"]:
        raise CourseError(f"{loose[0]}: an exercise goes in a folder named for its chapter")
    paths = [path for path in (folder / chapter).glob("[!.]*.md") if path.name != "index.md"]
    return sorted(
        map(Exercise, paths),
        key=lambda e: (e.question.written, DIFFICULTIES.index(e.question.difficulty), e.id),
    )


def _refuse_clashes(exercises: list[Exercise]) -> None:
    """Ids name columns of marks, and answers are found by name, so neither may repeat."""
    owners: dict[str, Exercise] = {}
    for exercise in exercises:
        if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", exercise.id):
            raise CourseError(f"{exercise.path}: name the file in lower-case-with-hyphens")
        claims = [f"the id {exercise.id}", *(f"the name {p.name}" for p in exercise.question.parts)]
        for claim in claims:
            if owners.setdefault(claim, exercise) is not exercise:
                raise CourseError(f"{exercise.path}: {claim} is taken by {owners[claim].path}")
