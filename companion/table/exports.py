"""A game outside the database: as a report to read, and as a file that another installation can load."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from companion import files
from companion.files import BadFile
from companion.rules.errors import Illegal
from companion.storage.store import Save, Step, Store
from companion.table.game import Game, Panel
from companion.table.match import Match, moment_of
from companion.table.wording import capital, printable

FORMAT = "companion game"
VERSION = 1
LARGEST = 200_000_000


class _Step(BaseModel):
    heard: str | None
    reply: str
    state: dict[str, Any]
    talk: dict[str, Any]


class _File(BaseModel):
    format: str
    version: int
    game: str
    head: int
    steps: list[_Step]


def report(match: Match[Any]) -> str:
    return "\n".join(_report(match)) + "\n"


def _report(match: Match[Any]) -> Iterator[str]:
    game, heading = match.game, ""
    yield f"# {capital(game.title)}: battle report\n\nLast played on {match.save.played_at:%Y-%m-%d}."
    if house_rules := game.house_rules(match.now.state):
        yield f"\nHouse rules: {_literal('; '.join(house_rules))}."
    for moment in match.history()[1:]:
        shown = game.view(moment.state)
        turn = "Setting up" if shown["phase"] == "setup" else f"Turn {shown['turn']}"
        if turn != heading:
            yield f"\n## {(heading := turn)}\n"
        yield f"- **{_literal(moment.heard or '')}**"
        yield from (f"  - Roll. {_literal(roll)}" for roll in moment.talk.rolls)
        yield f"  - {_literal(moment.reply)}" if moment.reply else "  - Noted."
    board = game.board(match.now.state)
    yield f"\n## As it stands\n\n{board.title}."
    yield from (_table(panel) for panel in board.panels if panel.rows)


def _table(panel: Panel) -> str:
    rows = [
        map(_literal, panel.columns),
        ["---"] * len(panel.columns),
        *(map(_literal, row) for row in panel.rows),
    ]
    return "".join(f"\n| {' | '.join(row)} |" for row in rows)


def _literal(text: str) -> str:
    """The player's words stay words, and never become markup."""
    return re.sub(r"[\\`*_\[\]<>|#~&!]|^[-+]|(?<=^\d)[.)]|:(?=//)", r"\\\g<0>", printable(text))


def dump(store: Store, save: Save) -> str:
    """Every step, those that redo would bring back included."""
    steps = [
        _Step(heard=s.heard, reply=s.reply, state=json.loads(s.state), talk=s.talk) for s in store.steps(save)
    ]
    return (
        _File(format=FORMAT, version=VERSION, game=save.kind, head=save.head, steps=steps).model_dump_json()
        + "\n"
    )


def load(store: Store, games: Mapping[str, Game[Any]], content: bytes, name: str) -> Save:
    """As a new game, whole or not at all."""
    file = _parse(files.decode(content, name), name)
    if file.game not in games:
        raise BadFile(f"{name} is a kind of game that needs a newer companion.")
    game = games[file.game]
    steps = [Step(s.heard, s.reply, json.dumps(s.state).encode(), s.talk) for s in file.steps]
    if not 0 <= file.head < len(steps):
        raise BadFile(f"{name} is damaged: steps are missing.")
    for number, step in enumerate(steps):
        try:
            state = moment_of(game, step).state
            for show in game.view, game.board, game.question, game.recap, game.names, game.house_rules:
                show(state)
        except (ArithmeticError, AssertionError, Illegal, LookupError, TypeError, ValueError) as error:
            raise BadFile(f"{name} is damaged at step {number}.") from error
    return store.create(file.game, steps, file.head)


def _parse(text: str, name: str) -> _File:
    if FORMAT not in text:
        raise BadFile(f"{name} is not an exported game. Make one with `companion export --save FILE`.")
    if (version := re.search(r'"version":\s*(\d{1,9})', text)) and int(version[1]) > VERSION:
        raise BadFile(f"{name} was exported by a newer companion. Upgrade to load it.")
    try:
        return _File.model_validate_json(text)
    except ValidationError as error:
        raise BadFile(f"{name} is cut off or damaged: {error.errors()[0]['msg']}.") from error
