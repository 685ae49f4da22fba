"""Predictions and quick checks: a question inside a chapter, with a reason for every option."""

import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_lowercase

from estimand.files import split_list, to_html, to_inline_html

_BLOCK = re.compile(r"^:::\{(predict|quick-check)\}\n(.*?)\n:::$", re.MULTILINE | re.DOTALL)
_OPTION = re.compile(r"\[([ x])\] (.+)", re.DOTALL)


@dataclass(frozen=True)
class Option:
    right: bool
    text: str
    reason: str


@dataclass(frozen=True)
class Quiz:
    kind: str
    question: str
    options: list[Option]

    @property
    def title(self) -> str:
        return "Predict first" if self.kind == "predict" else "Quick check"

    def verdict(self, option: Option) -> str:
        return "✓ Yes." if option.right else "✗ No."


def replace_quizzes(text: str, render: Callable[[Quiz], str]) -> str:
    return _BLOCK.sub(lambda block: render(_parse(block[1], block[2])), text)


def _parse(kind: str, body: str) -> Quiz:
    # The first quoted line of an item divides the option from its reason.
    marked = re.sub(r"^ +> ?", "\0", body, flags=re.MULTILINE)
    question, items = split_list(marked, "-")
    options = []
    for item in items:
        if not (found := _OPTION.fullmatch(item)) or "\0" not in item:
            raise ValueError(f"write the option {item[:40]!r} as `- [ ] text`, then `  > reason`")
        text, _, reason = found[2].partition("\0")
        options.append(Option(found[1] == "x", text.strip(), reason.replace("\0", "")))
    if len(options) < 2 or sum(option.right for option in options) != 1:
        raise ValueError(f"{question[:40]!r} needs two or more options, and one marked [x]")
    return Quiz(kind, question, options)


def quiz_html(quiz: Quiz) -> str:
    group = f"quiz-{zlib.crc32(repr(quiz).encode()):x}"
    options = "".join(
        f'<label class="option"><input type="radio" name="{group}"{" data-right" * option.right}>'
        f"<b>{letter}.</b><span>{to_inline_html(option.text)}</span></label>"
        f"<template><p><b>{quiz.verdict(option)}</b> {to_inline_html(option.reason)}</p></template>"
        for letter, option in zip(ascii_lowercase, quiz.options, strict=False)
    )
    right = next(option for option in quiz.options if option.right)
    button = "Commit to this" if quiz.kind == "predict" else "Check"
    return (
        f'<form class="quiz {quiz.kind}"><fieldset><legend>{quiz.title}</legend>'
        f"{to_html(quiz.question)}{options}</fieldset>"
        f'<button class="needs-script">{button}</button><div role="status"></div>'
        f"<noscript><details><summary>Answer</summary>{to_html(f'{right.text} {right.reason}')}"
        "</details></noscript></form>"
    )


def quiz_markdown(quiz: Quiz) -> str:
    """For notebooks. Folds need no kernel, and keep the answer out of any code cell."""
    pairs = list(zip(ascii_lowercase, quiz.options, strict=False))
    listed = "\n".join(f"- **{letter}.** {option.text}" for letter, option in pairs)
    folds = "\n\n".join(
        f"<details><summary>I choose {letter}</summary>\n\n"
        f"**{quiz.verdict(option)}** {option.reason}\n\n</details>"
        for letter, option in pairs
    )
    return f"**{quiz.title}.** {quiz.question}\n\n{listed}\n\n{folds}"
