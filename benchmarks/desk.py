"""How long the desk takes from a key press to the next answer, with 300 made-up students."""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from marking import hand_in
from playwright.sync_api import Page
from processes import cost

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import chromium, desk, settled

STUDENTS, PRESSES = 300, 60
# Resolves once the desk is idle again and the browser has drawn the result.
TIMER = """() => { globalThis.took = new Promise((resolve) => addEventListener("keydown", (key) => {
  new MutationObserver((_, observer) => {
    if (document.body.ariaBusy === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - key.timeStamp)));
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}, { once: true, capture: true })) }"""


def milliseconds(page: Page, key: str) -> float:
    page.evaluate(TIMER)
    page.keyboard.press(key)
    return float(page.evaluate("took"))


def make_each_essay_differ(submissions: Path) -> None:
    """Or the desk would typeset one answer, and remember it."""
    for path in submissions.iterdir():
        notebook = json.loads(path.read_bytes())
        notebook["cells"][-2]["source"].insert(-1, f"\nSigned, {path.stem}.\n")
        path.write_text(json.dumps(notebook))


def main(folder: Path) -> None:
    cost("estimand", "assign", "hw", "estimators", "mean-is-least-squares", cwd=folder)
    cost("estimand", "solve", "hw", "sample", "--out", "solved", cwd=folder)
    make_each_essay_differ(submissions := hand_in(folder, STUDENTS))
    cost("estimand", "grade", "hw", submissions, "--out", "out", cwd=folder)
    times: dict[str, list[float]] = {"A tick is saved": [], "The next answer": []}
    with desk(folder / "out") as (address, _), chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.keyboard.press("n")
        settled(page)
        for press in range(PRESSES):
            # Pauses of every length, so that some presses meet the rewriting of marks.csv.
            page.wait_for_timeout(30 * press)
            times["A tick is saved"].append(milliseconds(page, "1"))
            page.wait_for_timeout(30 * press)
            times["The next answer"].append(milliseconds(page, "n"))
        assert page.inner_text("#position") == f"{PRESSES + 1} of {STUDENTS}"
    for name, found in times.items():
        usual, high = statistics.median(found), statistics.quantiles(found, n=20)[-1]
        print(
            f"{name}: median {usual:.0f} ms, 95th percentile {high:.0f}, slowest {max(found):.0f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
