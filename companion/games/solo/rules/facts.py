"""From what the player reports, a distance above all, to the facts that orders turn on."""

from companion.games.solo.rules.state import Action, Aim, Fact, Solo, Unit
from companion.rules.clock import Phase

KEEP_AWAY = 12
"""Inches: Move & Fire under Objective backs off to this."""
LINE = 9
"""Inches: the furthest that a charge may lead from the line to the objective."""
SLOWEST, FASTEST = 6, 12
"""What a unit may move, when the player has not said."""


def known(unit: Unit) -> dict[Fact, bool]:
    """What was reported, and all that follows from it."""
    facts = dict(unit.facts)
    if facts.get(Fact.TARGETLESS):
        facts |= {Fact.VISIBLE: False, Fact.IN_RANGE: False}
    if not unit.profile.guns:
        facts[Fact.IN_RANGE] = False
    if facts.get(Fact.SHOT) or facts.get(Fact.SHELTERED):
        facts = {Fact.VISIBLE: True, Fact.IN_RANGE: True} | facts
    if facts.get(Fact.BEYOND_MAX) is False or facts.get(Fact.INSIDE_HALF):
        facts = {Fact.BEYOND_MAX: False, Fact.IN_RANGE: True} | facts
    if facts.get(Fact.STARTS_IN_CHARGE):
        facts.setdefault(Fact.IN_CHARGE, True)
    if facts.get(Fact.VISIBLE) is False:
        facts |= {Fact.IN_CHARGE: False, Fact.STARTS_IN_CHARGE: False}
    sight_and_range = facts.get(Fact.VISIBLE), facts.get(Fact.IN_RANGE)
    if False in sight_and_range or all(sight_and_range):
        facts[Fact.SHOT] = all(sight_and_range)
    if False in (facts.get(Fact.SHOT), facts.get(Fact.IN_COVER)) or facts.get(Fact.BEYOND_MAX):
        facts[Fact.SHELTERED] = False
    elif facts.get(Fact.IN_COVER) and facts.get(Fact.SHOT):
        facts[Fact.SHELTERED] = True
    return facts


def learn(game: Solo, name: str, reported: dict[Fact, bool]) -> Solo:
    unit = game.unit(name)
    facts = unit.facts
    if reported.get(Fact.IN_RANGE) is False:
        if game.clock.phase == Phase.MOVEMENT:
            reported = reported | {Fact.BEYOND_MAX: True}
        if (unit.profile.max_range or 0) >= game.rules.charge_range:
            reported = reported | {Fact.IN_CHARGE: False, Fact.STARTS_IN_CHARGE: False}
    if reported.keys() & {Fact.VISIBLE, Fact.IN_RANGE}:
        facts = {fact: holds for fact, holds in facts.items() if fact != Fact.SHOT}
    return game.amend(name, facts=facts | reported)


def learn_distance(game: Solo, name: str, least: float, most: float) -> Solo:
    """To the target: in Movement before the unit moves, and afterwards from where it stands."""
    unit = game.unit(name)
    profile, charge_range = unit.profile, game.rules.charge_range
    slowest, fastest = closing(game, unit)

    def within(inches: float | None, nearer: float = 0, at_best: float = 0) -> bool | None:
        if inches is None:
            return None
        return True if most <= inches + nearer else False if least > inches + at_best else None

    def under(inches: float | None) -> bool | None:
        return None if inches is None or least < inches <= most else most < inches

    in_max = within(profile.max_range)
    measured = {
        Fact.BEYOND_MAX: None if in_max is None else not in_max,
        Fact.INSIDE_HALF: under(profile.half_range),
        Fact.CROWDED: under(KEEP_AWAY),
        Fact.STARTS_IN_CHARGE: within(charge_range),
        Fact.IN_CHARGE: within(charge_range, slowest, fastest),
        Fact.IN_RANGE: within(profile.max_range, slowest, fastest),
    }
    # A target that the player measures to is one that the unit can see, unless they have said not.
    kept = {
        fact: holds
        for fact, holds in unit.facts.items()
        if fact not in {*measured, Fact.SHOT, Fact.TARGETLESS}
    }
    settled = {fact: holds for fact, holds in measured.items() if holds is not None}
    return game.amend(name, facts={Fact.VISIBLE: True} | kept | settled)


def closing(game: Solo, unit: Unit) -> tuple[float, float]:
    """The least and the most by which its move will bring it nearer to the target."""
    if game.clock.phase != Phase.MOVEMENT or unit.action == Action.HOLD or unit.arrival:
        return 0, 0
    slowest, fastest = (unit.profile.move,) * 2 if unit.profile.move else (SLOWEST, FASTEST)
    if unit.command == Aim.OBJECTIVE:
        return 0, 0 if unit.objective is not None else fastest
    return slowest, fastest
