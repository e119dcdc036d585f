"""The routes by which a page is the microphone and the speaker."""

import io

from flask import Blueprint, Response, abort, jsonify, request

from companion.audio.handset import LONGEST, Cue, InUse, LinkLost
from companion.web.site import site

PATIENCE = 10
"""Seconds for which a request for the next sentence is kept waiting."""

routes = Blueprint("talking", __name__, url_prefix="/api/links")


@routes.errorhandler(LinkLost)
@routes.errorhandler(InUse)
def refuse(error: LinkLost | InUse) -> tuple[Response, int]:
    return jsonify(error=str(error)), 409 if isinstance(error, InUse) else 410


@routes.post("")
def connect() -> Response:
    machine = site().table.machine
    link = machine.handset.connect(request.args.get("rate", 0, int), request.args.get("after"))
    machine.muted = machine.muted and "after" in request.args
    return jsonify(key=link.key)


@routes.post("/<key>/sound")
def hear(key: str) -> Response:
    link, given = site().table.machine.handset.find(key), request.args
    request.max_content_length = 2 * link.rate * LONGEST
    if (start := given.get("start", type=int)) is None:
        abort(400, "start is the number of samples that have been sent before.")
    link.receive(start, request.get_data(), is_over_a_reply="playing" in given, is_pressed="pressed" in given)
    return Response(status=204)


@routes.post("/<key>/sentence")
def speak(key: str) -> Response:
    """Each is given out once. 205 tells the page to stop playing."""
    item = site().table.machine.handset.find(key).fetch(PATIENCE)
    if item is None or item is Cue.HUSH:
        return Response(status=205 if item else 204)
    item.write(file := io.BytesIO())
    return Response(file.getvalue(), mimetype="audio/wav")


@routes.post("/<key>/end")
def hang_up(key: str) -> Response:
    site().table.machine.handset.find(key).close()
    return Response(status=204)
