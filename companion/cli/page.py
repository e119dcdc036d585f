"""Starting the page, and telling the player where it is."""

import errno
import io
from pathlib import Path

import segno

from companion.cli.lines import notice
from companion.table.table import Table
from companion.web.server import serve
from companion.web.site import WARNING

NEXT_PORTS = 3
"""Tried before any other, so that a bookmark is likely to go on working."""


def start(table: Table, port: int, lan: str | None, data_dir: Path) -> None:
    for tried in *range(port, min(port + NEXT_PORTS, 65535) + 1), 0:
        try:
            site = serve(table, tried, lan, data_dir)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL and lan:
                table.machine.failed(
                    "page", f"This machine has no address {lan}, so no phone can reach the page."
                )
                return start(table, port, None, data_dir)
            continue
        if tried != port:
            table.machine.announce(f"Port {port} is not free, so the page is on port {site.network.port}.")
        notice(f"The page is at {site.network.local_page}")
        if link := site.pairing_link:
            segno.make_qr(link).terminal(picture := io.StringIO(), compact=True, border=2)
            notice(
                f"{picture.getvalue()}On a phone: {site.network.lan_page}  Pairing code: {site.pairing.code}"
            )
            if site.network.secure_port:
                notice(WARNING)
        elif lan:
            notice("This machine is not on a network yet. Once it is, ask: what is the page's address?")
        return None
    return table.machine.failed("page", "The page cannot be served: no port is free.")
