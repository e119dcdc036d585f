"""Sharing its units among the objectives.

Where it has units, the one that it can best spare stays. For the rest, an objective is worth the chance of
holding it. A unit goes where it adds most to that chance, unless its guns or blades would do more elsewhere.
The best such choice is made first, and then the others are weighed again.
"""

from dataclasses import dataclass, replace

from companion.engine.rules.state import Place
from companion.games.general.rules import book, scoring, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import REACHED, Battle, Motive, Unit
from companion.rules.clock import Side

LONG_RANGE = 30
"""Inches, from which a unit can do its work from its own side of the table."""
MOST_CONTROL = 14
"""More than this seldom fits on one objective, or is needed there."""
KILLING = 0.06
"""What a point's worth of harm in a turn counts for, beside a point of objective control."""
DENIAL, PRESSING = 0.5, 0.5
"""What it is worth besides to take an objective from the player; and more again when behind."""
LIKELY = 1.37
"""So many times the player's strength there gives it three chances in five of holding an objective."""
SPARE = 0.4
"""What is left of the worth of an objective, if enough others will score all that there is to score."""
EXPOSURE = {Side.ENEMY: 0.03, None: 0.17, Side.PLAYER: 0.25}
"""The share of the player's other units that it expects at an objective, by whose home that is."""
RESOLVE = 1.15
"""A factor for the objective that a unit already has, so that it does not dither."""
WASTE = 0.5
"""What it costs, in objectives, to keep the whole army's weapons from their best work."""
THRIFT = 0.01
"""What it costs, in objectives, to leave a point of strength at home."""


@dataclass
class _Prize:
    number: int
    home_of: Side | None
    is_the_players: bool
    threat: float
    value: float
    strength: float = 0

    @property
    def is_quiet(self) -> bool:
        return self.home_of == Side.ENEMY and not self.is_the_players

    @property
    def is_likely(self) -> bool:
        return self.strength > LIKELY * self.threat

    def chance(self, more: float = 0) -> float:
        ours = (self.strength + more) ** 1.3
        return float(ours / (ours + self.threat**1.3))


def share_out(game: Battle, cup: Cup) -> Battle:
    """A unit keeps its objective if the player sent it, if it may be there by now, or in the first round."""
    units, prizes = game.bodies(Side.ENEMY), _prizes(game)
    might = {unit.name: _might(game, unit) for unit in units}
    total = sum(might.values()) or 1
    strength = {unit.name: _strength(game, unit) for unit in units}
    adds = {(u.name, p.number): strength[u.name] * _reach(game, u, p) for u in units for p in prizes}
    costs = {
        (unit.name, prize.number): WASTE * waste * might[unit.name] / total / game.temperament.ground
        for unit in units
        for prize, waste in zip(prizes, _waste(game, unit, prizes), strict=True)
    }

    def gain(unit: Unit, prize: _Prize) -> float:
        held = sum(other.is_likely for other in prizes if other is not prize)
        is_spare = held * game.mission.each >= game.mission.most and not game.mission.more
        value = prize.value - (1 - SPARE) * is_spare
        pair = unit.name, prize.number
        return value * (prize.chance(adds[pair]) - prize.chance()) - costs[pair]

    is_as_deployed = game.clock.begun and game.clock.turn == 1
    awaited = {question.unit for question in game.questions if question.topic == REACHED}
    planned = [u for u in units if u.heading_for and (u.was_sent or is_as_deployed or u.name in awaited)]
    for unit in planned:
        prizes[(unit.heading_for or 0) - 1].strength += adds[unit.name, unit.heading_for or 0]
    free = [unit for unit in units if unit not in planned]
    for prize in prizes if game.difficulty.counts else ():
        if able := [unit for unit in free if _can_keep(game, unit, prize)]:
            is_home = not game.clock.begun
            unit = min(able, key=lambda u: costs[u.name, prize.number] + is_home * THRIFT * strength[u.name])
            planned.append(_heading(unit, prize.number, _motive(game, unit, prize)))
            prize.strength += adds[unit.name, prize.number]
            free.remove(unit)
    while free and prizes:
        unit = max(free, key=lambda unit: max(gain(unit, prize) for prize in prizes))
        if not (options := [(more, prize) for prize in prizes if (more := gain(unit, prize)) > 0]):
            break
        # A unit that has set out is not turned round by a roll.
        is_settled = game.difficulty.counts and (unit.objective or unit.heading_for)
        near = 1 if is_settled else game.difficulty.near
        prize, by_chance = cup.among(f"Objective of the {unit.name}", options, near)
        planned.append(_heading(unit, prize.number, _motive(game, unit, prize), by_chance))
        prize.strength += adds[unit.name, prize.number]
        free.remove(unit)
    rest = (_heading(u, None, Motive.HUNT if worth.prefers_melee(game, u) else Motive.FIRE) for u in free)
    return _with_transports(game.with_units([*planned, *rest]))


def send(game: Battle, name: str, number: int) -> Battle:
    """Until it gets there."""
    return game.with_units([replace(_heading(game.unit(name), number, Motive.SENT), was_sent=True)])


def is_behind(game: Battle) -> bool:
    score = scoring.score(game)
    return score.enemy < score.player


def _can_keep(game: Battle, unit: Unit, prize: _Prize) -> bool:
    """It is on the objective, or can be set up on it."""
    deploys_there = not game.clock.begun and prize.home_of == Side.ENEMY
    is_there = unit.objective == prize.number or deploys_there
    return is_there and unit.is_on_the_table and scoring.control_of(game, unit) > 0


def _heading(unit: Unit, number: int | None, motive: Motive, by_chance: bool = False) -> Unit:
    on_the_way = unit.turns_on_the_way if number == unit.heading_for else 0
    return replace(unit, heading_for=number, motive=motive, by_chance=by_chance, turns_on_the_way=on_the_way)


def _with_transports(game: Battle) -> Battle:
    """A transport goes where its passengers are needed."""
    carrying = ((unit, game.passengers(unit)) for unit in game.bodies(Side.ENEMY) if not unit.was_sent)
    return game.with_units(
        _heading(unit, aboard[0].heading_for, aboard[0].motive or Motive.HUNT, aboard[0].by_chance)
        for unit, aboard in carrying
        if aboard
    )


def _prizes(game: Battle) -> list[_Prize]:
    theirs = game.bodies(Side.PLAYER)
    # With no list of the player's, it expects an army like its own.
    at_large = sum(
        _strength(game, u) * (0.3 if u.objective else 1) for u in theirs or game.bodies(Side.ENEMY)
    )
    found = []
    for number, objective in enumerate(game.objectives, 1):
        there = scoring.standing_on(game, number, Side.PLAYER)
        seen = objective.rivals + sum(_strength(game, unit) for unit in there)
        is_the_players = game.difficulty.counts and scoring.holder(game, number) == Side.PLAYER
        caution = 1 if objective.home_of == Side.ENEMY else game.difficulty.caution
        threat = 0.5 + seen * game.difficulty.counts + at_large * EXPOSURE[objective.home_of] * caution
        value = 1 + is_the_players * (DENIAL + PRESSING * is_behind(game))
        found.append(_Prize(number, objective.home_of, is_the_players, threat, value))
    return found


def _might(game: Battle, unit: Unit) -> float:
    return max(worth.power(game, unit, in_melee=False), 0.7 * worth.power(game, unit, in_melee=True))


def _strength(game: Battle, unit: Unit) -> float:
    """In objective control, with what it would kill there, and less what it would lose."""
    control = min(MOST_CONTROL, scoring.control_of(game, replace(unit, shocked=False))) / (1 + unit.shocked)
    return (control + KILLING * _might(game, unit) * bool(control)) * worth.staying_power(game, unit)


def _reach(game: Battle, unit: Unit, prize: _Prize) -> float:
    """From 0 to 1: how soon it would be there."""
    if unit.objective == prize.number:
        return 1.25
    if unit.place == Place.RESERVE:
        return 0.6 if game.clock.turn >= book.RESERVES_FROM else 0.1
    carrier = (
        game.unit(unit.profile.rides_in) if unit.place == Place.EMBARKED and unit.profile.rides_in else unit
    )
    has_set_out = unit.heading_for == prize.number and unit.turns_on_the_way
    is_at_home = game.clock.turn == 1 or (
        unit.motive == Motive.FIRE and worth.reach(game, unit) >= LONG_RANGE
    )
    inches: float = {Side.ENEMY: 4 if is_at_home else 18, None: 14, Side.PLAYER: 32 if is_at_home else 22}[
        prize.home_of
    ]
    inches = (
        inches - unit.turns_on_the_way * carrier.stats.move if has_set_out else inches + 4 * (not is_at_home)
    )
    turns = max(1, inches / (carrier.stats.move + 3))
    resolve = RESOLVE if unit.heading_for == prize.number else 1
    is_too_late = game.clock.turn + turns > book.ROUNDS + 1.5
    return float(
        0 if is_too_late or not carrier.stats.move else resolve * turns**-1.2 * (0.4 if unit.fighting else 1)
    )


def _waste(game: Battle, unit: Unit, prizes: list[_Prize]) -> list[float]:
    """For each, from 0 to 1: how much of its fighting it would give up by going there."""
    if worth.prefers_melee(game, unit):
        return [1 if each.is_quiet else 0 if each.is_the_players else 0.15 for each in prizes]
    if worth.reach(game, unit) >= LONG_RANGE:
        return [0.1 if each.is_quiet or unit.objective == each.number else 0.3 for each in prizes]
    return [0.6 * each.is_quiet for each in prizes]


def _motive(game: Battle, unit: Unit, prize: _Prize) -> Motive:
    if prize.is_the_players:
        return Motive.PRESS if is_behind(game) else Motive.CONTEST
    if prize.home_of == Side.ENEMY:
        return Motive.GUARD
    if unit.objective == prize.number:
        return Motive.KEEP
    return Motive.BACK_UP if prize.strength else Motive.TAKE
