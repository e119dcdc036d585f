"""HTTPS in front of waitress, which has none. Handshakes are asynchronous, so a stalled one blocks nobody."""

import asyncio
import socket
import ssl
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from companion.web.network import LOOPBACK

PATIENCE = 10
"""Seconds for a handshake, and again for the first bytes of a request."""
BLOCK = 2**16


class Front:
    """It passes each connection on to `back`, which waitress is to listen on."""

    def __init__(self, listener: socket.socket, context: ssl.SSLContext) -> None:
        self.back = socket.create_server((LOOPBACK, 0))
        self._listener, self._context, self._port = listener, context, self.back.getsockname()[1]
        self._peers: dict[str, str] = {}
        """Each device's address, by the port that waitress sees it at."""

    def start(self) -> None:
        threading.Thread(target=lambda: asyncio.run(self._serve()), name="https", daemon=True).start()

    def restoring(self, app: WSGIApplication) -> WSGIApplication:
        """The app is told who really asks, or else every phone would pass for this machine."""

        def restored(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if int(environ["SERVER_PORT"]) == self._port:
                peer = self._peers.get(str(environ["REMOTE_PORT"]), "")
                environ.update({"wsgi.url_scheme": "https", "REMOTE_ADDR": peer})
            return app(environ, start_response)

        return restored

    async def _serve(self) -> None:
        server = await asyncio.start_server(
            self._relay, sock=self._listener, ssl=self._context, ssl_handshake_timeout=PATIENCE
        )
        await server.serve_forever()

    async def _relay(self, from_device: asyncio.StreamReader, to_device: asyncio.StreamWriter) -> None:
        with closing(to_device), suppress(OSError):
            peer = to_device.get_extra_info("peername")[0]
            opening = await asyncio.wait_for(from_device.read(BLOCK), PATIENCE)
            from_page, to_page = await asyncio.open_connection(LOOPBACK, self._port)
            self._peers[port := str(to_page.get_extra_info("sockname")[1])] = peer
            to_page.write(opening)
            await asyncio.gather(_copy(from_device, to_page), _copy(from_page, to_device))
            self._peers.pop(port, None)


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError):
        while block := await reader.read(BLOCK):
            writer.write(block)
            await writer.drain()
