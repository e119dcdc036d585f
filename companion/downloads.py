"""Fetching what the catalogues list: checked, from the first address that works, and whole or not at all."""

import hashlib
import os
import shutil
import tempfile
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, ClassVar, TypeVar
from urllib.parse import urlsplit

import platformdirs
from filelock import FileLock
from pydantic import TypeAdapter

from companion import bundled, files
from companion.errors import Explained

TIME_OUT = 10
"""Seconds to connect, and between one part of a download and the next."""

_UNFINISHED = ".unfinished-"

Entry = TypeVar("Entry")
Progress = Callable[[int], None]
"""Takes the number of bytes of a file that have come so far."""


class DownloadError(Explained):
    """Nothing was installed."""


@dataclass(frozen=True)
class File:
    name: str
    bytes: int
    sha256: str
    addresses: tuple[str, ...]


class Download(ABC):
    """What a catalogue offers. It is installed as one folder."""

    SHELF: ClassVar[str]
    name: str

    @property
    def folder(self) -> Path:
        return shelf(self.SHELF) / self.name

    @property
    def tried(self) -> Path:
        """Marks a download that failed, so that no later start waits on the network."""
        return self.folder.with_name(f"{self.name}.tried")

    def fetch(self, progress: Progress) -> None:
        try:
            with installing(self.folder) as scratch:
                self._fetch_into(scratch, progress)
        except DownloadError:
            with suppress(OSError):
                self.tried.touch()
            raise
        self.tried.unlink(missing_ok=True)

    @abstractmethod
    def _fetch_into(self, scratch: Path, progress: Progress) -> None: ...


@dataclass(frozen=True)
class Bundle(Download):
    """Several files, used as they come."""

    name: str
    about: str
    licence: str
    files: tuple[File, ...]

    @property
    def bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    def _fetch_into(self, scratch: Path, progress: Progress) -> None:
        before = 0
        for file in sorted(self.files, key=lambda file: file.bytes):
            fetch(file, scratch / self.name / file.name, lambda done: progress(before + done))  # noqa: B023
            before += file.bytes


class _Failed(Exception):
    """One address did not give the file."""


def shelf(name: str) -> Path:
    """The folder for downloads of one kind. Every `--data-dir` shares it, so each is fetched once."""
    return platformdirs.user_data_path("companion", appauthor=False) / name


def installed(name: str, preferred: Sequence[str]) -> list[Path]:
    """The folders on a shelf, these first."""
    found = sorted(path for path in shelf(name).glob("[!.]*") if path.is_dir())
    return sorted(found, key=lambda folder: [*preferred, folder.name].index(folder.name))


def named(part: str, folders: Sequence[Path]) -> Path | None:
    return next((folder for folder in folders if part.casefold() in folder.name.casefold()), None)


def set_aside(folder: Path) -> bool:
    """Out of sight, so that it can be installed again. False if it cannot be moved."""
    with suppress(OSError):
        return bool(folder.rename(files.unused(folder.with_name(f".damaged-{folder.name}"))))
    return False


def catalogue(file: str, kind: str, entries: TypeAdapter[list[Entry]]) -> list[Entry]:
    """One kind of entry in a bundled file. COMPANION_CATALOGUE names another, such as a club's own mirror."""
    own = os.environ.get("COMPANION_CATALOGUE")
    try:
        listed = tomllib.loads(Path(own).read_text("utf-8-sig")) if own else bundled.read(file)
        return entries.validate_python(listed.get(kind, []))
    except (OSError, ValueError) as error:
        raise DownloadError(f"Cannot use the catalogue {own}: {' '.join(str(error).split())}") from error


@contextmanager
def installing(folder: Path) -> Iterator[Path]:
    """A scratch folder. Its subfolder of the same name becomes `folder` in one step, if all goes well."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock"):
            if folder.exists():
                raise DownloadError(f"{folder.name} is already in {folder}.")
            for leftover in folder.parent.glob(f"{_UNFINISHED}*"):  # From a power cut.
                shutil.rmtree(leftover)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=_UNFINISHED) as scratch:
                (made := Path(scratch, folder.name)).mkdir()
                yield Path(scratch)
                for file in made.rglob("*"):
                    files.flush(file)
                made.rename(folder)
    except OSError as error:
        raise DownloadError(f"Could not install {folder.name}: {error.strerror}.") from error


def fetch(file: File, target: Path, progress: Progress) -> None:
    failures = []
    for address in file.addresses:
        try:
            with target.open("wb") as sink:
                return _fetch_from(address, file, sink, progress)
        except _Failed as failure:
            failures.append(f"{urlsplit(address).netloc} {failure}")
    raise DownloadError(f"Could not download {file.name}: {'; '.join(failures)}.")


def _fetch_from(address: str, file: File, sink: IO[bytes], progress: Progress) -> None:
    import requests  # Slow to import, and seldom needed.

    digest = hashlib.sha256()
    try:
        with requests.get(address, stream=True, timeout=TIME_OUT) as response:
            if not response.ok:
                raise _Failed(f"answered {response.status_code}")
            for part in response.iter_content(1 << 16):
                sink.write(part)
                digest.update(part)
                if sink.tell() > file.bytes:
                    raise _Failed("sent too large a file")
                progress(sink.tell())
    except requests.RequestException as error:
        raise _Failed("broke off" if sink.tell() else "did not answer") from error
    if digest.hexdigest() != file.sha256:
        raise _Failed("sent a file with the wrong checksum")
