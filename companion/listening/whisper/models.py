"""Whisper's model: where it comes from, and where it is kept."""

import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from pydantic import TypeAdapter

from companion import downloads
from companion.downloads import DownloadError, Progress
from companion.errors import DamagedModel, Explained
from companion.listening.whisper import FILES
from companion.listening.whisper.second_pass import SecondPass

SHELF = "whisper"
NAME = "whisper-tiny.en"
LARGEST = 500_000_000
"""Bytes in one file."""


class Model(downloads.Bundle):
    SHELF = SHELF

    def _fetch_into(self, scratch: Path, progress: Progress) -> None:
        super()._fetch_into(scratch, progress)
        _try_out(scratch / self.name, self.name)


def catalogue() -> list[Model]:
    return downloads.catalogue("models/catalogue.toml", "whisper", TypeAdapter(list[Model]))


def installed() -> list[Path]:
    return downloads.installed(SHELF, [NAME])


def is_in(source: Path) -> bool:
    """Whether a file, a folder or a zip archive holds any of Whisper's files."""
    return bool(_files_in(source))


def install(source: Path) -> Path:
    """From a folder or a zip archive with its three files, or from any one with the others beside it."""
    found, folder = _files_in(source), downloads.shelf(SHELF) / NAME
    if missing := [name for name in FILES if name not in found]:
        raise DownloadError(f"Could not install {NAME}: {source} lacks {' and '.join(missing)}.")
    with downloads.installing(folder) as scratch:
        try:
            for name, file in found.items():
                with file.open("rb") as content:
                    (scratch / NAME / name).write_bytes(content.read(LARGEST))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise DownloadError(f"Could not install {NAME}: {source} is not a whole zip archive.") from error
        _try_out(scratch / NAME, source)
    return folder


def _try_out(folder: Path, source: object) -> None:
    """Loading it for the first time also prepares it."""
    try:
        with closing(SecondPass(folder)) as whisper:
            whisper.wait()
    except DamagedModel as error:
        raise DownloadError(f"{source} is not Whisper tiny.en, or is damaged.") from error
    except Explained as error:
        raise DownloadError(f"Could not install {NAME}. {error}") from error


def _files_in(source: Path) -> dict[str, Path | zipfile.Path]:
    """As published, two of them are in a subfolder; and an archive may have one more around it all."""
    top = source.parent if source.name in FILES else source
    folders: list[Path | zipfile.Path] = (
        [zipfile.Path(top)] if zipfile.is_zipfile(top) else [top] * top.is_dir()
    )
    for _ in range(2):
        folders += [inner for folder in folders for inner in folder.iterdir() if inner.is_dir()]
    return {name: folder / name for folder in reversed(folders) for name in FILES if (folder / name).exists()}
