"""The Sphinx extension. It hands Sphinx each page already run, and adds the files they need."""

import shutil
from pathlib import Path
from typing import Any

from docutils.nodes import SkipNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from estimand.files import CourseError
from estimand.practice import Course

from ._caching import render_site
from ._launch import page_tools
from ._site import RENDERED
from ._static_files import FOLDER, SCRIPTS, STYLES

# The theme reads localStorage at once, which throws where a browser has switched it off.
_STORAGE_STAND_IN = """<script>try { localStorage } catch {
  const value = {getItem() {}, setItem() {}, removeItem() {}};
  Object.defineProperty(window, "localStorage", {value});
}</script>"""


class _Site:
    def render(self, app: Sphinx, config: Config) -> None:
        self.course = Course(Path(app.srcdir))
        try:
            self.pages = RENDERED.get({}) or render_site(self.course, solutions=True)
        except CourseError as error:
            raise ConfigError(str(error)) from None
        _clear_if_pages_changed(Path(app.outdir), Path(app.doctreedir), list(self.pages))
        config.include_patterns = [f"{name}.md" for name in self.pages]
        # Or Sphinx would search all of .venv for them.
        tops = {name.split("/")[0] for name in self.pages}
        config.exclude_patterns = [
            d.name for d in self.course.root.glob("*/") if d.name not in tops
        ]
        _keep_in_contents(config.external_site_map, set(self.pages))

    def write_files(self, app: Sphinx) -> None:
        site = Path(app.outdir)
        files = {name: data for page in self.pages.values() for name, data in page.files.items()}
        for folder in ("assets", "notebooks", f"_static/{FOLDER}"):
            shutil.rmtree(site / folder, ignore_errors=True)
        for name, content in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(content)

    def outdated(self, _app: Sphinx, env: Any, *_changes: set[str]) -> list[str]:
        """Sphinx watches only each page's own file, and a page depends on far more."""
        before = getattr(env, "estimand_markdown", {})
        env.estimand_markdown = {
            name: (page.markdown, self.course.repository) for name, page in self.pages.items()
        }
        return [name for name, now in env.estimand_markdown.items() if before.get(name) != now]

    def read(self, _app: Sphinx, name: str, source: list[str]) -> None:
        source[0] = self.pages[name].markdown

    def finish_page(
        self, _app: Sphinx, name: str, _template: str, context: Any, _tree: Any
    ) -> None:
        context["metatags"] = context.get("metatags", "") + _STORAGE_STAND_IN
        # Sphinx calls each part's caption a heading, and omits the level that screen readers need.
        menu = context["furo_navigation_tree"]
        context["furo_navigation_tree"] = menu.replace(
            'role="heading"', 'role="heading" aria-level="2"'
        )
        if name in self.pages:
            context["body"] = page_tools(self.course, self.pages[name]) + context["body"]


def _clear_if_pages_changed(site: Path, doctrees: Path, pages: list[str]) -> None:
    """Sphinx never deletes, so a withdrawn page (a solution, say) would stay published."""
    record, listing = doctrees / "estimand-pages", "\n".join(pages)
    if not record.exists() or record.read_text(encoding="utf-8") != listing:
        for folder in (site, doctrees):
            if folder.exists():
                shutil.rmtree(folder)
            folder.mkdir(parents=True)
        record.write_text(listing, encoding="utf-8")


def _keep_in_contents(site_map: Any, pages: set[str]) -> None:
    for name in set(site_map) - pages:
        del site_map[name]
    for document in site_map.values():
        for subtree in document.subtrees:
            subtree.items[:] = [i for i in subtree.items if i in pages or not isinstance(i, str)]


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("furo")  # now, so that its settings are known when they are read
    # Jupyter Book passes settings for its own page runner and comment box, which we do not load.
    for name in list(app.config.overrides):
        if name.startswith("nb_") or name == "comments_config":
            del app.config.overrides[name]
    site = _Site()
    app.connect("config-inited", site.render, priority=950)  # after the contents are parsed
    app.connect("builder-inited", site.write_files)
    app.connect("env-get-outdated", site.outdated)
    app.connect("source-read", site.read)
    app.connect("html-page-context", site.finish_page, priority=900)  # after the theme
    for name in SCRIPTS:
        app.add_js_file(f"{FOLDER}/{name}", loading_method="defer")
    for name in STYLES:
        app.add_css_file(f"{FOLDER}/{name}", priority=900)
    # Ours replaces the renderer that would fetch MathJax from another host.
    app.add_html_math_renderer("estimand", (_inline_maths, None), (_block_maths, None))
    return {"parallel_read_safe": False}


def _inline_maths(writer: Any, node: Any) -> None:
    writer.body.append(rf'<span class="math">\({writer.encode(node.astext())}\)</span>')
    raise SkipNode


def _block_maths(writer: Any, node: Any) -> None:
    opening = writer.starttag(node, "div", CLASS="math")
    writer.body.append(rf"{opening}\[{writer.encode(node.astext())}\]</div>")
    raise SkipNode
