"""Writes a page as MyST with nothing left to run, and the files that go beside it."""

import base64
import html
import mimetypes
from dataclasses import dataclass, field
from string import ascii_lowercase
from urllib.parse import quote

from estimand.files import Place, to_html
from estimand.pages.linking import Book
from estimand.pages.model import (
    Address,
    Box,
    Cell,
    CodeBlock,
    Controls,
    Document,
    ExerciseSet,
    Figure,
    FileLink,
    Frames,
    Heading,
    Html,
    Image,
    Label,
    Node,
    Picture,
    Printed,
    Problem,
    Quiz,
    Restatement,
)
from estimand.pages.writers.markdown import Line, MystWriter, directive, fenced, lines, spaced
from estimand.pages.writers.notebook import notebook_path
from estimand.practice.exercises import file_bytes, given_code

from ._exercise_form import exercise_form


@dataclass
class SitePage:
    """`places` says where each line of `markdown` came from. `files` are by their site paths."""

    markdown: str
    places: list[Place]
    files: dict[str, bytes] = field(default_factory=dict)


def write_site_page(book: Book, document: Document, exercise_script: bytes) -> SitePage:
    writer = _SiteWriter(book, document)
    written = writer.blocks(document.blocks)
    if exercise_script:
        source = writer.asset("exercises.js", exercise_script)
        written = spaced([written, _raw(f'<script src="{source}"></script>', written[-1].place)])
    markdown = "".join(f"{line.text}\n" for line in written)
    return SitePage(markdown, [line.place for line in written], writer.files)


def _raw(markup: str, place: Place) -> list[Line]:
    return fenced("{raw} html", lines(f"\n{markup}", place), place)


def _within(opening: str, inside: list[Line], closing: str, place: Place) -> list[Line]:
    return spaced([_raw(opening, place), inside, _raw(closing, place)])


def _folded(summary: str, inside: list[Line], place: Place) -> list[Line]:
    opening = f'<details class="code-fold"><summary>{summary}</summary>'
    return inside and _within(opening, inside, "</details>", place)


class _SiteWriter(MystWriter):
    def __init__(self, book: Book, document: Document) -> None:
        super().__init__(document.name)
        self.book, self.document = book, document
        self.files: dict[str, bytes] = {}
        self.pictures = self.quizzes = 0

    def asset(self, filename: str, content: bytes) -> str:
        path = f"assets/{self.page}/{filename}"
        self.files[path] = content
        return quote(self.relative(path))

    def page_file(self, page: str) -> str:
        return page + self.book.documents[page].path.suffix

    def blocks(self, blocks: list[Node]) -> list[Line]:
        groups = []
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            groups.append(self.block(block))
            # Or Sphinx would hand the label to raw HTML, which cannot carry one.
            if isinstance(block, Label) and not isinstance(following, Heading | Label):
                groups.append([Line("% anchor", block.place)])
        return spaced(groups)

    def block(self, node: Node) -> list[Line]:
        place = node.place
        match node:
            case Cell():
                return self._cell(node)
            case Figure():
                return self._figure(node)
            case Quiz():
                return self._quiz(node)
            case Printed():
                kind = f" {node.stream}" * (node.stream in ("stderr", "error"))
                return _raw(f'<pre class="output{kind}">{html.escape(node.text)}</pre>', place)
            case Html(instead=instead):
                markup = self.markup(node.content)
                return _raw(
                    f'<div class="html-output">{markup}</div>' if instead else markup, place
                )
            case Picture():
                return _raw(self._picture(node), place)
            case Frames():
                return _raw(self._explorer(node), place)
            case Controls():
                advice = (
                    '<p class="widget-note">Unlike the book’s explorers, this cannot move on the '
                    f'website. Its controls are in <a href="{self._notebook}" download>the '
                    "notebook</a>.</p>"
                )
                return spaced([self.blocks(node.outputs), _raw(advice, place)])
            case ExerciseSet():
                progress = '<p class="progress needs-script" aria-live="polite"></p>'
                return spaced(
                    [_raw(progress, place) * bool(node.problems), self.blocks(node.blocks)]
                )
            case Problem():
                return _raw(self._problem(node), place)
            case Restatement():
                return self._restatement(node)
        return super().block(node)

    def box(self, box: Box) -> list[Line]:
        place, title = box.place, self.one_line(box.title)
        if box.folded:
            title = title or box.default_title
            shown = "show" in box.options or "toggle-shown" in box.options.get("class", "")
            options = box.options if box.kind == "dropdown" else {"open": ""} if shown else {}
            return directive(f"{{dropdown}} {title}", options, self.blocks(box.blocks), place)
        if box.kind in ("margin", "sidebar", "topic"):
            inside = spaced([lines(f"**{title}**", place) * bool(title), self.blocks(box.blocks)])
            return _within(f'<div class="aside {box.kind}-box">', inside, "</div>", place)
        return super().box(box)

    def span(self, node: Node) -> str:
        if isinstance(node, FileLink):
            return (
                f'<a href="{self._published(node.file)}" download>{self.inline(node.content)}</a>'
            )
        return super().span(node)

    def image(self, image: Image) -> str:
        return self.image_tag(image)

    def address(self, address: Address) -> str:
        return self._published(address.file) if address.file else address.target

    def _published(self, file: str) -> str:
        self.files[f"files/{file}"] = (self.book.course.root / file).read_bytes()
        return quote(self.relative(f"files/{file}"))

    @property
    def _notebook(self) -> str:
        return quote(self.relative(f"notebooks/{notebook_path(self.page)}"))

    def _cell(self, cell: Cell) -> list[Line]:
        place, outputs = cell.place, self.blocks(cell.outputs)
        code = self.block(CodeBlock(cell.code, "python", place=place)) if cell.code else []
        if "hide-cell" in cell.tags:
            return _folded(
                "Show the code" + " and its output" * bool(outputs), spaced([code, outputs]), place
            )
        if "hide-output" in cell.tags:
            outputs = _folded("Show the output", outputs, place)
        if "hide-input" in cell.tags:
            summary = "Show the code" if outputs else "Show the set-up code"
            return spaced([outputs, _folded(summary, code, place)])
        return spaced([code, outputs])

    def _figure(self, figure: Figure) -> list[Line]:
        place, caption = figure.place, self.caption(figure)
        anchor = f' id="{figure.kind.lower()}-{figure.number}"' * bool(figure.number)
        caption = caption and _within("<figcaption>", caption, "</figcaption>", place)
        inside = spaced([self.blocks(figure.content), caption])
        return _within(f"<figure{anchor}>", inside, "</figure>", place)

    def _next_picture(self, content: bytes, mime: str) -> str:
        self.pictures += 1
        return self.asset(f"figure-{self.pictures}{mimetypes.guess_extension(mime) or ''}", content)

    def _picture(self, picture: Picture) -> str:
        source, (width, height) = (
            self._next_picture(picture.content, picture.mime),
            picture.size or (0, 0),
        )
        size = f' width="{width}"' * bool(width) + f' height="{height}"' * bool(height)
        # A plot as wide as the book's own grows a little, to fill the column.
        look = (
            f'class="plot" style="max-width: {1.1 * width:.0f}px"'
            if picture.plot
            else 'class="authored"'
        )
        return f'<img src="{source}"{size} {look} alt="{html.escape(picture.alt)}">'

    def _explorer(self, frames: Frames) -> str:
        source, alt = self._next_picture(frames.still, "image/svg+xml"), html.escape(frames.alt)
        delivery = (
            f'document.currentScript.receive("{base64.b64encode(frames.packed).decode()}");\n'
        )
        return (
            f'<div class="explorer" role="group" aria-label="{alt}" '
            f'data-frames="{self.asset(f"frames-{self.pictures}.js", delivery.encode())}">'
            f'<div class="explorer-still"><img src="{source}" class="plot" alt="{alt}">'
            f"<p>{html.escape(frames.readout)}</p></div></div>"
        )

    def _quiz(self, quiz: Quiz) -> list[Line]:
        self.quizzes += 1
        place, right = quiz.place, next(option for option in quiz.options if option.right)
        options = (
            lines(
                f'<label class="option"><input type="radio" name="quiz-{self.quizzes}"'
                f"{' data-right' * option.right}><b>{letter}.</b><span>{self.one_line(option.text)}"
                f"</span></label><template><b>{option.verdict}</b> {self.one_line(option.reason)}"
                "</template>",
                option.place,
            )
            for letter, option in zip(ascii_lowercase, quiz.options, strict=False)
        )
        button = "Commit to this" if quiz.kind == "predict" else "Check"
        opening = f'<form class="quiz {quiz.kind}"><fieldset><legend>{quiz.title}</legend>'
        closing = (
            f'</fieldset><button class="needs-script">{button}</button><div role="status"></div>'
            "<noscript><details><summary>Answer</summary>"
        )
        asked = _within(opening, spaced([self.blocks(quiz.question), *options]), closing, place)
        answer = self.paragraph(f"{self.one_line(right.text)} {self.one_line(right.reason)}", place)
        return spaced([asked, answer, _raw("</details></noscript></form>", place)])

    def _problem(self, problem: Problem) -> str:
        question = problem.sheet.question.filled(problem.sheet.draws[0].numbers)
        links = [
            f'<a href="{self.asset(f"data/{name}", content)}" download>Download {name}</a>'
            for name, content in file_bytes(problem.sheet.files).items()
        ]
        if question.needs_code:
            links.append(f'<a href="{self._notebook}" download>Do this in the notebook</a>')
        if (solutions := self.page.replace("exercises", "solutions", 1)) in self.book.documents:
            label = "Model answer and rubric" if question.written else "Worked solution"
            links.append(
                f'<a href="{self.relative(solutions)}.html#solution-{question.id}">{label}</a>'
            )
        return exercise_form(question, problem.varies, links)

    def _restatement(self, restated: Restatement) -> list[Line]:
        place, numbers = restated.place, restated.numbers
        question = restated.question.filled(numbers)
        given = "\n".join(filter(None, [given_code(numbers), question.starter]))
        code = self.block(CodeBlock(given, "python", place=place)) if given else []
        statement = _raw(f'<div class="restated">{to_html(question.markdown())}</div>', place)
        return spaced([statement, _folded("Show what is given, as code", code, place)])
