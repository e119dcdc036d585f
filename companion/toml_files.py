"""TOML as players write it, with mistakes put in their terms."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz

from companion import files
from companion.errors import Explained
from companion.files import BadFile

LARGEST = 100_000

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")


@contextmanager
def reading(path: Path) -> Iterator[dict[str, Any]]:
    """What the file holds. An `Explained` that is raised meanwhile gets the file's name."""
    text = files.decode(files.read(path, LARGEST), path).translate(_STRAIGHT_QUOTES)
    try:
        yield tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path} is not valid TOML: {error}.{_line_at_fault(text, error)}") from error
    except (Explained, RecursionError, ValueError) as error:
        raise BadFile(f"{path}: {error}") from error


def nearest(given: str, valid: Iterable[Any], where: str, problem: str) -> str:
    """The valid word that was given, whatever its case and spacing."""
    names = [str(name) for name in valid]
    plain = re.sub(r"[\s-]+", "_", given.strip().casefold().replace("&", "and"))
    if plain in names:
        return plain
    closest = max(names, key=lambda name: fuzz.WRatio(plain[:100], name))
    raise Explained(f"{where[:100]} {problem}. Did you mean {closest}?")


def boolean(value: object, where: str) -> bool:
    return _BOOLEANS[nearest(str(value), _BOOLEANS, where, f"takes true or false, not {str(value)[:40]!r}")]


def _line_at_fault(text: str, error: Exception) -> str:
    found = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(found[1]) - 1 if found else -1].strip()[:100]
    return f" The line is: {line!r}. Words need quotes, and true and false are in lower case." if line else ""
