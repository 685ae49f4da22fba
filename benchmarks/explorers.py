"""From moving a slider to the next frame: every explorer, beside one plot with `interact`."""

import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import Locator

from estimand.book import build_site, copy_course
from estimand.files import code_cell, notebook_text
from estimand.practice import Course

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import chromium, jupyterlab, load_explorers, run_all_cells, serving

SHARED = """\
import numpy as np
from ipywidgets import IntSlider
from estimand import Beta

p = np.linspace(0, 1, 200)
slider = IntSlider(20, max=40, description="Heads")
def curves(heads):
    laws = Beta(6, 6), Beta(heads + 1, 41 - heads), Beta(heads + 6, 46 - heads)
    return zip(("prior", "likelihood", "posterior"), (law.pdf(p) for law in laws))
"""
DRAW_EVERY_CELL = """() => {
  const { content } = jupyterapp.shell.currentWidget;
  content.notebookConfig = { ...content.notebookConfig, windowingMode: "none" };
}"""
IDLE = "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'idle'"
INTERACT = f"""{SHARED}
import matplotlib.pyplot as plt
from ipywidgets import interact
@interact(heads=slider)
def plot(heads):
    for role, y in curves(heads):
        plt.plot(p, y, label=role)
    plt.gca().set(xlabel="p", ylabel="density", xlim=(0, 1), ylim=(0, 9))
    plt.legend()
    plt.show()
"""
# From the key press until the changed picture is laid out, and until the screen has shown it.
WATCH = """(root, selector) => {
  const picture = () => root.querySelector(selector), before = picture()?.outerHTML;
  globalThis.latency = new Promise((done) => addEventListener("keydown", (press) => {
    const since = () => performance.now() - press.timeStamp;
    const watcher = new MutationObserver(() => {
      if (!picture()) return;
      picture().getBoundingClientRect();
      const drawn = since();
      if (picture().outerHTML === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done([drawn, since()])));
    });
    watcher.observe(root, {subtree: true, childList: true, attributes: true});
    setTimeout(() => done(null), 700); // this step changes nothing
  }, {once: true, capture: true}));
}"""
OURS = "input[type=range]", ".explorer-panels"


def median_latency(root: Locator, slider: str, picture: str, presses: int = 8) -> np.ndarray:
    """Two steps one way and two back, from the slider's opening place."""
    root.locator(picture).first.wait_for()
    root.locator(slider).first.focus()
    root.page.wait_for_timeout(250)
    times = []
    for press in range(presses):
        root.evaluate(WATCH, picture)
        root.page.keyboard.press("ArrowLeft" if press % 4 > 1 else "ArrowRight")
        times.append(root.page.evaluate("latency"))
        root.page.wait_for_timeout(157)  # out of step with the screen's refresh
    return np.median(list(filter(None, times)), axis=0)


def report(place: str, times: dict[str, np.ndarray], peer: np.ndarray) -> None:
    slowest = sorted(times, key=lambda name: -times[name][0])[:3]
    rows = {f"median of {len(times)}": np.median(list(times.values()), axis=0)}
    for name, (drawn, shown) in (rows | {name: times[name] for name in slowest}).items():
        print(
            f"{place}, {name}: drawn in {drawn:.1f} ms ({peer[0] / drawn:.1f} times as fast), "
            f"shown in {shown:.1f} ms ({peer[1] / shown:.1f})"
        )


def main(folder: Path) -> None:
    copy_course(folder / "course")
    course = Course.at(folder / "course")
    site = build_site(course).front_page.parent
    (folder / "interact.ipynb").write_text(notebook_text([code_cell(INTERACT)]))
    on_site, in_lab = {}, {}
    with chromium() as browser, serving(site) as address, jupyterlab(folder) as notebook:
        page = browser.new_page(viewport={"width": 1280, "height": 1100})
        for chapter in course.chapters:
            page.goto(f"{address}chapters/{chapter}.html")
            for at, root in enumerate(explorers := load_explorers(page), start=1):
                on_site[f"{chapter} {at}"] = median_latency(root, *OURS)
            path = site.relative_to(folder) / f"notebooks/chapters/{chapter}.ipynb"
            run_all_cells(page, notebook(path.as_posix()))
            page.evaluate(DRAW_EVERY_CELL)
            page.wait_for_function(
                f"document.querySelectorAll('.explorer').length == {len(explorers)}"
            )
            page.wait_for_function(IDLE, timeout=120_000)
            for at, root in enumerate(page.locator(".explorer").all(), start=1):
                in_lab[f"{chapter} {at}"] = median_latency(root, *OURS)
            page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        run_all_cells(page, notebook("interact.ipynb"))
        peer = median_latency(page.locator("body"), ".noUi-handle", ".widget-output img", 32)
    print(f"interact: drawn in {peer[0]:.0f} ms, shown in {peer[1]:.0f} ms")
    report("site", on_site, peer)
    report("JupyterLab", in_lab, peer)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
