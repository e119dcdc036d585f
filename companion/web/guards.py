"""Keeping other sites that are open in the player's browser away from the game."""

import re

from flask import Response, abort, request

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


def refuse_strangers() -> None:
    if not _LOOPBACK.fullmatch(request.host):
        abort(403, "The page answers only as localhost.")
    if request.origin not in (None, f"http://{request.host}"):
        abort(403, "Another site may not use this page.")


def lock_down(response: Response) -> Response:
    policy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
