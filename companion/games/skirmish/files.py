"""Opponent files as the library keeps them: their own text, under the name that they give."""

from functools import cache
from pathlib import Path

from companion import files
from companion.engine import reading
from companion.files import BadFile
from companion.games.skirmish import preview
from companion.table.game import Imported
from companion.yaml_files import Mistake

KIND = "opponent"
LARGEST = 4 * reading.LARGEST
"""Bytes."""

FOLDER = Path(__file__).with_name("opponents")


@cache
def shipped() -> dict[str, str]:
    texts = (file.read_text("utf-8") for file in sorted(FOLDER.glob("*.yaml")))
    return {reading.parse(text).name: text for text in texts}


def read(path: Path) -> Imported:
    return imported(files.read(path, LARGEST), str(path))


def imported(content: bytes, name: str, *_: object) -> Imported:
    if len(content) > LARGEST:
        raise BadFile(f"{name} is over the limit of {files.size(LARGEST)}.")
    text = files.decode(content, name).rstrip("\n") + "\n"
    try:
        opponent = reading.parse(text)
    except Mistake as mistake:
        raise BadFile(f"{name}, {mistake}") from mistake
    return Imported(KIND, opponent.name, text, preview.notes(opponent, text), panels=preview.panels(opponent))
