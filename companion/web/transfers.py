"""Files in and out: rosters, battle reports and saved games."""

import io
import zlib

from flask import Blueprint, Response, abort, request, send_file
from flask.typing import ResponseReturnValue

from companion import files
from companion.table import exports, forces, saves
from companion.table.exchange import Exchange
from companion.web.actions import onward
from companion.web.site import site

LARGEST_UPLOAD = 20_000_000
"""Bytes."""
FORM_OVERHEAD = 10_000

routes = Blueprint("transfers", __name__)


@routes.post("/rosters")
def roster() -> ResponseReturnValue:
    """It is saved, and loaded into the game that is being set up, or else into a new one."""
    content, name = _upload()
    here, table = site(), site().table
    with table.held() as sitting:
        playing = [sitting.match.game] if sitting.match else []
        game, imports = next((g, g.imports) for g in (*playing, *sitting.games.values()) if g.imports)
        house_rules = sitting.house_rules
    found = imports(content, name, house_rules)

    def muster() -> Exchange:
        with table.held() as sitting:
            saved_as = forces.keep(sitting.store, found.kind, found.name, found.content)
            if (table.state["game"], table.state["phase"]) != (game.name, "setup"):
                table.start(game.name)
            here.import_notes = f"{sitting.playing().save.id}.", found.notes
            rank = 1 + list(sitting.store.forces(found.kind)).index(saved_as)
            return here.say(f"load {found.kind} {rank}")

    here.at_most_once(_identity(content), muster)
    return onward()


@routes.post("/games")
def load() -> ResponseReturnValue:
    content, name = _upload()
    table = site().table

    def resume() -> Exchange:
        with table.held() as sitting:
            return table.resume(exports.load(sitting.store, sitting.games, content, name).id)

    site().at_most_once(_identity(content), resume)
    return onward()


@routes.get("/games/<int:number>.<any(md, json):kind>")
def export(number: int, kind: str) -> Response:
    with site().table.held() as sitting:
        save = sitting.store.find(number) or abort(404, f"There is no saved game {number}.")
    text = (
        exports.dump(sitting.store, save)
        if kind == "json"
        else exports.report(saves.open_match(sitting, save))
    )
    form = "application/json" if kind == "json" else "text/markdown"
    return send_file(
        io.BytesIO(text.encode()), form, as_attachment=True, download_name=f"game-{number}.{kind}"
    )


def _upload() -> tuple[bytes, str]:
    request.max_content_length = LARGEST_UPLOAD + FORM_OVERHEAD
    if (request.content_length or 0) > request.max_content_length:
        abort(413, f"That file is over the limit of {files.size(LARGEST_UPLOAD)}.")
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        abort(400, "Choose a file first.")
    return upload.read(), upload.filename[-100:]


def _identity(content: bytes) -> object:
    once = request.form.get("once", "")[:200]
    return (once, zlib.crc32(content)) if once else object()
