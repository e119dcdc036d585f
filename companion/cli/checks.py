"""What `companion doctor` checks without a sound."""

import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from companion.audio.selection import DeviceChoices
from companion.cli.data_folder import HOW_TO_RESTORE, DataFolder, is_in_use
from companion.cli.settings import Settings
from companion.errors import Explained
from companion.formats import house_file
from companion.games import installed
from companion.storage import backups, database
from companion.table.wording import counted

LEAST_SPACE = 50_000_000
"""Bytes."""


@dataclass(frozen=True)
class Finding:
    check: str
    detail: str
    cure: str | None = None
    """Given for a fault."""


def examine(settings: Settings, folder: Path, devices: DeviceChoices) -> Iterator[Finding]:
    """It also recalls which `devices` the player has chosen."""
    yield _storage(folder, devices)
    try:
        house_file.read(folder / house_file.FILE_NAME, house_file.books_of(installed()))
    except Explained as error:
        yield Finding("house rules", str(error), "Correct it, or delete the file.")
    yield _port(settings.port, folder)


def _storage(folder: Path, devices: DeviceChoices) -> Finding:
    try:
        with database.explaining_failure(folder):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        if backups.is_amiss(folder) or backups.waiting(folder):
            return Finding("storage", f"Saved games in {folder} are damaged or missing.", HOW_TO_RESTORE)
        with closing(DataFolder(folder)) as data:
            games = counted(len(data.store.saves()), "game")
            devices.recall(data.store.settings())
            data.back_up()
    except Explained as error:
        cure = (
            "Upgrade the companion." if "newer" in str(error) else "Make it writable, or choose a --data-dir."
        )
        return Finding("storage", str(error), cure)
    free = shutil.disk_usage(folder).free
    cure_if_full = f"Free at least {LEAST_SPACE / 1e6:.0f} MB." if free < LEAST_SPACE else None
    return Finding("storage", f"{folder} has {games}, and {free / 1e6:,.0f} MB free.", cure_if_full)


def _port(port: int, folder: Path) -> Finding:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        if is_in_use(folder):
            return Finding(
                "port", f"{port} is taken, and a companion is running. It may hold the microphone too."
            )
        cure = "Stop whatever has it, or set another port. Until then the page takes the next that is free."
        return Finding("port", f"{port} cannot be used: {os.strerror(error.errno or 0)}.", cure)
    return Finding("port", f"{port} is free.")
