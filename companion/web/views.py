"""The views. Each is whole without JavaScript."""

import io
import re
import zlib
from typing import Any

import segno
from flask import Blueprint, Response, abort, render_template, request

from companion.table.table import LONGEST_LINE
from companion.table.touch import Button
from companion.table.wording import capital
from companion.web import guards, screens
from companion.web.screens.games import Games
from companion.web.screens.log import entries
from companion.web.screens.play import PLAY_AGAIN, UNDO, Play
from companion.web.screens.set_up import SetUp
from companion.web.screens.settings import Settings
from companion.web.site import WARNING, site

routes = Blueprint("views", __name__)


def show(view: str, *, piece: str | None = None, **details: Any) -> str:
    """Everything in it is from one moment."""
    here = site()
    with here.table.held() as now:
        drawn = Play(now)
        return render_template(
            f"{view}.html",
            play=drawn,
            set_up=SetUp(now),
            settings=Settings(now),
            games=Games(now),
            now=now,
            was_an_aside=here.table.was_an_aside,
            exchange=here.table.latest,
            machine=here.table.machine,
            events=here.events,
            piece=piece and (drawn.piece(piece) or abort(404, "That piece is not in play.")),
            undo=UNDO,
            play_again=PLAY_AGAIN,
            certificate_warning=WARNING * bool(here.network.secure_port),
            longest=LONGEST_LINE,
            **details,
        )


@routes.get("/")
def play() -> str:
    return site().drawn_once(lambda: show("play"))


@routes.get("/pieces/<key>")
def piece(key: str) -> str:
    """Play, with a piece's sheet open."""
    return show("play", piece=key, home="/set-up" if request.args.get("from") == "set-up" else "/")


@routes.get("/set-up")
def set_up() -> str:
    with site().table.held() as now:
        notes, match = site().import_notes, now.match
        loaded = match and match.game.corrected(match.moment.state)
        in_use = (
            loaded and loaded.name,
            match and match.game.upload.credit and match.game.opponent(match.moment.state),
        )
        return show("set-up", notes=notes if notes.side or notes.saved_as in in_use else None)


@routes.get("/map")
def printable_map() -> str:
    return show("map")


@routes.get("/log")
def log() -> str:
    before = request.args.get("before")
    if before is not None and not re.fullmatch(r"[0-9]{1,9}", before):
        abort(400, "before is the number of a step.")
    with site().table.held() as now:
        return show("log", entries=entries(now, int(before) if before else None))


@routes.get("/games")
def games() -> str:
    return show("games")


@routes.get("/settings")
def settings() -> str:
    site().survey_devices()
    return show("settings", address=site().network.lan_page, code=site().pairing.code)


@routes.get("/secure")
def secure() -> str:
    """The way to the page that may use the microphone."""
    network = site().network
    return show("secure", address=network.secure_port and network.page_at(guards.host_name()))


@routes.get("/pairing.svg")
def qr_code() -> Response:
    link = site().pairing_link or abort(404, "The page is not served on the network.")
    segno.make_qr(link).save(picture := io.BytesIO(), "svg", scale=6, light="white")
    return Response(picture.getvalue(), mimetype="image/svg+xml")


routes.add_app_template_filter(screens.code)
routes.add_app_template_filter(capital)


@routes.app_template_filter()
def element_id(button: Button, place: str) -> str:
    """It stays the same from one drawing to the next, so that a half-filled form is left alone."""
    return f"{place}-{zlib.crc32(screens.code(button).encode()):x}"
