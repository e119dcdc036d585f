"""What the page's forms post."""

import re

from flask import Blueprint, abort, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.dialogue.conversation import Conversation
from companion.dialogue.exchange import Exchange, Status
from companion.dialogue.machine import HearingTest
from companion.table.touch import Buttons
from companion.web import screens
from companion.web.screens.play import Play
from companion.web.site import site

STALE = "The game has moved on since that was shown, so nothing was done."

routes = Blueprint("actions", __name__)


@routes.post("/")
def act() -> ResponseReturnValue:
    """A typed line, or a button with whatever was filled in for it."""
    form, here = request.form, site()

    def answer() -> Exchange:
        here.table.catch_up()
        with here.table.held() as now:
            if "button" not in form:
                return (
                    abort(409, STALE)
                    if "retried" in form and _is_stale(now)
                    else here.say(form.get("text", ""))
                )
            button = screens.find(now, form.get("step", ""), form["button"]) or abort(409, STALE)
            return here.table.press(
                button, {field.slot: form.getlist(f"field.{field.slot}") for field in button.fields}
            )

    sent = tuple((name, *values) for name, values in form.lists() if name != "retried")
    return onward(here.at_most_once(hash(sent), answer) if form.get("once") else answer())


@routes.post("/ticks/<key>")
def tick(key: str) -> ResponseReturnValue:
    with site().table.held() as now:
        drawn = Play(now)
        if _is_stale(now) or not (piece := drawn.piece(key)):
            abort(409, STALE)
        drawn.tick(piece, request.form.get("done") == "yes")
    site().events.beat()
    return onward()


def _is_stale(now: Conversation) -> bool:
    return request.form.get("step") != now.stamp


@routes.post("/microphone")
def microphone() -> ResponseReturnValue:
    if (muted := request.form.get("muted")) not in ("yes", "no"):
        abort(400, "muted is yes or no.")
    table = site().table
    table.machine.muted = muted == "yes"
    if muted == "no" and table.asleep:
        table.press(Buttons()("Unmute", "wake"), {})
    site().events.beat()
    return onward()


@routes.post("/devices/<any(microphone, speaker):role>")
def device(role: str) -> ResponseReturnValue:
    table = site().table
    if (name := request.form.get("name", "")) not in table.machine.devices.by_role[role].choices:
        abort(422, f"There is no such {role}.")
    with table.held() as now:
        table.machine.devices.choose(role, name, now.store.set_if_possible)
    if role == "speaker":
        table.press(Buttons()("Use that speaker", "silence"), {})
    site().events.beat()
    return onward()


@routes.post("/hearing-test")
def hearing_test() -> ResponseReturnValue:
    machine = site().table.machine
    if request.form.get("on") == "yes":
        machine.test, machine.muted = HearingTest(), False
    elif machine.test:
        machine.test.ends = 0
    site().events.beat()
    return onward()


@routes.post("/natural-voice")
def natural_voice() -> ResponseReturnValue:
    (site().table.machine.voice_offer or abort(409, "There is no other voice to install.")).accept()
    site().events.beat()
    return onward()


@routes.post("/unpair")
def unpair() -> ResponseReturnValue:
    site().pairing.forget_all()
    site().events.beat()
    return onward()


def onward(exchange: Exchange | None = None) -> ResponseReturnValue:
    """To the view that the form names. The script goes there by itself."""
    if request.headers.get("X-Requested-With") == "fetch":
        with site().table.held() as now:
            is_latest = exchange is site().table.latest
            return jsonify(status=exchange.status if exchange else Status.OK, step=is_latest and now.stamp)
    then = request.values.get("then", "")
    return redirect(then if re.fullmatch(r"/[a-z-]*|/pieces/[\w-]+", then) else url_for("views.play"), 303)
