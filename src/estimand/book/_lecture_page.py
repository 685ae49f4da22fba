"""A page that has been run, as the website shows it."""

import base64
import html

from estimand.explore import Explorer, draw, image_bytes, pack, still
from estimand.files import to_inline_html

from ._page import Page, fenced, raw
from ._quizzes import quiz_html, replace_quizzes
from ._running import CodeCell, Run


def lecture_page(name: str, run: Run) -> Page:
    page, pictures = Page(name), 0
    for block in run.blocks:
        if isinstance(block, str):
            page.markdown += replace_quizzes(block, lambda quiz: raw(quiz_html(quiz)))
            continue
        outputs, code = _text_outputs(block), fenced(block.code, "python")
        if block.picture is not None:
            pictures += 1
            outputs += raw(_figure(page, block, pictures))
        if block.folded:
            summary = "Show the code" if outputs else "Show the set-up code"
            fold = f'<details class="code-fold"><summary>{summary}</summary>'
            page.markdown += outputs + raw(fold) + code + raw("</details>")
        else:
            page.markdown += code + outputs
    return page


def _text_outputs(cell: CodeCell) -> str:
    text, markdown = cell.printed, ""
    if hasattr(cell.result, "_repr_markdown_"):
        markdown = f"\n\n{cell.result._repr_markdown_()}\n\n"
    elif cell.result is not None:
        text += repr(cell.result)
    return (raw(f'<pre class="output">{html.escape(text.rstrip())}</pre>') * bool(text)) + markdown


def _figure(page: Page, cell: CodeCell, number: int) -> str:
    picture = cell.picture
    if isinstance(picture, Explorer):
        source = page.add_asset(f"figure-{number}.svg", still(draw(picture.scene), "svg"))
        frames = base64.b64encode(pack(picture)).decode()
        delivery = f'document.currentScript.receive("{frames}");\n'
        body = (
            f'<div class="explorer" role="group" aria-label="{html.escape(cell.alt)}" '
            f'data-frames="{page.add_asset(f"frames-{number}.js", delivery.encode())}">'
            f'<div class="explorer-still"><img src="{source}" alt="{html.escape(cell.alt)}">'
            f"<p>{html.escape(picture.scene.readout)}</p></div></div>"
        )
    else:
        picture.patch.set_alpha(0)
        source = page.add_asset(f"figure-{number}.svg", image_bytes(picture, "svg"))
        width, height = (round(100 * inches) for inches in picture.get_size_inches())
        body = (
            f'<img src="{source}" width="{width}" height="{height}" alt="{html.escape(cell.alt)}">'
        )
    caption = f"<b>Figure {number}.</b> {to_inline_html(cell.caption)}"
    return f'<figure id="figure-{number}">{body}<figcaption>{caption}</figcaption></figure>'
