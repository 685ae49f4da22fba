"""A prediction or a quick check as a form, or with its answer folded where scripts are off."""

import zlib
from string import ascii_lowercase

from estimand.pages.model import Quiz, plain
from estimand.pages.writers.markdown import Line, MystWriter, lines, spaced

from ._raw_html import raw, within


def quiz_id(writer: MystWriter, quiz: Quiz) -> str:
    """A saved choice stays with its question, wherever that moves to, until its words change."""
    words = [plain(quiz.question), *(plain(option.text) for option in quiz.options)]
    return f"{zlib.crc32(' '.join([writer.page, *words]).encode()):08x}"


def quiz_form(writer: MystWriter, quiz: Quiz, name: str) -> list[Line]:
    place, right = quiz.place, next(option for option in quiz.options if option.right)
    options = (
        lines(
            f'<label class="option"><input type="radio" name="choice" value="{letter}"'
            f"{' data-right' * option.right}><b>{letter}.</b><span>{writer.one_line(option.text)}"
            f"</span></label><template><b>{option.verdict}</b> {writer.one_line(option.reason)}"
            "</template>",
            option.place,
        )
        for letter, option in zip(ascii_lowercase, quiz.options, strict=False)
    )
    button = "Commit to this" if quiz.kind == "predict" else "Check"
    opening = f'<form class="quiz {quiz.kind}" data-quiz="{name}" autocomplete="off">'
    opening += f"<fieldset><legend>{quiz.title}</legend>"
    closing = (
        f'</fieldset><button class="needs-script">{button}</button><div role="status"></div>'
        "<noscript><details><summary>Answer</summary>"
    )
    asked = within(opening, spaced([writer.blocks(quiz.question), *options]), closing, place)
    answer = writer.paragraph(
        f"{writer.one_line(right.text)} {writer.one_line(right.reason)}", place
    )
    return spaced([asked, answer, raw("</details></noscript></form>", place)])
