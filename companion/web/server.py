"""Serving the page with waitress."""

import logging
import socket
import threading
from pathlib import Path

from waitress.server import create_server

from companion.files import BadFile
from companion.formats import exports
from companion.table.table import Table
from companion.web.app import create_app
from companion.web.events import MOST_STREAMS
from companion.web.network import EVERYWHERE, LOOPBACK, Network
from companion.web.site import Site
from companion.web.tls import Front

WORKING_THREADS = 8
TO_HTTPS = 3
"""How far above the page's port the secure one is, if that is free."""


def serve(table: Table, port: int, lan: str | None, data_dir: Path) -> Site:
    """Serve until the process ends. Raises `OSError` if the port is taken."""
    listeners = [socket.create_server((lan or LOOPBACK, port))]
    network = Network(listeners[0].getsockname()[1], lan)
    if lan not in (None, EVERYWHERE, LOOPBACK):
        listeners.append(socket.create_server((LOOPBACK, network.port)))
    front = None
    try:
        front, network = _secured(network, data_dir) if lan else (None, network)
    except BadFile as error:
        table.machine.failed("https", f"{error} Without it, no phone can talk through the page.")
    logging.getLogger("waitress").setLevel(logging.ERROR)
    app = create_app(table, network)
    server = create_server(
        front.restoring(app) if front else app,
        sockets=[*listeners, front.back] if front else listeners,
        threads=MOST_STREAMS + WORKING_THREADS,
        connection_limit=500,
        asyncore_use_poll=True,
        channel_request_lookahead=1,  # So that it notices when a page has gone.
        max_request_body_size=2 * exports.LARGEST,
    )
    threading.Thread(target=server.run, name="page", daemon=True).start()
    if front:
        front.start()
    site: Site = app.extensions["companion"]
    return site


def _secured(network: Network, data_dir: Path) -> tuple[Front, Network]:
    from companion.web import certificate  # Its library takes memory that only this needs.

    context = certificate.Certificate(data_dir / certificate.FILE_NAME, network.names).context()
    try:
        listener = socket.create_server((network.lan, network.port + TO_HTTPS))
    except (OSError, OverflowError):
        listener = socket.create_server((network.lan, 0))
    return Front(listener, context), Network(network.port, network.lan, listener.getsockname()[1])
