"""Files in and out: rosters, battle reports and saved games."""

import hashlib
import tempfile
from io import BufferedIOBase, BytesIO
from typing import IO, Any, cast

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from companion import files
from companion.dialogue import saves
from companion.dialogue.exchange import Exchange
from companion.files import BadFile
from companion.formats import exports
from companion.rules.clock import Side
from companion.table.game import Game, Imported
from companion.table.wording import printable
from companion.web.actions import onward
from companion.web.site import Notes, site

LARGEST_ROSTER = 20_000_000
"""Bytes."""
PASTED = "The text"
FORM_OVERHEAD = 10_000

routes = Blueprint("transfers", __name__)


@routes.post("/rosters")
def roster() -> ResponseReturnValue:
    """An army, a mission or an opponent. It is saved, and loaded into the game being set up, or a new one."""
    _allow(LARGEST_ROSTER)
    file, name = _pasted() if "pasted" in request.form else _upload()
    here, table = site(), site().table
    game, found = _imported(file, name)
    side = Side.PLAYER.value if request.form.get("side") == Side.PLAYER else ""

    def muster() -> Exchange:
        with table.held() as now:
            name = now.store.library.free_name(
                found.kind, found.name, found.content, game.shipped(found.kind)
            )
            here.import_notes = Notes(name, side, found.notes)
            return table.bring_in(game, found, side)

    return onward(here.at_most_once(_identity(file), muster))


@routes.post("/previews")
def preview() -> str:
    """What would be made of the text so far. Nothing is saved."""
    if not request.form.get("pasted", "").strip():
        return ""
    try:
        return render_template("preview.html", found=_imported(*_pasted())[1])
    except BadFile as error:
        return render_template("preview.html", trouble=printable(str(error)))


def _pasted() -> tuple[IO[bytes], str]:
    return BytesIO(request.form["pasted"].encode(errors="replace")), PASTED


def _imported(file: IO[bytes], name: str) -> tuple[Game[Any], Imported]:
    """By the game that the form names, or whose marks it has; else by the game under way.

    With none, by the game whose suffix it has, or else the first that takes any.
    """
    with site().table.held() as now:
        playing, games = [now.match.game] if now.match else [], now.games.values()
        house_rules, saved = now.house_rules, now.store.library.contents
    content = file.read()
    claiming = (g for g in games if g.name == request.form.get("game") or g.upload.claims(name, content))
    by_suffix = sorted(games, key=lambda game: -len(game.upload.suffix))
    suited = (game for game in by_suffix if name.lower().endswith(game.upload.suffix))
    game, imports = next((game, game.imports) for game in (*claiming, *playing, *suited) if game.imports)
    return game, imports(content, name, house_rules, saved)


@routes.post("/games")
def load() -> ResponseReturnValue:
    _allow(exports.LARGEST)
    file, name = _upload()
    table = site().table
    with table.held() as now:
        store, games = now.store, now.games
    site().at_most_once(_identity(file), lambda: table.resume(exports.load(store, games, file, name).id))
    return onward()


@routes.get("/games/<int:number>.<any(md, json):kind>")
def export(number: int, kind: str) -> Response:
    with site().table.held() as now:
        save = now.store.find(number) or abort(404, f"There is no saved game {number}.")
    if kind == "json":
        parts, form = exports.dump(now.store, save), "application/json"
    else:
        parts, form = iter([saves.open_match(now, save).report()]), "text/markdown"
    file = tempfile.TemporaryFile()  # noqa: SIM115 - The response closes it.
    file.writelines(map(str.encode, parts))
    file.seek(0)
    return send_file(file, form, as_attachment=True, download_name=f"game-{number}.{kind}")


def _allow(limit: int) -> None:
    """Call it before the form is read."""
    request.max_content_length = limit + FORM_OVERHEAD
    if (request.content_length or 0) > request.max_content_length:
        abort(413, f"That file is over the limit of {files.size(limit)}.")


def _upload() -> tuple[IO[bytes], str]:
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        abort(400, "Choose a file first.")
    return upload.stream, upload.filename[-100:]


def _identity(file: IO[bytes]) -> object:
    once = request.form.get("once", "")[:200]
    file.seek(0)
    return (once, hashlib.file_digest(cast(BufferedIOBase, file), "sha256").digest()) if once else object()
