"""Markdown and maths as HTML that needs no script, so that a page is one file to send."""

import html
import re
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import tostring

import jinja2
import nh3
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from estimand.files import as_text, markdown_with

from ._rows import cell

TEMPLATES = Path(__file__).parent / "templates"
_LONGEST_FORMULA = 5000
_MATHML = """math mrow mi mo mn mtext mspace mfrac msqrt mroot msub msup msubsup mover munder
munderover mtable mtr mtd mstyle mpadded mphantom menclose"""
_PROSE = "p br code pre table thead tbody tr th td"
_ATTRIBUTES = """display displaystyle scriptlevel mathvariant stretchy fence form accent width
linethickness minsize maxsize movablelimits lspace rspace columnalign notation"""
_MACRO = re.compile(
    r"\\(\w?def|let|(re)?new(command|environment))\b"
)  # which can expand without end
_OTHER_DELIMITERS = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL)


def _mathml(source: str, options: dict[str, Any]) -> str:
    as_typed = f"<code>{escape(source)}</code>"
    if len(source) > _LONGEST_FORMULA or _MACRO.search(source):
        return as_typed
    # The converter knows these layouts by other names.
    tex = re.sub(r"\{(aligned|align|eqnarray\*?)\}", "{align*}", source)
    tex = re.sub(r"\{(gathered|gather\*?)\}", "{matrix}", tex)
    try:
        maths = convert_to_element(tex, display="block" if options["display_mode"] else "inline")
        # Its own writer would let the < in \text{x<y} start a tag.
        for element in maths.iter():
            element.text = html.unescape(element.text or "")
        return tostring(maths, encoding="unicode", short_empty_elements=False)
    except Exception:
        return as_typed


_MARKDOWN = markdown_with(_mathml)
# Markdown would take the signs out of plain-text algebra: 2*x*y, or a line that starts with + or >.
_TYPED = MarkdownIt("zero", {"breaks": True}).enable(["newline", "backticks", "fence", "table"])
_TYPED.use(dollarmath_plugin, renderer=_mathml, double_inline=True, allow_labels=False)


@lru_cache(4096)
def course_html(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


@lru_cache(4096)
def course_inline(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(text))


@lru_cache(512)
def typed_html(text: str) -> Markup:
    """For what a student or marker wrote. It can hold nothing that runs, loads or links."""
    text = _OTHER_DELIMITERS.sub(lambda m: f"${m[1].strip()}$" if m[1] else f"$${m[2]}$$", text)
    tags, attributes = {*_MATHML.split(), *_PROSE.split()}, {"*": set(_ATTRIBUTES.split())}
    return Markup(
        nh3.clean(_TYPED.render(text), tags=tags, clean_content_tags=set(), attributes=attributes)
    )


def prepare(templates: jinja2.Environment) -> jinja2.Environment:
    templates.undefined, templates.trim_blocks = jinja2.StrictUndefined, True
    templates.filters |= {"markdown": course_html, "inline": course_inline, "typed": typed_html}
    templates.filters |= {"points": cell, "as_text": as_text}
    return templates


_PAGES = prepare(
    jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(),
        auto_reload=False,
    )
)


def render(template: str, **context: Any) -> str:
    return _PAGES.get_template(template).render(**context)
