"""Serving the page with waitress, on loopback."""

import logging
import socket
import threading

from waitress.server import create_server

from companion.table.table import Table
from companion.web.app import LARGEST_BODY, create_app

HOST = "127.0.0.1"


def serve(table: Table, port: int) -> str:
    """Serve until the process ends, and give the page's address. Raises `OSError` if the port is taken."""
    listener = socket.create_server((HOST, port))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(create_app(table), sockets=[listener], max_request_body_size=2 * LARGEST_BODY)
    threading.Thread(target=server.run, name="page", daemon=True).start()
    return f"http://{HOST}:{listener.getsockname()[1]}/"
