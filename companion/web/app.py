"""The routes."""

from dataclasses import asdict

from flask import Flask, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from companion.table.table import LONGEST_LINE, Table
from companion.web import guards

LARGEST_BODY = 4_000_000
"""Bytes."""


def create_app(table: Table) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, MAX_FORM_MEMORY_SIZE=LARGEST_BODY)
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.lock_down)
    app.register_error_handler(HTTPException, _explain)

    @app.get("/")
    def page() -> str:
        return render_template("page.html", exchange=table.latest, board=table.board, longest=LONGEST_LINE)

    @app.post("/")
    def submit() -> ResponseReturnValue:
        table.say(request.form.get("text", ""))
        return redirect(url_for("page"), 303)

    @app.get("/api/state")
    def state() -> Response:
        return jsonify(table.state)

    @app.post("/api/say")
    def say() -> Response:
        exchange = table.say(_posted_text())
        return jsonify(asdict(exchange)) if exchange else abort(400, "The text is blank.")

    return app


def _posted_text() -> str:
    try:
        body = request.get_json(force=True, silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict) or not isinstance(text := body.get("text"), str):
        abort(400, 'Send JSON in UTF-8, such as {"text": "new blip"}.')
    return text


def _explain(error: HTTPException) -> ResponseReturnValue:
    if not request.path.startswith("/api/"):
        return error
    return jsonify(error=error.description), error.code or 500
