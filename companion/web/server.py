"""Serving the page with waitress."""

import logging
import socket
import threading

from waitress.server import create_server

from companion.formats import exports
from companion.table.table import Table
from companion.web.app import create_app
from companion.web.events import MOST_STREAMS
from companion.web.network import EVERYWHERE, LOOPBACK, Network
from companion.web.site import Site

WORKING_THREADS = 8


def serve(table: Table, port: int, lan: str | None = None) -> Site:
    """Serve until the process ends. Raises `OSError` if the port is taken."""
    listeners = [socket.create_server((lan or LOOPBACK, port))]
    port = listeners[0].getsockname()[1]
    if lan not in (None, EVERYWHERE, LOOPBACK):
        listeners.append(socket.create_server((LOOPBACK, port)))
    logging.getLogger("waitress").setLevel(logging.ERROR)
    app = create_app(table, Network(port, lan))
    server = create_server(
        app,
        sockets=listeners,
        threads=MOST_STREAMS + WORKING_THREADS,
        connection_limit=500,
        channel_request_lookahead=1,  # So that it notices when a page has gone.
        max_request_body_size=2 * exports.LARGEST,
    )
    threading.Thread(target=server.run, name="page", daemon=True).start()
    site: Site = app.extensions["companion"]
    return site
