"""TOML as players write it, checked by pydantic, with mistakes put in their terms."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, TypeAdapter, ValidateAs, ValidationError, WrapValidator
from rapidfuzz import fuzz

from companion import files
from companion.errors import Explained
from companion.files import BadFile

LARGEST = 100_000
MOST_PARTS = 64

_DEEP_KEY = re.compile(
    rf"""(?<![\w-])(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MOST_PARTS}}}"""
)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")


def straightened(text: str) -> str:
    """Without the curly quotes and hard spaces that a word processor puts in."""
    return text.translate(_STRAIGHT_QUOTES)


def text_of(path: Path) -> str:
    return straightened(files.decode(files.read(path, LARGEST), path))


def reading(path: Path) -> AbstractContextManager[dict[str, Any]]:
    return parsing(text_of(path), path)


@contextmanager
def parsing(text: str, name: object) -> Iterator[dict[str, Any]]:
    """What a file holds. An `Explained` that is raised meanwhile gets the file's name."""
    if _DEEP_KEY.search(text):  # The parser's memory grows with the square of its length.
        raise BadFile(f"{name} has a key of over {MOST_PARTS} parts, with dots between them.")
    try:
        yield tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{name} is not valid TOML: {error}.{_line_at_fault(text, error)}") from error
    except (Explained, RecursionError, ValueError) as error:
        raise BadFile(f"{name}: {error}") from error


def checked(kind: Any, given: object, where: str = "") -> Any:
    """As that kind of value. Raises `Explained` for the first mistake."""
    try:
        return TypeAdapter(kind).validate_python(given)
    except ValidationError as error:
        mistake = error.errors()[0]
        place = ".".join(part for part in (where, *mistake["loc"]) if part and isinstance(part, str))
        raise Explained(f"{place[:100]}{mistake['ctx']['error']}") from error


def validated_as(kind: Any, *checks: object) -> ValidateAs:
    """Several checks as one annotation."""
    return ValidateAs(Annotated[(kind, *checks)], lambda value: value)


def refusing(problem: Callable[[Any], str]) -> WrapValidator:
    """Words the failure of the checks before it. `problem` is given the value, and follows its key."""

    def explain(value: object, validate: Callable[[object], object]) -> object:
        try:
            return validate(value)
        except ValidationError as error:
            raise ValueError(f" {problem(value)}") from error

    return WrapValidator(explain)


def takes(what: str, value: object) -> str:
    return f"takes {what}, not {str(value)[:40]!r}"


def one_of(choices: Sequence[str], problem: Callable[[Any], str]) -> ValidateAs:
    """Checks for one of these words, whatever its case and spacing."""

    def with_a_hint(value: object) -> str:
        closest = max(choices, key=lambda choice: fuzz.WRatio(_plain(value)[:100], choice))
        return f"{problem(value)}. Did you mean {closest}?"

    spelt = {_plain(choice): choice for choice in choices}
    as_spelt = BeforeValidator(lambda value: spelt.get(_plain(value)))
    return validated_as(Literal[tuple(choices)], as_spelt, refusing(with_a_hint))


def nearest(given: str, valid: Iterable[str], where: str, problem: str) -> str:
    """The valid key that was given."""
    return str(checked(Annotated[str, one_of(list(valid), lambda _: problem)], given, where))


def as_written(key: str, written: Iterable[str]) -> str:
    """The player's own spelling of a key, if they have one."""
    return next((own for own in written if _plain(own) == key), key)


def _plain(word: object) -> str:
    return re.sub(r"[\s-]+", "_", str(word).strip().casefold().replace("&", "and"))


BOOLEAN = validated_as(
    str, one_of(list(_BOOLEANS), lambda value: takes("true or false", value)), AfterValidator(_BOOLEANS.get)
)


def _line_at_fault(text: str, error: Exception) -> str:
    found = re.search(r"at line (\d+)", str(error))
    if text.count('"""') % 2:
        opened = text.rpartition('"""')[0].count("\n") + 1
        return f' The """ on line {opened} is never closed.'
    line = text.split("\n")[int(found[1]) - 1 if found else -1].strip()[:100]
    return f" The line is: {line!r}. Words need quotes, and true and false are in lower case." if line else ""
