"""Serves the desk on this machine's loopback address."""

import contextlib
import logging
import secrets
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from waitress.server import create_server

from estimand.classroom.grading import MarksFolder
from estimand.classroom.marks import login
from estimand.classroom.storage import ClassroomError

from ._desk import Desk
from ._pages import make_app


class Server:
    def __init__(self, desk: Desk, port: int) -> None:
        token = secrets.token_urlsafe(24)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server: Any = create_server(make_app(desk, token), host="127.0.0.1", port=port)
        self._server = server
        self.address = f"http://127.0.0.1:{server.effective_port}/?token={token}"

    def show_in_browser(self) -> None:
        threading.Thread(target=webbrowser.open, args=(self.address,), daemon=True).start()

    def serve(self) -> None:
        """Until Ctrl-C, or an order to end."""
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        sys.setswitchinterval(0.0005)  # so that a request need not wait on the writing of files
        self._server.run()


@contextlib.contextmanager
def open_desk(out: Path, who: str | None, *, port: int, isolated: bool) -> Iterator[Server]:
    with MarksFolder.opened(out) as folder:
        desk = Desk(folder, who or login(), isolated)
        desk.publish()
        publisher = threading.Thread(target=desk.keep_files_current, daemon=True)
        publisher.start()
        try:
            yield Server(desk, port)
        finally:
            desk.closing.set()
            publisher.join()
            desk.publish()
        if desk.trouble:
            raise ClassroomError(desk.trouble)
