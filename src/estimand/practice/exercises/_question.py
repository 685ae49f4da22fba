"""What a student sees of an exercise. It holds no key."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from estimand.files import python_blocks, split_front_matter, split_list, split_sections
from estimand.practice.answers import Part, as_arguments

from ._template import fill

DIFFICULTIES = ("warm-up", "core", "challenge")
SKILLS = ("concept", "calculation", "derivation", "code", "real-data", "find-the-flaw")
DATA = {"made-up": "Made-up numbers", "real": "Real data", "none": ""}
Numbers = dict[str, Any]


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    difficulty: str
    skills: list[str]
    data: str
    parts: list[Part]
    statement: str
    prompts: dict[str, str]
    options: dict[str, list[str]]
    hints: list[str]
    starter: str

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def written(self) -> bool:
        return self.parts[0].kind == "written"

    @property
    def needs_code(self) -> bool:
        kinds = {part.kind for part in self.parts}
        return "code" in self.skills or bool(kinds & {"function", "simulation"})

    @property
    def on_page(self) -> bool:
        return not self.written and not self.needs_code

    @property
    def tags(self) -> list[str]:
        points = f"{self.points} point{'s' * (self.points > 1)}"
        kind = "Written" if self.written else "Needs code" if self.needs_code else ""
        return [tag for tag in (self.difficulty.capitalize(), points, kind, DATA[self.data]) if tag]

    def letters(self, part: Part) -> str:
        return string.ascii_lowercase[: len(self.options.get(part.name, []))]

    def filled(self, numbers: Numbers) -> "Question":
        """The question with one draw of its numbers written into the text."""
        names = as_names(numbers)
        return replace(
            self,
            statement=fill(self.statement, names),
            prompts={name: fill(text, names) for name, text in self.prompts.items()},
            options={name: [fill(o, names) for o in texts] for name, texts in self.options.items()},
            hints=[fill(hint, names) for hint in self.hints],
        )

    def markdown(self) -> str:
        """The statement and its parts, for a notebook."""
        blocks = [self.statement]
        for part in self.parts:
            name = part.signature if part.kind == "function" else part.name
            blocks += [f"**`{name}`** {self.prompts[part.name]}", f"*{part.instruction}*"]
            options = zip(self.letters(part), self.options.get(part.name, []), strict=True)
            blocks.append("\n".join(f"- **{letter}.** {text}" for letter, text in options))
        return "\n\n".join(block for block in blocks if block)

    def blank(self) -> str:
        """The cell that a student fills in."""
        return "\n\n".join(filter(None, [self.starter, *(part.placeholder for part in self.parts)]))


def as_names(numbers: Mapping[str, Any]) -> dict[str, Any]:
    return dict(zip(numbers, as_arguments(list(numbers.values())), strict=True))


def parse_question(exercise_id: str, text: str) -> Question:
    settings, body = split_front_matter(text)
    _check_settings(settings)
    parts = [Part(name, **options) for name, options in settings["answers"].items()]
    if len(parts) > 1 and any(part.kind == "written" for part in parts):
        raise ValueError("a written answer must be its exercise's only answer")
    statement, sections = split_sections(body)
    required = {"Hints", *settings["answers"]}
    if absent := required - sections.keys():
        raise ValueError(f"there is no section `## {min(absent)}`")
    if stray := sections.keys() - required - {"Starter"}:
        raise ValueError(f"the section `## {min(stray)}` is not an answer, Hints or Starter")
    prompts, options = {part.name: sections[part.name] for part in parts}, {}
    for part in parts:
        if part.kind == "choice":
            prompts[part.name], options[part.name] = split_list(sections[part.name], "-")
            if len(options[part.name]) < 2:
                raise ValueError(f"the choice {part.name} needs a list of two or more options")
    _, hints = split_list(sections["Hints"], r"(?:\d+\.|-)")
    if not statement or not hints:
        raise ValueError("an exercise needs a statement, and a list of hints under `## Hints`")
    described = (settings[name] for name in ("title", "difficulty", "skills", "data"))
    title, difficulty, skills, data = described
    starter = "\n".join(python_blocks(sections.get("Starter", ""))).strip()
    return Question(
        exercise_id, str(title), difficulty, skills, data, parts,
        statement, prompts, options, hints, starter,
    )  # fmt: skip


def _check_settings(settings: dict[str, Any]) -> None:
    required = {"title", "difficulty", "skills", "data", "answers"}
    if absent := required - settings.keys():
        raise ValueError(f"the front matter lacks {', '.join(sorted(absent))}")
    if stray := settings.keys() - required:
        raise ValueError(f"the front matter has an unknown setting, {min(stray)}")
    if not isinstance(settings["skills"], list):
        raise ValueError("skills must be a list, such as [concept]")
    for name, allowed in [("difficulty", DIFFICULTIES), ("skills", SKILLS), ("data", tuple(DATA))]:
        for value in settings[name] if name == "skills" else [settings[name]]:
            if value not in allowed:
                raise ValueError(f"{name} is {value!r}; choose from {', '.join(allowed)}")
    answers = settings["answers"]
    if not answers or not isinstance(answers, dict):
        raise ValueError("answers must name each answer, as in `my_mean: {kind: number, ...}`")
    for name, options in answers.items():
        if not isinstance(options, dict) or "kind" not in options:
            raise ValueError(f"the answer {name} needs a kind")
        if stray := options.keys() - (Part.__dataclass_fields__.keys() - {"name"}):
            raise ValueError(f"the answer {name} has an unknown setting, {min(stray)}")
