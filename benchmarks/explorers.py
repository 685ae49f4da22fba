"""From moving a slider to the next frame: every explorer, beside one plot with `interact`."""

import statistics
import sys
import tempfile
from pathlib import Path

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
# From the key press until the first frame with a changed picture has been rendered.
WATCH = """(root, selector) => {
  const picture = () => root.querySelector(selector)?.outerHTML, before = picture();
  globalThis.latency = new Promise((done) => addEventListener("keydown", (press) => {
    const finish = () => done(performance.now() - press.timeStamp);
    const look = () => {
      if (performance.now() - press.timeStamp > 1500) done(null); // this step changes nothing
      else if (picture() && picture() !== before) setTimeout(finish);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, {once: true, capture: true}));
}"""
OURS = "input[type=range]", ".explorer-panels"


def median_latency(root: Locator, slider: str, picture: str, presses: int = 12) -> float:
    """Two steps one way and two back, from the slider's opening place."""
    root.locator(picture).first.wait_for()
    root.locator(slider).first.focus()
    root.page.wait_for_timeout(500)
    times = []
    for press in range(presses):
        root.evaluate(WATCH, picture)
        root.page.keyboard.press("ArrowLeft" if press % 4 > 1 else "ArrowRight")
        times.append(root.page.evaluate("latency"))
        root.page.wait_for_timeout(207)  # out of step with the screen's refresh
    return statistics.median(filter(None, times))


def report(place: str, times: dict[str, float], peer: float) -> None:
    slowest = sorted(times, key=times.__getitem__)[::-1]
    usual = statistics.median(times.values())
    print(
        f"{place}: {len(times)} explorers; median {usual:.1f} ms, {peer / usual:.1f} times as fast"
    )
    for name in slowest[:4]:
        print(f"  {name}: {times[name]:.1f} ms, {peer / times[name]:.1f} times as fast")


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
    print(f"interact: {peer:.0f} ms")
    report("site", on_site, peer)
    report("JupyterLab", in_lab, peer)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
