"""What the Marines' position does to a die."""

from dataclasses import replace

from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Hulk, Topic
from companion.rules.errors import Illegal

NEAR = 6
"""Squares. Exactly six is near."""

WARY = (Behaviour.PROTECT, Behaviour.HARASS, Behaviour.PINCER)
"""The faces that turn to attack when a Marine is near."""


def is_near(squares: float) -> bool:
    if squares < 0:
        raise Illegal("A distance cannot be less than nothing.")
    return squares <= NEAR


def awaits_check(game: Hulk, brood: Brood) -> bool:
    """Its distance at the start of this turn is unknown, and matters."""
    just_ticked = bool(brood.story) and brood.story[-1].cause == Cause.TICKED
    was_wary = game.rules.proximity_before_tick and just_ticked and brood.story[-1].was in WARY
    return (brood.die in WARY or was_wary) and any(number in game.unmeasured for number in brood.numbers)


def would_attack(game: Hulk, brood: Brood) -> bool:
    """A 6 or a 3 reacts at any time; a 2 only to where it stood at the start of the turn."""
    return brood.die in (Behaviour.PROTECT, Behaviour.HARASS) or awaits_check(game, brood)


def report(game: Hulk, number: int, near: bool, *, at_start: bool = False) -> Hulk:
    brood = game.brood(number)
    if near and (would_attack(game, brood) or (at_start and brood.die in WARY)):
        game = game.turn_die(number, Behaviour.ATTACK, Cause.MARINE_NEAR)
    return replace(game, unmeasured=tuple(n for n in game.unmeasured if n not in brood.numbers))


def answer(game: Hulk, near: list[int]) -> Hulk:
    """The whole answer to the proximity question: these are near, and the others are not."""
    for number in near:
        game = report(game, number, True)
    return replace(game.drop(Topic.NEAR), unmeasured=())


def report_entry_behind(game: Hulk, there_is_one: bool) -> Hulk:
    """With no entry behind the Marines, harassers that are coming on become pincers."""
    for brood in game.broods:
        if not brood.new:
            continue
        if not there_is_one and brood.die == Behaviour.HARASS:
            game = no_way_behind(game, brood.lead)
        elif not there_is_one and brood.came_as == Behaviour.HARASS:
            game = game.amend(brood.lead, came_as=Behaviour.PINCER)
        elif there_is_one and brood.story and brood.story[-1].cause == Cause.NO_WAY_BEHIND:
            game = game.amend(brood.lead, die=Behaviour.HARASS, story=brood.story[:-1], facts={})
    return replace(game.drop(Topic.BEHIND), entry_behind=there_is_one)


def no_way_behind(game: Hulk, number: int) -> Hulk:
    if game.brood(number).die != Behaviour.HARASS:
        raise Illegal(f"Blip {number} is not harassing, so it needs no way behind.")
    return game.turn_die(number, Behaviour.PINCER, Cause.NO_WAY_BEHIND)
