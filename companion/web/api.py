"""The routes for programs, the page's own script among them."""

from dataclasses import asdict
from functools import partial

from flask import Blueprint, Response, abort, jsonify, request

from companion.web import guards
from companion.web.site import site

LONGEST_KEY = 200

routes = Blueprint("api", __name__, url_prefix="/api")


@routes.get("/state")
def state() -> Response:
    return jsonify(site().table.state)


@routes.post("/say")
def say() -> Response:
    try:
        body = request.get_json(force=True, silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict) or not isinstance(text := body.get("text"), str):
        abort(400, 'Send JSON in UTF-8, such as {"text": "new blip"}.')
    if len(once := request.headers.get("Idempotency-Key", "")) > LONGEST_KEY:
        abort(400, f"An Idempotency-Key has up to {LONGEST_KEY} characters.")
    say = partial(site().say, text)
    return jsonify(asdict(site().at_most_once((once, hash(text)), say) if once else say()))


@routes.get("/events")
def events() -> Response:
    pairing, key = site().pairing, guards.key()
    paired, has_left = pairing.admits(key), request.environ.get("waitress.client_disconnected", bool)
    stream = site().events.stream(lambda: not has_left() and (not paired or pairing.admits(key)))
    return Response(stream, mimetype="text/event-stream")
