"""Gives each page a process of its own, as Jupyter gives each notebook a kernel."""

import multiprocessing
from collections.abc import Callable, Sequence
from multiprocessing.connection import wait
from typing import Any

from tqdm import tqdm

from estimand.files import cores


def each_in_a_new_process(work: Callable[..., None], jobs: Sequence[tuple[Any, ...]]) -> list[int]:
    """One process a core at a time. Returns their exit statuses."""
    # A fork server imports the libraries once for all.
    forking = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if forking else "spawn")
    context.set_forkserver_preload([work.__module__, f"{__package__}._preload"])
    processes = [context.Process(target=work, args=job) for job in jobs]
    waiting, running = processes[::-1], dict[Any, Any]()
    try:
        with tqdm(None, "Running pages", len(jobs), False, unit="page", disable=None) as bar:
            while waiting or running:
                while waiting and len(running) < cores():
                    (process := waiting.pop()).start()
                    running[process.sentinel] = process
                for ended in wait(running):
                    running.pop(ended).join()
                    bar.update()
    finally:
        for process in running.values():
            process.kill()
    return [process.exitcode for process in processes]
