"""Everything that a game of Space Hulk remembers.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto
from typing import Any, Literal, Self

from companion.rules.dice import Dice
from companion.rules.errors import Illegal

LONGEST_STORY = 4


class Behaviour(IntEnum):
    """The faces of a blip's die."""

    ATTACK = 1
    PINCER = 2
    HARASS = 3
    LURK = 4
    REINFORCE = 5
    PROTECT = 6


class Phase(StrEnum):
    SETUP = auto()
    MARINE = auto()
    GENESTEALER = auto()


class Cause(StrEnum):
    """Why a die shows what it does."""

    ROLLED = auto()
    NO_DIE = auto()
    SET_BY_PLAYER = auto()
    POSTED = auto()
    REPOSTED = auto()
    TICKED = auto()
    TICK_SKIPPED = auto()
    MARINE_NEAR = auto()
    NO_WAY_BEHIND = auto()
    NO_ASSET = auto()
    NO_ROOM = auto()
    NOBODY_TO_JOIN = auto()
    BEING_REINFORCED = auto()
    MERGED = auto()
    ARRIVED = auto()
    SURPRISE = auto()


class Surprise(StrEnum):
    """A card of the optional deck."""

    STIRRING = auto()
    LULL = auto()
    SCENT = auto()
    COLLAPSE = auto()
    BREACH = auto()
    STEAM = auto()
    STATIC = auto()
    SECOND_WIND = auto()


class Weapon(StrEnum):
    FLAMER = "heavy flamer"
    CANNON = "assault cannon"


class Door(StrEnum):
    OPEN = auto()
    CLOSED = auto()
    DESTROYED = auto()


class Fact(StrEnum):
    """What the player can see on the board, and an order turns on."""

    ENTRY_UNDER_SIX = auto()
    ENTRY_SIX_AWAY = auto()
    HEAVY_WEAPON_IN_REACH = auto()


class Topic(StrEnum):
    """What a question is about."""

    FACT = auto()
    NEAR = auto()
    ROLL = auto()
    ASSETS = auto()
    BEHIND = auto()
    TARGET = auto()


@dataclass(frozen=True)
class Question:
    topic: Topic
    blips: tuple[int, ...] = ()


@dataclass(frozen=True)
class Change:
    cause: Cause
    was: Behaviour | None
    became: Behaviour
    face: int | None = None
    """What was rolled."""


@dataclass(frozen=True)
class HouseRules:
    ticking: bool = True
    protect_ticks: bool = False
    proximity_before_tick: bool = False
    faces: tuple[Behaviour, ...] = tuple(Behaviour)
    """What each face of a new blip's die means."""
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    surprises: bool = False
    flamer_shots: int = 6
    cannon_shots: int = 10

    def __post_init__(self) -> None:
        if not self.faces:
            raise ValueError("A die needs faces.")


@dataclass(frozen=True)
class Blip:
    number: int
    models: int | None = None
    """How many Genestealers it is, once revealed."""
    nickname: str | None = None
    entry: str | None = None
    hidden: int | None = None
    """What is under it, if it was drawn from the secret stack. See `blips.DISGUISE`."""


@dataclass(frozen=True)
class Brood:
    """One blip, or several that have joined: whatever has a die beside it."""

    blips: tuple[Blip, ...]
    die: Behaviour
    story: tuple[Change, ...] = ()
    """How the die came to show this, since the last turn in which it changed."""
    seasoned: bool = False
    """It has been through a Genestealer turn, so it ticks."""
    new: bool = False
    """It came on in this phase, so its order is where to place it."""
    skips_tick: bool = False
    guarding: str | None = None
    reinforcing: int | None = None
    facts: dict[Fact, bool] = field(default_factory=dict)
    came_as: Behaviour | None = None
    """What a new blip's die showed before something on the board turned it."""
    came_for: str | None = None
    """The asset that such a blip came on to guard."""
    entered_as: str = ""
    """The errand that its entry was chosen for. If that changes while it is new, so may the entry."""
    entry_roll: int | None = None
    """What broke a tie between entries."""
    ruled_out: tuple[str, ...] = ()
    """The entries that the player says it cannot use."""

    def __post_init__(self) -> None:
        if not self.blips:
            raise ValueError("A brood needs a blip.")

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(blip.number for blip in self.blips)

    @property
    def lead(self) -> int:
        """The number that stands for the whole brood."""
        return self.blips[0].number

    @property
    def placement(self) -> Behaviour:
        """A new blip is placed by its own roll, whatever then happens to its die."""
        return self.came_as or self.die

    @property
    def revealed(self) -> int:
        return sum(blip.models or 0 for blip in self.blips)

    @property
    def size(self) -> int:
        """The room that it takes at an asset: one for a blip, one for each revealed model."""
        return sum(blip.models or 1 for blip in self.blips)


@dataclass(frozen=True)
class Asset:
    name: str
    threatened: bool = False
    untracked_guards: int = 0
    """Guards that the player counted beyond the ones we know of."""


@dataclass(frozen=True)
class Landmark:
    """An entry, or a place where the squad can be."""

    name: str
    letter: str = ""
    """On the map, if there is one."""


@dataclass(frozen=True)
class Marine:
    name: str
    heavy: bool = False
    dead: bool = False
    lost_weapon: bool = False
    """He has had a heavy weapon."""
    weapon: Weapon = Weapon.FLAMER
    """Which, if he has one."""
    shots_fired: int = 0
    has_reloaded: bool = False
    is_jammed: bool = False
    watches_in_turn: int = 0
    """The turn for which he is on overwatch."""
    apart_at: str | None = None
    """The place to which he has gone ahead, or at which he has stayed behind."""


@dataclass(frozen=True)
class Mission:
    """All of it is optional."""

    name: str = ""
    blips_at_start: int = 0
    stack: tuple[int, ...] = ()
    map: tuple[str, ...] = ()
    entries: tuple[Landmark, ...] = ()
    places: tuple[Landmark, ...] = ()
    start: str | None = None
    # To win.
    reach: str | None = None
    destroy: tuple[str, ...] = ()
    survive: int = 0
    # Not to lose.
    must_live: tuple[str, ...] = ()
    turn_limit: int = 0


class EndedBy(StrEnum):
    WON = auto()
    SQUAD_LOST = auto()
    MARINE_LOST = auto()
    TOO_LATE = auto()
    DECLARED_WON = auto()
    DECLARED_LOST = auto()


@dataclass(frozen=True)
class Ending:
    outcome: EndedBy
    marine: str = ""


@dataclass(frozen=True)
class Hulk:
    dice: Dice
    rules: HouseRules = HouseRules()
    turn: int = 1
    phase: Phase = Phase.SETUP
    broods: tuple[Brood, ...] = ()
    fallen: tuple[Brood, ...] = ()
    """The latest dead, each by itself, in case one was reported by mistake."""
    last_number: int = 0
    blips_per_turn: int = 0
    blips_due: int = 0
    """Blips that are to come on, but wait for the proximity check or for the player's dice."""
    orders_due: bool = False
    assets: tuple[Asset, ...] | None = None
    """Most important first. None until the player has mentioned assets."""
    asked_for_assets: bool = False
    entry_behind: bool | None = None
    """Whether there is an entry behind the Marines, if the player has said so since they last moved."""
    unmeasured: tuple[int, ...] = ()
    """Blips whose distance at the start of this Genestealer turn has not been reported."""
    questions: tuple[Question, ...] = ()
    mission: Mission = Mission()
    has_started: bool = False
    """The mission's starting blips have been called."""
    drawn: int = 0
    """Counters, from the secret stack."""
    sealed: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()
    """Assets."""
    squad: tuple[Marine, ...] = ()
    squad_at: tuple[str, ...] = ()
    squad_was: tuple[str, ...] = ()
    out_of_heavy_weapons: bool = False
    ending: Ending | None = None
    plays_on: bool = False
    kills: int = 0
    """Genestealers that had been revealed."""
    unrevealed_kills: int = 0
    """Blips."""
    command_points: int = 0
    command_points_turn: int = 0
    doors: dict[str, Door] = field(default_factory=dict)
    surprises: tuple[Surprise, ...] = ()
    """Those drawn since the last shuffle."""
    chapter: int = 0
    """Its place in the campaign, from 1, if it is a part of that."""

    @property
    def is_over(self) -> bool:
        return bool(self.ending) and not self.plays_on

    @property
    def blips(self) -> dict[int, Blip]:
        return {blip.number: blip for brood in self.broods for blip in brood.blips}

    @property
    def question(self) -> Question | None:
        """The one raised last. The others wait beneath it."""
        return self.questions[-1] if self.questions else None

    @property
    def sides(self) -> int:
        return len(self.rules.faces)

    def find(self, number: int | None) -> Brood | None:
        return next((brood for brood in self.broods if number in brood.numbers), None)

    def brood(self, number: int) -> Brood:
        if brood := self.find(number):
            return brood
        raise Illegal(f"There is no blip {number}.")

    def broods_of(self, numbers: Iterable[int]) -> list[Brood]:
        return list({brood.lead: brood for brood in map(self.brood, numbers)}.values())

    def showing(self, *dice: Behaviour) -> list[Brood]:
        return [brood for brood in self.broods if brood.die in dice]

    def reinforcers(self, brood: Brood) -> list[Brood]:
        return [other for other in self.broods if other.reinforcing in brood.numbers]

    def swap(self, old: Iterable[Brood], new: Iterable[Brood]) -> Self:
        gone = {brood.lead for brood in old}
        kept = [brood for brood in self.broods if brood.lead not in gone]
        return replace(self, broods=tuple(sorted([*kept, *new], key=lambda brood: brood.lead)))

    def amend(self, number: int, **changes: Any) -> Self:
        brood = self.brood(number)
        return self.swap([brood], [replace(brood, **changes)])

    def turn_die(self, number: int, to: Behaviour, cause: Cause) -> Self:
        """Turn a brood's die, which ends whatever errand the old face gave it."""
        brood = self.brood(number)
        story = (*brood.story, Change(cause, brood.die, to))[-LONGEST_STORY:]
        if to == brood.die:
            return self.amend(number, story=story)
        keeps_its_entry = brood.new and cause in (Cause.BEING_REINFORCED, Cause.MARINE_NEAR, Cause.NO_ROOM)
        came_as, came_for = (
            (brood.placement, brood.came_for or brood.guarding) if keeps_its_entry else (None, None)
        )
        game = self.amend(
            number, came_as=came_as, came_for=came_for, facts=brood.facts if keeps_its_entry else {}
        )
        return game.amend(number, die=to, story=story, guarding=None, reinforcing=None)

    def asked_about(self, topic: Topic) -> tuple[int, ...]:
        return next((question.blips for question in self.questions if question.topic == topic), ())

    def ask(self, topic: Topic, *blips: int) -> Self:
        """Open a question, or add blips to the open one: a topic is asked once for all."""
        question = Question(topic, tuple(sorted({*self.asked_about(topic), *blips})))
        return replace(self, questions=(*self.drop(topic).questions, question))

    def drop(self, topic: Topic) -> Self:
        return replace(self, questions=tuple(q for q in self.questions if q.topic != topic))

    def narrow(self, topic: Topic, still_open: Iterable[int]) -> Self:
        """Keep a question open for those of its blips that are in `still_open`, if any."""
        blips = tuple(sorted(set(self.asked_about(topic)) & set(still_open)))
        if not blips:
            return self.drop(topic)
        narrowed = (Question(topic, blips) if q.topic == topic else q for q in self.questions)
        return replace(self, questions=tuple(narrowed))
