"""A game as a file that another installation can load."""

import codecs
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import IO, Any

import ijson
from pydantic import BaseModel, ValidationError

from companion.files import BadFile
from companion.formats.steps import moment_of
from companion.rules.errors import Illegal
from companion.storage.store import Save, Step, Store
from companion.table.game import Game

FORMAT = "companion game"
VERSION = 1
LARGEST = 200_000_000
CHUNK = 65_536


class _Step(BaseModel):
    heard: str | None
    reply: str
    state: dict[str, Any]
    talk: dict[str, Any]


class _Heading(BaseModel):
    format: str
    version: int
    game: str
    head: int


def dump(store: Store, save: Save) -> Iterator[str]:
    """One JSON object, a step at a time. Those that redo would bring back are included."""
    heading = _Heading(format=FORMAT, version=VERSION, game=save.kind, head=save.head)
    yield heading.model_dump_json().removesuffix("}") + ',"steps":['
    for number, step in enumerate(store.steps(save)):
        written = _Step(heard=step.heard, reply=step.reply, state=json.loads(step.state), talk=step.talk)
        yield "," * bool(number) + written.model_dump_json()
    yield "]}\n"


def load(store: Store, games: Mapping[str, Game[Any]], file: IO[bytes], name: str) -> Save:
    """As a new game, whole or not at all. It is read a step at a time, since a long game would fill a Pi."""
    try:
        heading = _heading(file, name)
        if heading.game not in games:
            raise BadFile(f"{name} is a kind of game that needs a newer companion.")
        return store.create(heading.game, _steps(file, games[heading.game], heading.head, name), heading.head)
    except ValidationError as error:
        raise BadFile(f"{name} is cut off or damaged: {error.errors()[0]['msg']}.") from error
    except UnicodeError as error:
        raise BadFile(f"{name} is not an exported game in UTF-8, or is cut off.") from error
    except (ijson.JSONError, RecursionError, ValueError) as error:
        raise BadFile(f"{name} is cut off or damaged: it is not whole JSON.") from error


def _heading(file: IO[bytes], name: str) -> _Heading:
    kind = None
    with suppress(ijson.JSONError):
        kind = next(_values(file, "format"), None)
    if kind != FORMAT:
        raise BadFile(f"{name} is not an exported game. Make one with `companion export --save FILE`.")
    version = next(_values(file, "version"), None)
    if isinstance(version, int) and version > VERSION:
        raise BadFile(f"{name} was exported by a newer companion. Upgrade to load it.")
    return _Heading.model_validate({key: next(_values(file, key), None) for key in _Heading.model_fields})


def _steps(file: IO[bytes], game: Game[Any], head: int, name: str) -> Iterator[Step]:
    number = -1
    for number, value in enumerate(_values(file, "steps.item")):
        given = _Step.model_validate_json(json.dumps(value, default=float))
        step = Step(given.heard, given.reply, json.dumps(given.state).encode(), given.talk)
        try:
            state = moment_of(game, step).state
            for show in game.view, game.board, game.question, game.recap, game.names, game.house_rules:
                show(state)
        except (ArithmeticError, AssertionError, Illegal, LookupError, TypeError, ValueError) as error:
            raise BadFile(f"{name} is damaged at step {number}.") from error
        yield step
    if not 0 <= head <= number:
        raise BadFile(f"{name} is damaged: steps are missing.")


def _values(file: IO[bytes], path: str) -> Iterator[Any]:
    """Fractions come as `Decimal`. Asked for floats, ijson would refuse a seed of more than 64 bits."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    text = codecs.iterdecode(iter(lambda: file.read(CHUNK), b""), encoding)
    values: Iterator[Any] = ijson.items(ijson.from_iter(map(str.encode, text)), path)
    return values
