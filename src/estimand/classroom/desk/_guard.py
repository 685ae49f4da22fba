"""Lets in only this machine's browser, with the token, from the desk's own pages."""

import hmac
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, token: str) -> None:
    """The token travels in addresses. A cookie would go to every other port of this machine."""

    @app.before_request
    def admit() -> None:
        own_origin = f"http://{request.host}"
        if (
            urlsplit(own_origin).hostname not in ("127.0.0.1", "localhost")
            or request.headers.get("Origin", own_origin) != own_origin
            or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        ):
            abort(403, "The desk answers only its own pages. Paste its address into the browser.")
        if not hmac.compare_digest(request.args.get("token", "").encode(), token.encode()):
            abort(403, "Use the whole address that estimand desk printed. It is new each time.")

    @app.url_defaults
    def add_token(_endpoint: str, values: dict[str, Any]) -> None:
        values["token"] = token

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
