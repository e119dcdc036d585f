"""The views. Each is whole without JavaScript."""

import io
import re
import secrets
from collections.abc import Callable
from typing import Any

import segno
from flask import Blueprint, Response, abort, render_template, request

from companion.language.language import CONFIRMATION
from companion.table import screen
from companion.table.sitting import Sitting
from companion.table.table import LONGEST_LINE
from companion.web.site import site

routes = Blueprint("views", __name__)


def show(view: str, details: Callable[[Sitting], dict[str, Any]] = lambda _: {}) -> str:
    """Everything in it is from one moment."""
    here = site()
    with here.table.held() as sitting:
        facts = {
            "glance": here.glance(),
            "exchange": here.table.latest,
            "order": sitting.last_reply.text,
            "moment": sitting.moment,
            "version": here.pulse.version,
            "said": here.pulse.exchanges,
            "confirming": sitting.guess or (sitting.offer and sitting.offer.answers == CONFIRMATION),
            "asleep": sitting.asleep,
            "playing": sitting.match is not None,
            "games": sitting.games.values(),
        } | details(sitting)
    once = secrets.token_hex(8)
    return render_template(
        f"{view}.html", machine=here.table.machine, once=once, longest=LONGEST_LINE, **facts
    )


@routes.get("/")
def play() -> str:
    return show("play")


@routes.get("/pieces/<key>")
def piece(key: str) -> str:
    def details(sitting: Sitting) -> dict[str, Any]:
        found = site().glance().piece(key) or abort(404, "That piece is not in play.")
        return {"piece": found, "sections": screen.offered(sitting, found.actions())}

    return show("piece", details)


@routes.get("/set-up")
def set_up() -> str:
    def details(sitting: Sitting) -> dict[str, Any]:
        game, notes = site().import_notes
        return {
            "sections": screen.set_up(sitting),
            "imports": sitting.match and sitting.match.game.imports,
            "notes": notes if sitting.moment.startswith(game) else (),
        }

    return show("set-up", details)


@routes.get("/log")
def log() -> str:
    before = request.args.get("before")
    if before is not None and not re.fullmatch(r"[0-9]{1,9}", before):
        abort(400, "before is the number of a step.")
    return show("log", lambda sitting: {"entries": screen.log(sitting, int(before) if before else None)})


@routes.get("/games")
def games() -> str:
    return show("games", lambda sitting: {"shelf": screen.shelf(sitting)})


@routes.get("/settings")
def settings() -> str:
    def details(sitting: Sitting) -> dict[str, Any]:
        return {
            "sections": screen.house_rules(sitting),
            "delivery": sitting.delivery,
            "silent": sitting.silent,
            "address": site().network.lan_page,
            "code": site().pairing.code,
        }

    site().survey_devices()
    return show("settings", details)


@routes.get("/pairing.svg")
def qr_code() -> Response:
    link = site().pairing_link or abort(404, "The page is not served on the network.")
    segno.make_qr(link).save(picture := io.BytesIO(), "svg", scale=6, light="white")
    return Response(picture.getvalue(), mimetype="image/svg+xml")


@routes.app_template_filter()
def orders(reply: str) -> list[tuple[str, str]]:
    """A reply as paragraphs, each with whom it is for, if it says."""
    whom = r"[^.:?!]{1,60}(?<![Ss]ay)(?<!answers to): "
    paragraphs = re.split(rf"(?<=[.?!]) (?={whom})", reply)
    found = (re.fullmatch(rf"({whom})?(.*)", paragraph) for paragraph in paragraphs)
    return [(parts[1] or "", parts[2]) for parts in found if parts]
