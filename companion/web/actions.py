"""What the page's forms post."""

import re

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.table.machine import HearingTest
from companion.web.site import site

routes = Blueprint("actions", __name__)


@routes.post("/")
def say() -> ResponseReturnValue:
    """A typed line, or a tap's line and whatever was filled in after it."""
    form = request.form
    blanks = [
        wording.replace("{}", value.strip())
        for wording, value in zip(form.getlist("wording"), form.getlist("blank"), strict=False)
        if value.strip()
    ]
    line = " ".join([form.get("text", ""), *blanks]).strip()
    site().say(line, seen=form.get("seen", ""), once=form.get("once", "")[:200], filled_in=bool(blanks))
    return onward()


@routes.post("/microphone")
def microphone() -> ResponseReturnValue:
    if (muted := request.form.get("muted")) not in ("yes", "no"):
        abort(400, "muted is yes or no.")
    table = site().table
    table.machine.muted = muted == "yes"
    if muted == "no" and table.asleep:
        table.say("start listening")
    site().pulse.beat()
    return onward()


@routes.post("/devices/<any(microphone, speaker):role>")
def device(role: str) -> ResponseReturnValue:
    table = site().table
    if (name := request.form.get("name", "")) not in table.machine.sockets.by_role[role].choices:
        abort(422, f"There is no such {role}.")
    with table.held() as sitting:
        table.machine.sockets.choose(role, name, sitting.keep)
    table.say("speaker on") if role == "speaker" else site().pulse.beat()
    return onward()


@routes.post("/hearing-test")
def hearing_test() -> ResponseReturnValue:
    machine = site().table.machine
    if request.form.get("on") == "yes":
        machine.test, machine.muted = HearingTest(), False
    elif machine.test:
        machine.test.ends = 0
    site().pulse.beat()
    return onward()


@routes.post("/unpair")
def unpair() -> ResponseReturnValue:
    site().pairing.forget_all()
    site().pulse.beat()
    return redirect(url_for("views.settings"), 303)


def onward() -> ResponseReturnValue:
    """To the view that the form names. The script goes there by itself."""
    if request.headers.get("X-Requested-With") == "fetch":
        return "", 204
    then = request.values.get("then", "")
    return redirect(then if re.fullmatch(r"/[a-z-]*", then) else url_for("views.play"), 303)
