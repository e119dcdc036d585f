"""All that is held in mind between one line and the next, as one value."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from companion.dialogue.exchange import Reply, Status
from companion.dialogue.machine import Machine
from companion.dialogue.match import Match
from companion.dialogue.preferences import Preferences
from companion.formats import house_file
from companion.formats.steps import Moment
from companion.language import sentences
from companion.language.command import MENTION, Command, Names
from companion.language.language import CONFIRMATION, Language
from companion.language.words import of_name
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.storage.library import Force
from companion.storage.store import Store
from companion.table.game import COMMON_SENTENCES, Ask, Focus, Game
from companion.table.lines import Part

MOST_OFFERED = 8
"""Games that are read out."""


@dataclass(frozen=True)
class Request:
    """The commands of one line or tap."""

    heard: str
    """What stands for it in the log."""
    commands: tuple[Command, ...]
    otherwise: tuple["Request", ...] = ()
    """Other readings that are as literal. The first that the rules allow is the one that was meant."""
    whether: str | None = None
    """If it only asks whether its commands are so: the words that would report them."""
    instead: bool = False
    """It takes the place of the last step."""
    unread: tuple[str, ...] = ()
    """The clauses of its line that were not understood."""

    @property
    def intents(self) -> list[str]:
        return [command.intent for command in self.commands]

    def saying(self, *commands: Command) -> Self:
        return replace(self, commands=commands, otherwise=())


class Next(NamedTuple):
    """What a request comes to."""

    conversation: "Conversation"
    reply: Reply
    chore: "Action | None" = None
    """What is left to do that writes to the store or works a device. A preview never does it."""
    footnote: str | None = None
    """It follows the reply, also one that the chore gives."""


class Onward(NamedTuple):
    """What an answer leaves to be done, and from where."""

    conversation: "Conversation"
    request: Request


Action = Callable[["Conversation"], Next]
Handler = Callable[["Conversation", Command], Next]


@dataclass(frozen=True)
class Pending(ABC):
    """A question that has been put. It knows its answers."""

    text: str

    outlasts_a_query: ClassVar[bool] = False
    wants_a_name: ClassVar[bool] = False
    is_a_guess: ClassVar[bool] = False

    @property
    def topic(self) -> str | None:
        """What the sentence files call it, if some sentences are only for answering it."""
        return None

    def names(self, forces: Names) -> Names:
        """Those that can be said only as its answers, given the saved forces of each kind."""
        return {}

    @abstractmethod
    def take(self, now: "Conversation", request: Request) -> Next | Onward | None:
        """None if the request is no answer to it."""

    def after_a_failure(self, now: "Conversation", failure: Next) -> Next:
        """If what its answer led on to was refused, or was not whole."""
        return failure


@dataclass(frozen=True)
class Asked(Pending):
    """The game's own. It comes from the game's state, so it is saved, and undo brings it back."""

    ask: Ask
    outlasts_a_query = True

    @property
    def topic(self) -> str:
        return self.ask.topic

    def take(self, now: "Conversation", request: Request) -> Onward | None:
        """The game takes its answers as any command, but "no, fifteen inches" gives one answer twice."""
        (first, *rest), allows = request.commands, now.playing().allows
        is_said_twice = first.intent in CONFIRMATION and rest and rest[0].source != "table"
        if is_said_twice and not allows(request.commands) and allows(rest):
            return Onward(now, request.saying(*rest))
        return None


class Attempt(NamedTuple):
    """The last line that reached the game, which a correction would mend."""

    commands: tuple[Command, ...]
    made_step: bool = False


@dataclass(frozen=True, eq=False)
class Conversation:
    store: Store
    games: Mapping[str, Game[Any]]
    seed: int | None = None
    rules_file: Path | None = None
    machine: Machine = field(default_factory=Machine)

    match: Match[Any] | None = None
    pending: Pending | None = None
    """A question of the table's own. While one is open it comes before the game's."""
    preferences: Preferences = field(default_factory=Preferences)
    loose_dice: Dice = field(default_factory=lambda: Dice(0))
    """For "roll two dice", which is no part of any game."""
    asleep: bool = False
    leaving: bool = False

    last: Attempt | None = None
    undoings: tuple[Action, ...] = ()
    """What "undo" does to each thing that the player has done since the game's last step, in order."""
    may_regret: bool = False
    """The last of those is of the very last line, so that "no wait" is enough."""
    turned_down: tuple[object, ...] = ()
    """The outcomes of the last guesses that were refused, and of the last steps that were undone."""

    subject: str | None = None
    """The pieces that the last line named, if it did not reach the game. "It" is then them."""
    has_asked_about_it: bool = False
    among: Focus = ()
    """The last few pieces that were spoken of together, for "both" and "the other one"."""
    lately: tuple[str, ...] = ()
    """What either side said last, the latest first."""

    last_reply: Reply = field(default_factory=lambda: Reply(""))
    """Asides apart."""
    paused: tuple[Part, ...] = ()
    """What was left to say when the player said "wait"."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def afresh(self) -> Self:
        """Without what it has cached of the library, which another companion may have changed."""
        return replace(self)

    def says(self, text: str, *, asks_again: bool = False) -> Next:
        """An aside."""
        return Next(self, Reply(text, asks_again=asks_again, aside=True))

    def is_puzzled(self, text: str) -> Next:
        return Next(self, Reply(text, status=Status.UNCLEAR, aside=True))

    def refuses(self, reason: Exception) -> Next:
        return Next(self, Reply(str(reason), status=Status.REFUSED, aside=True))

    def undone_by(self, undoing: Action) -> Self:
        return (
            self if self.undoings[-1:] == (undoing,) else self.but(undoings=(*self.undoings[-20:], undoing))
        )

    def turning_down(self, outcome: object) -> Self:
        return self.but(turned_down=(*self.turned_down[-1:], outcome))

    def back_at(self, earlier: Self) -> Self:
        """As it was earlier in the same game, with any steps since then taken back."""
        if not (self.match and earlier.match):
            return earlier
        is_there = (self.match.save, self.head) == (earlier.match.save, earlier.head)
        return earlier.but(match=self.match if is_there else self.match.gone_to(earlier.match.head))

    @cached_property
    def veiled(self) -> Self:
        return self.but(match=self.match and self.match.veiled)

    def playing(self) -> Match[Any]:
        if self.match is None:
            raise Illegal(f"No game is under way. Say: {self.how_to_start}.")
        return self.match

    def forces(self, kind: str) -> dict[str, str]:
        """Those of a kind that can be loaded, by name: the game's own, and then the saved ones."""
        return {**self.playing().game.shipped(kind), **self.store.library.contents(kind)}

    def being_corrected(self, moment: Moment[Any]) -> Force | None:
        """The saved force that takes the player's corrections at that step: the one last loaded or saved."""
        fielded = self.playing().game.corrected(moment.state)
        return self.store.library.find(moment.talk.fielded.get(fielded.kind, "")) if fielded else None

    @property
    def game_id(self) -> int:
        return self.match.save.id if self.match else 0

    @property
    def head(self) -> int:
        """The number of the game's latest step."""
        return self.match.head if self.match else 0

    @property
    def opponents_turn(self) -> tuple[int, int] | None:
        """The game and the turn, while the opponent is playing."""
        view = self.match.view if self.match else {}
        is_playing = view.get("side") == "enemy" or view.get("phase") == "genestealer"
        return (self.game_id, view["turn"]) if is_playing else None

    @property
    def house_rules(self) -> dict[str, Any]:
        """The house rules that a new game starts with, by section."""
        return house_file.read(self.rules_file, house_file.books_of(self.games))

    @property
    def stamp(self) -> str:
        """Names the game, its step, and whatever the conversation is waiting for. A tap must match it."""
        awaited = zlib.crc32(repr(self.pending and (self.pending.text, self.last)).encode())
        return f"{self.game_id}.{self.match.save.revision if self.match else 0}.{awaited}"

    @property
    def how_to_start(self) -> str:
        return ", or ".join(f"play {game.title}" for game in [*self.listed.values()][:MOST_OFFERED])

    @cached_property
    def listed(self) -> dict[str, Game[Any]]:
        """The games that can be started, by key. One with variants is there once for each of its forces."""
        found = {name: game for name, game in self.games.items() if not game.variant}
        for game in (game for game in self.games.values() if game.variant):
            [kind] = game.forces
            for name, content in {**game.shipped(kind), **self.store.library.contents(kind)}.items():
                found[f"{game.name}: {name}"] = game.variant(name, content) if game.variant else game
        return found

    def game_of(self, key: str) -> Game[Any]:
        if game := self.games.get(key) or self.listed.get(key):
            return game
        raise Illegal("That game is no longer there.")

    @cached_property
    def standing(self) -> Pending | None:
        """The question that stays open until it is answered: an offer, or else the game's."""
        if self.pending and self.pending.outlasts_a_query:
            return self.pending
        return Asked(ask.text, ask) if self.match and (ask := self.match.question) else None

    @property
    def last_put(self) -> Pending | None:
        """The question that a short answer goes to."""
        return self.pending or self.standing

    @property
    def question(self) -> str | None:
        return self.standing.text if self.standing else None

    @cached_property
    def language(self) -> Language:
        names, match, pending = game_names({**self.games, **self.listed}), self.match, self.pending
        language = Language(
            sentences.load(COMMON_SENTENCES, *(match.game.sentences if match else ())),
            self.standing.topic if self.standing else None,
            names,
            MENTION if pending and pending.wants_a_name else None,
            guessing=bool(pending and pending.is_a_guess),
            lately=self.lately,
        )
        if match is None:
            return language
        game, state = match.game, match.moment.state
        saved = {kind: {name: name for name in self.forces(kind)} for kind in game.forces}
        return replace(
            language,
            names={**names, **saved, **game.names(state), **(pending.names(saved) if pending else {})},
            likely=tuple(game.suggestions(state)) if match.is_setting_up else (),
            own_examples=game.examples(state),
            cues=tuple(str(match.view.get(key)) for key in ("phase", "side")),
        )


def game_names(games: Mapping[str, Game[Any]]) -> Names:
    """Of two that are called the same, the earlier wins."""
    by_words = {
        of_name(called): (called, key) for key, game in [*games.items()][::-1] for called in game.called
    }
    return {"game": dict(by_words.values())}
