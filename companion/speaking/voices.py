"""Piper voices: which there are, and where they are kept."""

import shutil
from contextlib import closing
from pathlib import Path

from pydantic import TypeAdapter

from companion import downloads
from companion.downloads import DownloadError
from companion.speaking.piper import Piper

SHELF = "voices"


class Listing(downloads.Bundle):
    SHELF = SHELF


def catalogue() -> list[Listing]:
    return downloads.catalogue("voices/catalogue.toml", "voice", TypeAdapter(list[Listing]))


def installed() -> list[Path]:
    return downloads.installed(SHELF, [voice.name for voice in catalogue()])


def install(file: Path) -> Path:
    """From its .onnx file, with the .onnx.json beside it, if it can speak."""
    model = file.with_suffix("") if file.suffix == ".json" else file
    description = model.with_name(f"{model.name}.json")
    if model.suffix.lower() != ".onnx" or not model.is_file() or not description.is_file():
        raise DownloadError("A Piper voice is two files side by side: NAME.onnx and NAME.onnx.json.")
    folder = downloads.shelf(SHELF) / model.stem
    with downloads.installing(folder) as scratch:
        for source, ending in (model, "onnx"), (description, "onnx.json"):
            shutil.copyfile(source, scratch / folder.name / f"{folder.name}.{ending}")
        with closing(Piper(scratch / folder.name)) as voice:
            voice.render("Ready.", 1)
    return folder
