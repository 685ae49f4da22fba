"""From moving a slider to the next frame: on the site, in JupyterLab, and with `interact`."""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from estimand.book import build_site
from estimand.files import code_cell, notebook_text
from estimand.practice import Course

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import chromium, jupyterlab, load_explorers, run_all_cells, serving
from course import small_course

SHARED = """\
import numpy as np
from ipywidgets import IntSlider
from estimand import Beta

p = np.linspace(0, 1, 200)
slider = IntSlider(0, max=40, description="Heads")
def curves(heads):
    laws = Beta(6, 6), Beta(heads + 1, 41 - heads), Beta(heads + 6, 46 - heads)
    return zip(("prior", "likelihood", "posterior"), (law.pdf(p) for law in laws))
"""
EXPLORER = f"""{SHARED}
from estimand.explore import Curve, Explorer, Panel, Scene
def scene(heads):
    marks = [Curve(p, y, role=role, label=role) for role, y in curves(heads)]
    return Scene([Panel(marks, xlabel="p", ylabel="density", xlim=(0, 1), ylim=(0, 9))], str(heads))
Explorer(scene, heads=slider)
"""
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
WATCH = """(selector) => {
  const picture = () => document.querySelector(selector)?.outerHTML, before = picture();
  globalThis.latency = new Promise((done) => addEventListener("keydown", (press) => {
    const finish = () => done(performance.now() - press.timeStamp);
    const look = () => picture() && picture() !== before
      ? setTimeout(finish) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, {once: true, capture: true}));
}"""


def median_latency(page: Page, slider: str, picture: str) -> float:
    page.locator(picture).first.wait_for()
    page.wait_for_timeout(2000)
    page.locator(slider).focus()
    times = []
    for _ in range(35):
        page.evaluate(WATCH, picture)
        page.keyboard.press("ArrowRight")
        times.append(page.evaluate("latency"))
        page.wait_for_timeout(207)  # out of step with the screen's refresh
    return statistics.median(times[5:])


def main(folder: Path) -> None:
    cell = f"# Coin\n\n```{{code-cell}} python\n:caption: A coin.\n:alt: Curves.\n{EXPLORER}```\n"
    site = build_site(Course.at(small_course(folder / "course", coin=cell))).front_page.parent
    for name, code in [("explorer", EXPLORER), ("interact", INTERACT)]:
        (folder / f"{name}.ipynb").write_text(notebook_text([code_cell(code)]))
    ours = ".explorer input", ".explorer svg[role=img]"
    with chromium() as browser, serving(site) as address, jupyterlab(folder) as notebook:
        page = browser.new_page(viewport={"width": 1280, "height": 1100})
        page.goto(f"{address}chapters/coin.html")
        load_explorers(page)
        times = {"site": median_latency(page, *ours)}
        run_all_cells(page, notebook("explorer.ipynb"))
        times["notebook"] = median_latency(page, *ours)
        run_all_cells(page := browser.new_page(), notebook("interact.ipynb"))
        peer = median_latency(page, ".noUi-handle", ".widget-output img")
    for name, time in times.items():
        print(f"{name}: {peer / time:.1f} times as fast ({time:.0f} ms, {peer:.0f} ms)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
