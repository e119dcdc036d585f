"""The Flask application."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, ServiceUnavailable, UnprocessableEntity

from companion.errors import Explained
from companion.storage.database import StorageError
from companion.table.table import Table
from companion.table.wording import printable
from companion.web import actions, api, guards, talking, transfers, views
from companion.web.events import Events
from companion.web.network import Network
from companion.web.pairing import Pairing
from companion.web.site import Site

LARGEST_BODY = 4_000_000
"""Bytes, for anything but an upload."""


def create_app(table: Table, network: Network | None = None) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, MAX_FORM_MEMORY_SIZE=LARGEST_BODY)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.finalize = _as_text
    with table.held() as now:
        site = Site(table, network or Network(), Pairing(now.store), Events(table))
    app.extensions["companion"] = site
    table.machine.directions = site.directions
    for part in guards, views, actions, transfers, api, talking:
        app.register_blueprint(part.routes)
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(Explained, lambda error: _explain(UnprocessableEntity(str(error))))
    app.register_error_handler(StorageError, lambda error: _explain(ServiceUnavailable(str(error))))
    return app


def _as_text(value: object) -> object:
    """A name from a file may have anything in it. What is markup already is left alone."""
    return "\n".join(map(printable, value.split("\n"))) if type(value) is str else value


def _explain(error: HTTPException) -> ResponseReturnValue:
    reason, status = printable(error.description or error.name), error.code or 500
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    if request.path.startswith("/api/") or request.headers.get("X-Requested-With") == "fetch":
        return jsonify(error=reason), status, headers
    return render_template("error.html", trouble=reason), status, headers
