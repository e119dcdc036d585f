"""Vosk models: which there are, and where they are kept."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from companion import downloads
from companion.downloads import DownloadError, File, Progress


@dataclass(frozen=True)
class Model(File):
    """A zip archive of one folder with the model's name."""

    maker: str
    licence: str

    @property
    def folder(self) -> Path:
        return downloads.shelf("models") / self.name

    @property
    def tried(self) -> Path:
        """Marks a download that failed, so that no later start waits on the network."""
        return self.folder.with_name(f"{self.name}.tried")

    def fetch(self, progress: Progress) -> None:
        try:
            with downloads.installing(self.folder) as scratch:
                downloads.fetch(self, scratch / "model.zip", progress)
                with zipfile.ZipFile(scratch / "model.zip") as archive:
                    archive.extractall(scratch)
        except zipfile.BadZipFile as error:
            raise DownloadError(f"Could not install {self.name}: it is not a zip archive.") from error
        except DownloadError:
            with suppress(OSError):
                self.tried.touch()
            raise
        self.tried.unlink(missing_ok=True)


def catalogue() -> list[Model]:
    """The first is the default."""
    return downloads.catalogue("model", TypeAdapter(list[Model]))
