"""One saved game, at one of its steps. Playing a line or stepping back gives another."""

import zlib
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Generic, Self

from pydantic import ValidationError

from companion.formats import report
from companion.formats.steps import Moment, Talk, moment_of, step_of
from companion.language.command import Command
from companion.rules.dice import Dice
from companion.rules.errors import Ambiguous, Illegal
from companion.storage.database import StorageError
from companion.storage.store import Save, Store
from companion.table.game import Ask, Focus, Game, Outcome, State, loses_a_piece
from companion.table.lines import Wording, in_full, text_of
from companion.table.wording import capital


@dataclass(frozen=True, eq=False)
class Match(Generic[State]):
    """Only `begin`, `written` and `made_current` write. Until then, `save` is as the disk has it."""

    store: Store
    game: Game[State]
    save: Save
    head: int
    moment: Moment[State]
    is_new: bool = False
    """The present step is yet to be written."""
    is_veiled: bool = False
    """Its states have no secrets, so it serves only for a preview."""

    @classmethod
    def of(cls, store: Store, game: Game[State], save: Save) -> Self:
        return cls(store, game, save, save.head, _stored(store, game, save, save.head))

    @classmethod
    def begin(cls, store: Store, game: Game[State], dice: Dice, house_rules: Mapping[str, Any]) -> Self:
        opening = game.start(dice, house_rules)
        in_force = game.house_rules(opening.state)
        reply = in_full([*opening.lines, "House rules are on." if in_force else ""])
        moment = Moment(None, reply, opening.state, Talk(in_full=reply))
        return cls.of(store, game, store.create(game.name, [step_of(game, moment)], head=0))

    def written(self) -> Self:
        """With its new step, or its new head, on the disk."""
        if self.is_new:
            save = self.store.append(
                self._back_to(self.head - 1), step_of(self.game, self.moment), self.head - 1
            )
            return replace(self, save=save, is_new=False)
        return self if self.head == self.save.head else self.made_current()

    def made_current(self) -> Self:
        """As the game that the next start resumes."""
        return replace(self, save=self.store.move_head(self._back_to(self.head), self.head))

    # Going on, and going back.

    def played(
        self, heard: str, commands: Sequence[Command], *, instead: bool = False, brief: bool = False
    ) -> tuple[Self, Moment[State]]:
        """A line comes after the last step, or `instead` of it. A query makes no step."""
        before = self.at(self.head - 1) if instead else self.moment
        outcome = self._outcome(before, commands)
        if instead and outcome.state == self.moment.state:
            raise Illegal("That correction changes nothing. Say undo, then the whole thing again.")
        wording = Wording(before.talk.told, brief=brief)
        parts = wording.parts(outcome.lines)
        talk = Talk(
            tuple(commands),
            outcome.focus,
            wording.told,
            in_full(outcome.lines),
            outcome.rolls,
            parts if any(part.who for part in parts) else (),
            outcome.disclosed,
            _fielded(before.talk, commands),
        )
        moment = Moment(heard, text_of(parts), outcome.state, talk)
        if outcome.state != self.moment.state or talk.fielded != self.moment.talk.fielded:
            return replace(self, head=self.head + 1 - instead, moment=moment, is_new=True), moment
        return self.remembering(focus=outcome.focus, told=talk.told), moment

    def noting(
        self, heard: str, command: Command, reply: str, *rolls: str, state: State | None = None
    ) -> Self:
        """With a step that the rules have no part in."""
        last = self.moment.talk
        talk = Talk((command,), last.focus, last.told, reply, rolls, fielded=_fielded(last, [command]))
        moment = Moment(heard, reply, state or self.moment.state, talk)
        return replace(self, head=self.head + 1, moment=moment, is_new=True)

    def remembering(self, **talk: Any) -> Self:
        """With another focus, or another account of what has been told."""
        return replace(self, moment=replace(self.moment, talk=replace(self.moment.talk, **talk)))

    def gone_to(self, head: int) -> Self:
        return replace(self, head=head, moment=self.at(head))

    @property
    def steps_undone(self) -> int:
        return self.store.last_step(self.save) - self.head

    # Looking.

    @property
    def title(self) -> str:
        return self.game.opponent(self.moment.state) if self.game.variant else self.game.title

    @property
    def rematch(self) -> Game[State]:
        """The same game, against the same force if that makes it a game of its own."""
        if not self.game.variant:
            return self.game
        [fielded] = self.game.forces.values()
        return self.game.variant(self.title, fielded(self.moment.state))

    @cached_property
    def question(self) -> Ask | None:
        return self.game.question(self.moment.state)

    @property
    def focus(self) -> Focus:
        return self.moment.talk.focus

    @cached_property
    def view(self) -> dict[str, Any]:
        return _view(self.game.view, _Itself(self.moment.state))

    @cached_property
    def veiled(self) -> Self:
        state = self.game.veiled(self.moment.state)
        return replace(self, moment=replace(self.moment, state=state), is_veiled=True)

    def fingerprint(self) -> int:
        """Of the present step, without its secrets."""
        return zlib.crc32(step_of(self.game, self.veiled.moment).state)

    def would(self, commands: Sequence[Command]) -> tuple[Outcome[State], bool]:
        """What these would lead to, as far as the player can know, and whether that is a change."""
        outcome = self.veiled._outcome(self.veiled.moment, commands)
        return outcome, outcome.state != self.veiled.moment.state

    def allows(self, commands: Sequence[Command]) -> bool:
        """Whether the rules would take these, if need be after "which one?"."""
        try:
            self.would(commands)
        except (Ambiguous, Illegal) as refusal:
            return isinstance(refusal, Ambiguous)
        return True

    def is_graver_than(self, earlier: Self) -> bool:
        """Whether a piece has been removed since, or the game has ended."""
        game, then, now = self.game, earlier.moment.state, self.moment.state
        ends = self.view["phase"] == "over" != earlier.view["phase"]
        return ends or game.result(now) != game.result(then) or loses_a_piece(earlier.view, self.view)

    @property
    def is_setting_up(self) -> bool:
        return bool(self.view["phase"] == "setup")

    def as_it_began(self) -> State:
        """The last state of its set-up, or the first state of a game that has none."""
        first = bisect(range(self.head + 1), False, key=lambda step: not self.gone_to(step).is_setting_up)
        return self.at(max(0, first - 1)).state

    def history(self) -> Iterator[Moment[State]]:
        return map(self.at, range(self.head + 1))

    def report(self) -> str:
        return report.markdown(self.game, self.moment.state, self.history(), self.save)

    def at(self, number: int) -> Moment[State]:
        moment = _stored(self.store, self.game, self.save, number)
        return replace(moment, state=self.game.veiled(moment.state)) if self.is_veiled else moment

    def _outcome(self, before: Moment[State], commands: Sequence[Command]) -> Outcome[State]:
        outcome = _play(self.game.play, _Itself(before.state), tuple(commands), before.talk.focus)
        return replace(outcome, state=self.game.veiled(outcome.state)) if self.is_veiled else outcome

    def _back_to(self, head: int) -> Save:
        """With any secrets of the later steps noted as seen."""
        seen = (
            f"{capital(piece)} was seen in turn {self.game.view(moment.state)['turn']}, before an undo."
            for moment in map(self.at, range(head + 1, self.save.head + 1))
            for piece in moment.talk.disclosed
        )
        return replace(self.save, seen=tuple(dict.fromkeys([*self.save.seen, *seen])))


@dataclass(frozen=True, eq=False)
class _Itself:
    """A key for a state, which would be slow to hash and compare."""

    state: Any

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.state is self.state


@lru_cache(maxsize=16)
def _play(
    play: Callable[..., Outcome[Any]], before: _Itself, commands: tuple[Command, ...], focus: Focus
) -> Outcome[Any]:
    """The rules are pure, so a line that has just been previewed need not be played again."""
    return play(before.state, commands, focus)


@lru_cache(maxsize=4)
def _view(view: Callable[[Any], dict[str, Any]], of: _Itself) -> dict[str, Any]:
    return view(of.state)


def _stored(store: Store, game: Game[State], save: Save, number: int) -> Moment[State]:
    try:
        if step := store.step(save, number):
            return moment_of(game, step)
    except ValidationError:
        pass
    raise StorageError(f"Step {number} of game {save.id} is damaged.")


def _fielded(before: Talk, commands: Sequence[Command]) -> dict[str, str]:
    """A command that loads or saves a force bears its identity."""
    return before.fielded | {c.text("kind"): c.text("identity") for c in commands if c.has("identity")}
