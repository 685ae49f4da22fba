"""A real browser, a server for the site, and a real JupyterLab, all on this machine."""

import contextlib
import functools
import gzip
import http.server
import json
import os
import shutil
import subprocess
import sys
import threading
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


class NoBrowserError(Exception):
    pass


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
        if not os.access(path, os.X_OK):
            raise NoBrowserError(
                "No browser: install Chromium, or run `playwright install chromium`."
            )
        with playwright.chromium.launch(executable_path=path, args=QUIET.split()) as browser:
            yield browser


class _Silent(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(site):
    """Under a sub-path, as on a project's GitHub Pages."""
    handler = functools.partial(_Silent, directory=site.parents[1])
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.parent.name}/{site.name}/"
        finally:
            server.shutdown()


@contextlib.contextmanager
def jupyterlab(folder):
    """Yields a function from a notebook's name to its address."""
    home = folder / ".jupyter-home"
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    offline = ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    offline.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--ip=127.0.0.1", "--port=0"]
    command += ["--allow-root", "--expose-app-in-browser", *offline]
    environment = os.environ | dict.fromkeys(places, str(home))
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL) as lab:
        try:
            while not [path for path in home.glob("jpserver-*-open.html") if path.stat().st_size]:
                assert lab.poll() is None, "JupyterLab did not start"
                time.sleep(0.2)
            server = json.loads(next(home.glob("jpserver-*.json")).read_bytes())
            yield lambda name: f"{server['url']}lab/tree/{name}?reset&token={server['token']}"
        finally:
            lab.terminate()


def run_all_cells(page, address):
    page.goto(address)
    page.wait_for_function(
        "globalThis.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def load_explorers(page):
    explorers = page.locator(".explorer").all()
    for explorer in explorers:
        explorer.evaluate("node => node.scrollIntoView({behavior: 'instant'})")
        explorer.locator(".explorer-live").wait_for()
    return explorers


def first_load_bytes(page, site, address):
    """Everything that the page has asked for before any scrolling, gzipped."""
    page.wait_for_selector("html[data-maths=ready]")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntries().map((entry) => entry.name)")
    paths = {site / url.removeprefix(address).split("?")[0] for url in loaded if address in url}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


def serious_violations(page):
    # The glyphs of a formula are hidden from readers, and would take most of the time.
    scope = {"exclude": [["mjx-math"]]}
    found = Axe().run(page, context=scope, options={"resultTypes": ["violations"]}).response
    return [
        (
            violation["id"],
            violation["nodes"][0]["html"][:200],
            violation["nodes"][0]["failureSummary"],
        )
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


@contextlib.contextmanager
def desk(out, *options, python=sys.executable):
    """Yields the marking desk's address and its process."""
    command = [python, "-m", "estimand", "desk", out, "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1], process
        finally:
            process.terminate()


def settled(page):
    """Waits until the desk has done all that it was asked."""
    page.wait_for_selector("body:not([aria-busy=true])")
