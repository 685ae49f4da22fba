"""A page's plots and explorers as HTML, each with its files."""

import base64
import html
import mimetypes
import re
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
        image = f'<img src="{source}"{size} {look} alt="{html.escape(picture.alt)}" loading="lazy">'
        if not (narrow := picture.for_phone) or not narrow.size:
            return image
        source = self._keep(self._name(narrow.mime, "-narrow"), narrow.content)
        size = f'width="{narrow.size[0]}" height="{narrow.size[1]}"'
        note = '<span class="stacked-note">On this screen, left to right runs top to bottom.</span>'
        narrow_source = f'<source media="screen and (max-width: 32em)" srcset="{source}" {size}>'
        return f"<picture>{narrow_source}{image}</picture>{note * picture.row}"

    def explorer(self, frames: Frames) -> str:
        source, alt = self._next(frames.still, "image/svg+xml"), html.escape(frames.alt)
        box = re.search(rb'viewBox="0 0 ([\d.]+) ([\d.]+)"', frames.still)
        width, height = (round(float(side)) for side in (box.groups() if box else (504, 238)))
        packed = base64.b64encode(frames.packed).decode()
        delivery = f'document.currentScript.receive("{packed}");\n'
        script = self._keep(f"frames-{self._count}.js", delivery.encode())
        return (
            f'<div class="explorer" role="group" aria-label="{alt}" data-frames="{script}">'
            f'<div class="explorer-still"><img src="{source}" class="plot" alt="{alt}" '
            f'width="{width}" height="{height}" loading="lazy">'
            f"<p>{html.escape(frames.readout)}</p></div></div>"
        )

    def _next(self, content: bytes, mime: str) -> str:
        self._count += 1
        return self._keep(self._name(mime), content)

    def _name(self, mime: str, variant: str = "") -> str:
        return f"figure-{self._count}{variant}{mimetypes.guess_extension(mime) or ''}"
