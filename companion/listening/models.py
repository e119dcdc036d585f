"""Vosk models: which there are, where they are kept, and fetching one."""

import hashlib
import os
import tempfile
import tomllib
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import platformdirs
from pydantic import TypeAdapter

from companion import bundled
from companion.audio.errors import AudioError

TIME_OUT = 10
"""Seconds to connect, and between one part of a download and the next."""

Progress = Callable[[int], None]
"""Takes the number of bytes that have come so far."""


@dataclass(frozen=True)
class Model:
    name: str
    maker: str
    licence: str
    bytes: int
    sha256: str
    addresses: tuple[str, ...]

    @property
    def folder(self) -> Path:
        """The same for every `--data-dir`, so that it is downloaded once."""
        return platformdirs.user_data_path("companion", appauthor=False) / "models" / self.name

    @property
    def tried(self) -> Path:
        """Marks a download that failed, so that no later start waits on the network."""
        return self.folder.with_name(f"{self.name}.tried")


class _Failed(Exception):
    """One address did not give the file."""


def catalogue() -> list[Model]:
    """The first is the default. COMPANION_CATALOGUE names another file, such as a club's own mirror."""
    own = os.environ.get("COMPANION_CATALOGUE")
    try:
        listed = (
            tomllib.loads(Path(own).read_text("utf-8-sig")) if own else bundled.read("models/catalogue.toml")
        )
        return TypeAdapter(list[Model]).validate_python(listed.get("model", []))
    except (OSError, ValueError) as error:
        raise AudioError(f"Cannot use the catalogue {own}: {' '.join(str(error).split())}") from error


def fetch(model: Model, progress: Progress) -> None:
    """The folder appears whole or not at all."""
    try:
        model.folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=model.folder.parent) as archive:
            _download_from_any(model, archive, progress)
            _unpack(model, archive)
        model.tried.unlink(missing_ok=True)
    except (OSError, zipfile.BadZipFile) as error:
        raise AudioError(f"Could not install {model.name}: {error}.") from error


def _download_from_any(model: Model, archive: IO[bytes], progress: Progress) -> None:
    failures = []
    for address in model.addresses:
        try:
            return _download(model, address, archive, progress)
        except _Failed as failure:
            failures.append(f"{urlsplit(address).netloc} {failure}")
    model.tried.touch()
    raise AudioError(f"Could not download {model.name}: {'; '.join(failures)}.")


def _download(model: Model, address: str, archive: IO[bytes], progress: Progress) -> None:
    import requests  # Slow to import, and needed once in an installation's life.

    archive.seek(0)
    archive.truncate()
    digest = hashlib.sha256()
    try:
        with requests.get(address, stream=True, timeout=TIME_OUT) as response:
            if not response.ok:
                raise _Failed(f"answered {response.status_code}")
            for part in response.iter_content(1 << 16):
                archive.write(part)
                digest.update(part)
                if archive.tell() > model.bytes:
                    raise _Failed("sent too large a file")
                progress(archive.tell())
    except requests.RequestException as error:
        raise _Failed("broke off" if archive.tell() else "did not answer") from error
    if digest.hexdigest() != model.sha256:
        raise _Failed("sent a file with the wrong checksum")


def _unpack(model: Model, archive: IO[bytes]) -> None:
    with tempfile.TemporaryDirectory(dir=model.folder.parent, prefix=".unpacking-") as staging:
        with zipfile.ZipFile(archive) as files:
            files.extractall(staging)
        Path(staging, model.name).rename(model.folder)
