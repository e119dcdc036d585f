"""The table as a screen shows it, and the way back from a tap to the button that was drawn."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.dialogue import deciding, forces, saves, taps
from companion.dialogue.conversation import Conversation
from companion.dialogue.questions import INSIST, Guess, Offer, Overrule, Which
from companion.language.command import MENTION
from companion.rules.clock import Side
from companion.storage.database import StorageError
from companion.storage.store import Save
from companion.table.game import Game, Result, Upload
from companion.table.house_rules import Book, DieTable, Switch
from companion.table.lines import Part
from companion.table.orders import Order
from companion.table.touch import Button, Buttons, Chart, Field, Piece, Section, Sheet, Tray
from companion.table.wording import capital, sentences

LOG_PAGE = 50
"""Steps."""

button = Buttons()

YES_OR_NO = button("Yes", "yes"), button("No", "no")
UNDO = button("Undo", "undo")
PLAY_AGAIN = button("Play again", "new_game")
ENDINGS = [
    button(label, "end_game", **slots).asking_first("End the game now?")
    for label, slots in {
        "End the game": {},
        "I won": {"winner": "player"},
        "I lost": {"winner": "enemy"},
    }.items()
]
KEEP_RULES = button("Keep them for new games", "keep_house_rules")
VOICE = {
    "Pace": [
        button(label, "adjust_voice", setting="pace", change=change, echo=f"{label}.")
        for label, change in (("Slower", -1), ("Faster", 1))
    ],
    "Volume": [
        button(label, "adjust_voice", setting="volume", change=change, echo=f"{label}.")
        for label, change in (("Quieter", -1), ("Louder", 1))
    ],
}


@dataclass(frozen=True)
class Card:
    """A piece, with its order for this phase."""

    piece: Piece
    order: Order | None
    mark: str
    """Stands for this order in this phase. A tick holds for as long as it does."""
    is_ticked: bool


@dataclass(frozen=True)
class LogEntry:
    """A step in the log."""

    number: int
    clock: str
    heard: str | None
    parts: Sequence[Part]
    rolls: Sequence[str]


@dataclass(frozen=True)
class Saved:
    """A game in the list of games."""

    number: int
    summary: str
    details: str
    """Its mission or army, and its result."""
    played_at: datetime
    resume: Button | None
    delete: Button


def code(button: Button) -> str:
    """What a form sends for a button: its label, its command, and the slots that the player fills."""
    command = button.command
    return json.dumps([button.label, command.intent, command.slots, [field.slot for field in button.fields]])


def find(now: Conversation, step: str, wanted: str) -> Button | None:
    """The button with this code, if the page that sent it was drawn at the present step."""
    buttons = Screen(now, pruned=False).buttons() if step == now.stamp else ()
    return next((button for button in buttons if code(button) == wanted), None)


class Screen:
    """Use it only while the table is held. If `pruned`, buttons that would do nothing are left out."""

    def __init__(self, now: Conversation, *, pruned: bool = True) -> None:
        self._now, self._pruned = now, pruned
        self._match = match = now.match
        self.title = capital(match.title) if match else "Companion"
        self.clock = match.game.board(match.moment.state).title if match else "No game"
        self.trays = (
            [tray for tray in match.game.touch.trays(match.moment.state) if tray.pieces] if match else []
        )

    def buttons(self) -> Iterator[Button]:
        """The buttons of every view, the likeliest first."""
        yield from (UNDO, *self.answers(), *self.choices(), *self.steps(), *self.controls())
        yield from (*self.decisions(), *self.scoring(), *self.endings(), PLAY_AGAIN)
        for tray in self.trays:
            yield from self.together(tray)
        if chart := self.chart():
            yield from (*(mark.button for mark in chart.marks), *chart.buttons)
        for key in self._now.listed:
            yield from self.starters(key)
        for buttons in self.voice().values():
            yield from buttons
        yield from _buttons_of([*self.set_up(), *self.house_rules()])
        for piece in (piece for tray in self.trays for piece in tray.pieces):
            yield from _buttons_of(self.sheet(piece))
        for save in self._now.store.saves():
            yield from filter(None, self._shelving(save.id))

    # The conversation.

    def question(self) -> str | None:
        match self._now.pending:
            case Which() if self.choices():
                return None  # It is the reply, and its choices come first.
            case Guess(text=text):
                return text
            case Offer(is_a_menu=True):
                return None
        return self._now.question

    def is_asking_yes_or_no(self) -> bool:
        """Of the table's own accord."""
        return isinstance(self._now.pending, Guess | Offer)

    def answers(self) -> Sequence[Button]:
        if self.is_asking_yes_or_no():
            return YES_OR_NO if self.question() else ()
        if not (self._match and self.question() and (ask := self._match.question)):
            return ()
        meant = (Button(label, command) for label, command in (("Yes", ask.yes), ("No", ask.no)) if command)
        return self._offered([*(ask.answers or [*meant] or YES_OR_NO), button("I don't know", "unsure")])

    def choices(self) -> Sequence[Button]:
        """The answers to "which one?", or to a refusal that the player may overrule."""
        match self._now.pending:
            case Overrule():
                return [button("Do it anyway", INSIST)]
            case Which(slot=slot, choices=choices) as which:
                buttons = (
                    button(capital(label), MENTION, **{slot: value}) for label, value in choices.items()
                )
                return [each for each in buttons if self._can_be_chosen(which, each)]
        return ()

    def _can_be_chosen(self, which: Which, choice: Button) -> bool:
        meant, *more = which.filled(choice.command).commands
        return bool(more) or taps.is_worth_offering(self._now, Button(choice.label, meant, is_query=True))

    def steps(self) -> Sequence[Button]:
        return self._offered(match.game.touch.steps(match.moment.state)) if (match := self._match) else ()

    def controls(self) -> Sequence[Button]:
        if (match := self._match) is None:
            return ()
        intents = [*["redo"] * bool(match.steps_undone), "repeat", "why", "help"]
        return self._offered(button.query(intent.capitalize(), intent) for intent in intents)

    def decisions(self) -> Sequence[Button]:
        odds = {"Yes or no": "even", "Likely": "likely", "Unlikely": "unlikely"}
        one_of = button("Pick one", deciding.DECIDE, Field.number("Or one of how many", "count"))
        return [*(button(label, deciding.DECIDE, odds=each) for label, each in odds.items()), one_of]

    def result(self) -> Result | None:
        return match.game.result(match.moment.state) if (match := self._match) else None

    def opponent(self) -> str:
        return capital(match.game.opponent(match.moment.state)) if (match := self._match) else ""

    def score(self) -> str | None:
        return match.game.score(match.moment.state) if (match := self._match) else None

    def scoring(self) -> Sequence[Button]:
        return self._offered(match.game.touch.scoring(match.moment.state)) if (match := self._match) else ()

    def endings(self) -> Sequence[Button]:
        return self._offered(ENDINGS) if (match := self._match) and not match.is_setting_up else ()

    def phrases(self) -> Sequence[str]:
        return self._now.language.examples()

    # The pieces.

    def chart(self) -> Chart | None:
        return match.game.touch.chart(match.moment.state) if (match := self._match) else None

    def piece(self, key: str) -> Piece | None:
        return next((piece for tray in self.trays for piece in tray.pieces if piece.key == key), None)

    def card(self, piece: Piece) -> Card:
        order = piece.order()
        mark = f"{zlib.crc32(repr([self._now.game_id, self.clock, order and order.text]).encode()):x}"
        return Card(piece, order, mark, piece.done or self._now.machine.ticks.get(piece.key) == mark)

    def tick(self, piece: Piece, is_done: bool) -> None:
        """Tick off a piece's order, or take the tick back. It is no step of the game."""
        others = [other for tray in self.trays for other in tray.pieces if other.key != piece.key]
        ticked = [card for card in map(self.card, others) if card.is_ticked] + [self.card(piece)] * is_done
        self._now.machine.ticks = {card.piece.key: card.mark for card in ticked}
        self._now.store.set_if_possible("ticks", self._now.machine.ticks)

    def sheet(self, piece: Piece) -> list[Section]:
        return self._sections(piece.actions(), piece.name)

    def together(self, tray: Tray) -> Sequence[Button]:
        return tray.together if tray.pieces[1:] else ()

    # The other views.

    def set_up(self) -> list[Section]:
        if (match := self._match) is None:
            return []
        sections, game = list(match.game.touch.set_up(match.moment.state)), match.game
        if game.imports and not any(section.uploads for section in sections):
            sections.insert(0, Section("Upload", uploads=True))
        for kind in set(game.forces) - {section.force for section in sections}:
            sections.append(Section(f"Saved {kind}", force=kind))
        return self._sections(self._with_the_library(s) if s.force else s for s in sections)

    def _with_the_library(self, section: Section) -> Section:
        force = self._now.being_corrected(self._now.playing().moment)
        kept = f"Corrections are saved with {force.name}." if force and force.kind == section.force else None
        return replace(
            section,
            taps=[*section.taps, *self._saved(section.force, section.side)],
            hint=sentences(section.hint, kept),
        )

    def _saved(self, kind: str, side: str) -> Iterator[Button]:
        now, about = self._now, button.about(kind=kind)
        warning = forces.warning_before_loading(now, kind)
        can_load = now.playing().is_setting_up
        for name in now.forces(kind) if can_load else ():
            if side:
                yield about(f"Mine is {name}", "load_force", side=side, **{kind: name})
            else:
                yield about(f"Load {name}", "load_force", **{kind: name}).asking_first(warning)
        if side:
            return
        for name in now.store.library.contents(kind):
            yield about(f"Delete {name}", "delete_force", **{kind: name})
        if forces.fielded(now, kind):
            yield about(f"Save the {kind}", "save_force", Field("Save it as", "name", optional=True))

    def uploads(self) -> list[Upload]:
        """This game's; with no game, those of all that import anything."""
        games = [self._match.game] if self._match else self._now.games.values()
        uploads = dict.fromkeys(game.upload for game in games if game.imports)
        return sorted(uploads, key=lambda upload: upload.suffix == "")

    def writable(self) -> list[Game[Any]]:
        """The games of which a player can write a variant."""
        return [game for game in self._now.games.values() if game.variant]

    def editable(self, kind: str) -> str:
        """The force on the table, if it is saved as text that a player can edit."""
        return forces.fielded(self._now, kind) or "" if kind and self.uploads()[0].is_text else ""

    def house_rules(self) -> list[Section]:
        if (match := self._match) is None:
            return []
        rules = match.game.rules(match.moment.state)
        books = [book for book in match.game.books if book.section in rules]
        sections = [
            *(section for book in books for section in _book(book, rules[book.section], self._now.games)),
            *match.game.touch.house_rules(match.moment.state),
        ]
        scope = "The house rules below are for this game only."
        return self._sections([*[Section("House rules", [KEEP_RULES], hint=scope)] * bool(books), *sections])

    def voice(self) -> dict[str, Sequence[Button]]:
        silent, brief = self._now.preferences.silent, self._now.preferences.brief
        return VOICE | {
            "Speaker": [button(f"Turn it {'on' if silent else 'off'}", "silence", silent=not silent)],
            "Orders": [button("Full orders" if brief else "Brief orders", "brief", brief=not brief)],
        }

    def starters(self, key: str) -> list[Button]:
        buttons, game = [button("New game", "new_game", game=key)], self._now.listed[key]
        if game.example:
            buttons.append(button("Example", "example", game=key))
        return [replace(each, subject=capital(game.title)) for each in buttons]

    def shelf(self) -> list[Saved]:
        return [
            Saved(
                save.id,
                capital(saves.describe(self._now, save)),
                self._details(save),
                save.played_at,
                *self._shelving(save.id),
            )
            for save in self._now.store.saves()
        ]

    def _details(self, save: Save) -> str:
        try:
            match = saves.open_match(self._now, save)
        except StorageError:
            return ""
        opponent, result = match.game.opponent(match.moment.state), match.game.result(match.moment.state)
        is_news = opponent and opponent.casefold() != match.title.casefold()
        return sentences(f"{capital(opponent)}." if is_news else None, result.text if result else None)

    def record(self) -> list[tuple[str, str, int, int, int]]:
        """For each game and each mission or army: its wins, draws and losses."""
        found = saves.record(self._now).items()
        return [
            (capital(game), capital(foe), n[Side.PLAYER], n[None], n[Side.ENEMY]) for (game, foe), n in found
        ]

    def _shelving(self, number: int) -> tuple[Button | None, Button]:
        resume, delete = (
            replace(button(verb.capitalize(), f"{verb}_game", number=number), subject=f"Game {number}")
            for verb in ("resume", "delete")
        )
        return None if number == self._now.game_id else resume, delete

    def seen(self) -> Sequence[str]:
        return self._match.save.seen if self._match else ()

    def log(self, before: int | None) -> Iterator[LogEntry]:
        """The latest first."""
        if (match := self._match) is None:
            return
        end = match.save.head + 1 if before is None else min(before, match.save.head + 1)
        for number in reversed(range(max(0, end - LOG_PAGE), end)):
            moment = match.at(number)
            yield LogEntry(
                number, match.game.board(moment.state).title, moment.heard, moment.parts, moment.talk.rolls
            )

    def _sections(self, sections: Iterable[Section], subject: str = "") -> list[Section]:
        """These sections with only the buttons worth offering. One that is then empty is left out."""
        found = []
        for section in sections:
            rows = section.sheet.rows if section.sheet else {}
            sheet = (
                Sheet({name: self._offered(cells, name) for name, cells in rows.items()}) if rows else None
            )
            found.append(replace(section, taps=self._offered(section.taps, subject), sheet=sheet))
        return [
            section
            for section in found
            if section.taps
            or section.sheet
            or section.uploads
            or section.done
            or (section.begins and section.hint)
        ]

    def _offered(self, each: Iterable[Button], subject: str = "") -> list[Button]:
        buttons = (replace(button, subject=button.subject or subject) for button in each)
        return [button for button in buttons if not self._pruned or taps.is_worth_offering(self._now, button)]


def _buttons_of(sections: Iterable[Section]) -> Iterator[Button]:
    for section in sections:
        for row in section.taps, *(section.sheet.rows.values() if section.sheet else ()):
            yield from row


def _book(book: Book[Any], rules: Any, games: Mapping[str, Game[Any]]) -> Iterator[Section]:
    """A game's house rules as settings, from the same description that the file is read by."""
    own, title = (
        Buttons(book.section),
        capital(games[book.section].title if book.section in games else book.section),
    )
    switches = []
    for switch in (entry for entry in book.entries if isinstance(entry, Switch)):
        says = {value: capital(text) for value, text in switch.says.items()}
        label = switch.label or capital(switch.key.replace("_", " "))
        switches.append(
            own.setting(
                "house_rule", Field.choice(label, "value", says, getattr(rules, switch.key)), rule=switch.key
            )
        )
    yield Section(title, switches)
    for table in (entry for entry in book.entries if isinstance(entry, DieTable)):
        rows = value if isinstance(value := getattr(rules, table.key), Mapping) else {"": value}
        cells = {
            capital(name or "the die"): [
                own.setting(
                    "die_table",
                    Field.choice(str(face), "result", list(table.results), result),
                    table=table.key,
                    face=face,
                    row=name,
                )
                for face, result in enumerate(table.spelt(row), 1)
            ]
            for name, row in rows.items()
        }
        yield Section(f"{title}: {table.key}", sheet=Sheet(cells))
