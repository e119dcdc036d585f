"""Keeping out other sites that are open in the player's browser, and phones that have not been paired."""

import re

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, TooManyRequests

from companion.web.network import LOCAL_NAMES, LOOPBACK
from companion.web.site import site

COOKIE, SECURE_COOKIE = "companion_key", "companion_secure_key"
"""Two, since a browser does not let the plain page replace a cookie that is Secure."""
A_YEAR = 365 * 24 * 3600
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

routes = Blueprint("guards", __name__)


@routes.before_app_request
def refuse_strangers() -> ResponseReturnValue | None:
    name = host_name()
    if not site().network.answers_to(name):
        abort(403, "The page does not answer to that name.")
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.method != "GET"
    if foreign or request.origin not in (None, f"{request.scheme}://{request.host}"):
        abort(403, "Another site may not use this page.")
    is_local = name in LOCAL_NAMES and request.remote_addr == LOOPBACK
    if is_local or request.endpoint in ("static", "guards.pair") or site().pairing.admits(key()):
        return None
    if request.method != "GET" or request.path.startswith("/api/"):
        abort(403, "Pair this device first.")
    return redirect(url_for("guards.pair"), 303)


def host_name() -> str:
    return re.sub(r":\d+$", "", request.host).lower()


def key() -> str:
    """A device that was paired on the plain page is paired on the secure one too."""
    keys = (request.cookies.get(name, "") for name in (SECURE_COOKIE, COOKIE))
    return next(filter(site().pairing.admits, keys), "")


@routes.after_app_request
def lock_down(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@routes.route("/pair", methods=["GET", "POST"])
def pair() -> ResponseReturnValue:
    """The QR code has the pairing code in its address."""
    if not site().network.lan:
        abort(403, "The page is not served on the network. Start the companion with --lan.")
    if "code" not in request.values:
        return render_template("pair.html")
    try:
        granted = site().pairing.key_for(request.values["code"], request.remote_addr or "")
    except (Forbidden, TooManyRequests) as refusal:
        return (
            render_template("pair.html", trouble=refusal.description),
            refusal.code or 403,
            refusal.get_headers(),
        )
    response = redirect(url_for("views.play"), 303)
    name = SECURE_COOKIE if request.is_secure else COOKIE
    response.set_cookie(
        name, granted, max_age=A_YEAR, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response
