"""The table as a screen shows it. Nothing here changes a game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.language.language import CONFIRMATION
from companion.language.reading import read
from companion.table import saves
from companion.table.match import Match
from companion.table.replies import HANDLERS
from companion.table.sitting import Sitting
from companion.table.touch import Piece, Section, Tap, Tray, plain
from companion.table.wording import capital

LOG_PAGE = 50
"""Steps."""


@dataclass(frozen=True)
class Glance:
    clock: str = "No game"
    title: str = ""
    rolls: Sequence[str] = ()
    answers: Sequence[Tap] = ()
    choices: Sequence[Tap] = ()
    """After "which one?"."""
    steps: Sequence[Tap] = ()
    trays: Sequence[Tray] = ()
    phrases: Sequence[str] = ()

    def piece(self, key: str) -> Piece | None:
        return next((piece for tray in self.trays for piece in tray.pieces if piece.key == key), None)


@dataclass(frozen=True)
class Entry:
    number: int
    clock: str
    heard: str | None
    reply: str
    rolls: Sequence[str]


@dataclass(frozen=True)
class Shelved:
    number: int
    summary: str
    played_at: datetime
    current: bool


def glance(sitting: Sitting) -> Glance:
    offer = sitting.offer
    answers = plain(*CONFIRMATION) if sitting.guess else plain(*offer.answers) if offer else []
    if (match := sitting.match) is None:
        return Glance(answers=answers, phrases=sitting.language.examples())
    game, state = match.game, match.now.state
    return Glance(
        game.board(state).title,
        capital(game.title),
        match.now.talk.rolls if sitting.last_reply.text.endswith(match.now.reply) else (),
        answers or (_allowed(sitting, game.touch.answers(state)) if match.question else []),
        plain(*sitting.last_attempt.choices) if sitting.last_attempt else (),
        _allowed(sitting, game.touch.steps(state)),
        [tray for tray in game.touch.trays(state) if tray.pieces],
        sitting.language.examples(),
    )


def offered(sitting: Sitting, sections: Iterable[Section]) -> list[Section]:
    """Without the taps that the rules forbid now, or the sections that are left empty."""
    pruned = (replace(section, taps=_allowed(sitting, section.taps)) for section in sections)
    return [section for section in pruned if section.taps or (section.sheet and section.sheet.rows)]


def set_up(sitting: Sitting) -> list[Section]:
    if (match := sitting.match) is None:
        return []
    saved = {kind: names for kind in match.game.forces if (names := sitting.store.forces(kind))}

    def each_saved(verb: str) -> Iterator[Section]:
        for kind, names in saved.items():
            taps = [Tap(capital(name), f"{verb} {kind} {rank}") for rank, name in enumerate(names, 1)]
            yield Section(f"{capital(verb)} a saved {kind}", taps)

    own = offered(sitting, match.game.touch.set_up(match.now.state))
    return [*each_saved("load"), *own, *each_saved("delete")]


def house_rules(sitting: Sitting) -> list[Section]:
    match = sitting.match
    return offered(sitting, match.game.touch.house_rules(match.now.state)) if match else []


def log(sitting: Sitting, before: int | None) -> list[Entry]:
    """The latest first."""
    if (match := sitting.match) is None:
        return []
    end = match.save.head + 1 if before is None else min(before, match.save.head + 1)
    return [_entry(match, number) for number in reversed(range(max(0, end - LOG_PAGE), end))]


def shelf(sitting: Sitting) -> list[Shelved]:
    current = sitting.match and sitting.match.save.id
    return [
        Shelved(save.id, capital(saves.describe(sitting, save)), save.played_at, save.id == current)
        for save in sitting.store.saves()
    ]


def is_one_command(sitting: Sitting, line: str) -> bool:
    readings = read(sitting.language, line)
    return bool(readings) and len(readings[0].commands) == 1 and readings[0].is_exact


def _entry(match: Match[Any], number: int) -> Entry:
    moment = match.at(number)
    return Entry(number, match.game.board(moment.state).title, moment.heard, moment.reply, moment.talk.rolls)


def _allowed(sitting: Sitting, taps: Iterable[Tap]) -> list[Tap]:
    match, language = sitting.playing(), sitting.language

    def is_legal(line: str) -> bool:
        said = (reading.commands for reading in read(language, line))
        return any(commands[0].intent in HANDLERS or match.allows(commands) for commands in said)

    return [tap for tap in taps if tap.blanks or is_legal(tap.line)]
