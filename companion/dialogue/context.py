"""What the conversation holds in mind between one line and the next."""

import copy
import secrets
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from companion.dialogue.corrections import Attempt
from companion.dialogue.exchange import Reply
from companion.dialogue.machine import Machine
from companion.dialogue.match import Match
from companion.formats import house_file
from companion.language import sentences
from companion.language.command import MENTION, Names
from companion.language.language import Language
from companion.language.reading import Reading
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.storage.store import Store
from companion.table.game import COMMON_SENTENCES, Ask, Game
from companion.table.lines import Part


@dataclass(frozen=True)
class Offer:
    """A yes-or-no question of the table's own."""

    text: str
    accept: Callable[[], Reply]
    declined: str
    is_a_menu: bool = False
    """It lists the games, and the page has a card for each in place of yes and no."""


@dataclass(frozen=True)
class Guess:
    """What the player may have said. A "yes" plays it, and anything else drops it."""

    wording: str
    readings: Sequence[Reading]
    last_attempt: Attempt | None
    """As it was when the line came, since the guess may be a correction."""
    in_place_of: "Context | None" = None
    """How things stood before the first part of this sentence was acted on."""


@dataclass(frozen=True)
class Delivery:
    """How replies are spoken, in steps from the usual."""

    pace: int = 0
    volume: int = 0


@dataclass
class Context:
    store: Store
    games: Mapping[str, Game[Any]]
    seed: int | None = None
    rules_file: Path | None = None
    match: Match[Any] | None = None
    offer: Offer | None = None
    guess: Guess | None = None
    last_attempt: Attempt | None = None
    take_back: Callable[[], Reply] | None = None
    """That of the last reply."""
    turned_down: tuple[object, ...] = ()
    """The outcomes of the last guesses that were refused, and of the last steps that were undone."""
    last_reply: Reply = field(default_factory=lambda: Reply(""))
    delivery: Delivery = field(default_factory=Delivery)
    loose_dice: Dice = field(init=False)
    """For "roll two dice", which is no part of any game."""
    machine: Machine = field(default_factory=Machine)
    was_noted: bool = False
    """The last line was only noted."""
    asleep: bool = False
    silent: bool = False
    """Replies are not spoken."""
    brief: bool = False
    """Orders give only each piece and its action."""
    ticks: dict[str, str] = field(default_factory=dict)
    """The orders that the player has ticked off on the page, by piece."""
    paused: tuple[Part, ...] = ()
    """What was left to say when the player said "wait"."""
    last_was_aside: bool = False
    leaving: bool = False

    def __post_init__(self) -> None:
        self.loose_dice = Dice(~self.new_dice().seed)

    def recall_settings(self) -> None:
        """Read back the settings that the player gave by word or on the page."""
        kept = self.store.settings()
        with suppress(TypeError, ValueError):  # A damaged one must not keep the player from the games.
            self.silent, self.brief = kept.get("silent", False), kept.get("brief", False)
            self.ticks = dict(kept.get("ticks", {}))
            self.machine.devices.recall(kept)
            self.delivery = Delivery(**kept.get("delivery", {}))

    def keep(self, setting: str, value: Any) -> None:
        """Store a setting if that is possible. It must take effect even when the card is full."""
        self.store.set_if_possible(setting, value)

    def new_dice(self) -> Dice:
        return Dice(secrets.randbits(48) if self.seed is None else self.seed)

    def playing(self) -> Match[Any]:
        if self.match is None:
            raise Illegal(f"No game is under way. Say: {self.how_to_start}.")
        return self.match

    def forces(self, kind: str) -> dict[str, str]:
        """Those of a kind that can be loaded, by name: the game's own, and then the saved ones."""
        return {**self.playing().game.shipped(kind), **self.store.library.contents(kind)}

    def turn_down(self, outcome: object) -> None:
        self.turned_down = (*self.turned_down[-1:], outcome)

    def snapshot(self) -> Self:
        """A copy of how things stand, to preview against or to `rewind` to."""
        then = copy.copy(self)
        then.match = copy.copy(self.match)
        return then

    def become(self, then: "Context") -> None:
        """Be again as a snapshot is, when nothing since has been saved."""
        vars(self).update(vars(then))

    def rewind(self, then: "Context") -> None:
        """Take back what has happened in this game since a snapshot."""
        if self.match and then.head != self.head:
            self.match.go_to(then.head)
        self.offer, self.last_attempt = then.offer, then.last_attempt

    @property
    def game_id(self) -> int:
        return self.match.save.id if self.match else 0

    @property
    def head(self) -> int:
        """The number of the game's latest step."""
        return self.match.save.head if self.match else 0

    @property
    def house_rules(self) -> dict[str, Any]:
        """The house rules that a new game starts with, by section."""
        return house_file.read(self.rules_file, house_file.books_of(self.games))

    @property
    def moment(self) -> str:
        """Names the game, its step, and whatever the conversation is waiting for. A tap must match it."""
        save, last = self.match and self.match.save, self.last_attempt
        gap = (last.gap, last.commands) if last and (last.gap or last.is_irregular) else None
        awaited = zlib.crc32(
            repr([self.guess and self.guess.wording, self.offer and self.offer.text, gap]).encode()
        )
        return f"{save.id}.{save.revision}.{awaited}" if save else f"0.0.{awaited}"

    @property
    def how_to_start(self) -> str:
        return ", or ".join(f"play {game.title}" for game in self.games.values())

    @property
    def question(self) -> Ask | None:
        if self.offer:
            return Ask("offer", self.offer.text)
        return self.match.question if self.match else None

    @property
    def language(self) -> Language:
        names = game_names(self.games)
        asked = self.question.topic if self.question else None
        if self.match is None:
            return Language(sentences.load(COMMON_SENTENCES), asked, names, guessing=bool(self.guess))
        game, last = self.match.game, self.last_attempt
        saved = {kind: {name: name for name in self.forces(kind)} for kind in game.forces}
        names = {**names, **saved, **game.names(self.match.now.state)}
        awaited = MENTION if last and (last.gap or last.regretted) else None
        known = sentences.load(COMMON_SENTENCES, *game.sentences)
        likely = tuple(game.suggestions(self.match.now.state)) if self.match.is_setting_up else ()
        return Language(known, asked, names, awaited, bool(self.guess), likely)


def game_names(games: Mapping[str, Game[Any]]) -> Names:
    return {"game": {called: game.name for game in games.values() for called in game.called}}
