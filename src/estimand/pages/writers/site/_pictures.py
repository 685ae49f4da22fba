"""A page's plots and explorers as HTML, each with its files."""

import base64
import html
import mimetypes
from collections.abc import Callable

from estimand.pages.model import Frames, Picture


class Pictures:
    """`keep` stores a file under a name, and gives its address."""

    def __init__(self, keep: Callable[[str, bytes], str]) -> None:
        self._keep, self._count = keep, 0

    def picture(self, picture: Picture) -> str:
        source, look = self._next(picture.content, picture.mime), 'class="authored"'
        width, height = picture.size or (0, 0)
        if picture.plot:  # one as wide as the book's own grows a little, to fill the column
            look = f'class="plot" style="max-width: {1.1 * width:.0f}px"'
        size = f' width="{width}"' * bool(width) + f' height="{height}"' * bool(height)
        return f'<img src="{source}"{size} {look} alt="{html.escape(picture.alt)}">'

    def explorer(self, frames: Frames) -> str:
        source, alt = self._next(frames.still, "image/svg+xml"), html.escape(frames.alt)
        packed = base64.b64encode(frames.packed).decode()
        delivery = f'document.currentScript.receive("{packed}");\n'
        script = self._keep(f"frames-{self._count}.js", delivery.encode())
        return (
            f'<div class="explorer" role="group" aria-label="{alt}" data-frames="{script}">'
            f'<div class="explorer-still"><img src="{source}" class="plot" alt="{alt}">'
            f"<p>{html.escape(frames.readout)}</p></div></div>"
        )

    def _next(self, content: bytes, mime: str) -> str:
        self._count += 1
        return self._keep(f"figure-{self._count}{mimetypes.guess_extension(mime) or ''}", content)
