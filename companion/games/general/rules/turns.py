"""What each phase brings: command points and scores, battle-shock, moves and charges."""

from dataclasses import replace

from companion.armies.datasheets import Roll
from companion.armies.profiles import Entry
from companion.engine.rules import objectives
from companion.engine.rules.state import Place
from companion.games.general.rules import army, book, combat, plan, scoring, targets, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import PROFILE, REACHED, SHOCK, Battle, Gait, Motive, Unit
from companion.rules.clock import Clock, Phase, Side

D6, TWO_D6 = Roll(1, 6, 0), Roll(2, 6, 0)
BRAVERY, CHARGE_REROLL, OVERWATCH = "bravery", "charge_reroll", "overwatch"
FAST = 10
"""Inches. A unit that moves so far may be able to charge in the first turn of the battle."""


def begin_turn(game: Battle, clock: Clock) -> Battle:
    """Up to its battle-shock tests."""
    game = game if game.clock.begun else _with_homes(game)
    wears_off = game.edition.shock_wears_off
    fresh = (
        replace(
            unit,
            gait=None,
            roll=None,
            fell_short=False,
            charge_roll=None,
            charged=False,
            has_shot=False,
            has_fought=False,
            was_told=False,
            prey=(),
            perils=(),
            shocked=unit.shocked and not (wears_off and unit.side == clock.side),
        )
        for unit in game.units
    )
    gained = game.command_points.plus(Side.ENEMY, book.COMMAND_POINTS).plus(Side.PLAYER, book.COMMAND_POINTS)
    return replace(
        game.with_units(fresh),
        clock=clock,
        command_points=gained,
        stratagems=tuple(each for each in game.stratagems if each == BRAVERY),
        picks=None,
        questions=tuple(question for question in game.questions if question.topic == REACHED),
    )


def stranded(game: Battle) -> list[Unit]:
    """Those that are lost, because they were still in reserve when the last round for that ended."""

    def is_away(unit: Unit) -> bool:
        body = game.body_of(unit.name)
        return game.unit(body.profile.rides_in or body.name).place == Place.RESERVE

    return [unit for unit in game.units if game.clock.turn > book.RESERVES_UNTIL and is_away(unit)]


def _with_homes(game: Battle) -> Battle:
    """An objective on which one side deploys is its home."""
    for number, objective in enumerate(game.objectives, 1):
        if objective.home_of is None:
            game = objectives.amend(game, number, home_of=scoring.holder(game, number))
    return game


def spend(game: Battle, stratagem: str) -> Battle | None:
    """None if it cannot, or at this difficulty will not."""
    if not game.difficulty.stratagems or game.command_points.enemy < 1 or stratagem in game.stratagems:
        return None
    left = game.command_points.plus(Side.ENEMY, -1)
    return replace(game, command_points=left, stratagems=(*game.stratagems, stratagem))


def is_worth_bravery(game: Battle, unit: Unit) -> bool:
    return scoring.due(game.amend(unit.name, shocked=True), Side.ENEMY) < scoring.due(
        game.amend(unit.name, shocked=False), Side.ENEMY
    )


def shock(game: Battle, name: str, is_shocked: bool) -> Battle:
    """The tests come before the score, so one that is reported in the Command phase puts that right."""
    after = game.amend(name, shocked=is_shocked).drop(SHOCK, name)
    return rescored(game, after) if game.clock.running(game.unit(name).side) else after


def rescored(before: Battle, after: Battle) -> Battle:
    """In a Command phase, as if what has just been learned had been known when it was scored."""
    if (side := before.clock.side) is None or before.clock.phase != book.COMMAND:
        return after
    change = scoring.due(after, side) - scoring.due(before, side)
    return scoring.award(after, side, max(change, -before.points.of(side)))


def think(game: Battle, cup: Cup) -> Battle:
    return targets.aim(plan.share_out(game, cup), cup)


def bring_on(game: Battle) -> Battle:
    """Its reserves come as soon as they may."""
    for unit in game.bodies(Side.ENEMY) if game.clock.turn >= book.RESERVES_FROM else ():
        if unit.place == Place.RESERVE and unit.gait is None:
            game = game.amend(unit.name, place=Place.TABLE, gait=Gait.ARRIVE)
    return game


def move_all(game: Battle, cup: Cup) -> Battle:
    """A unit that is sent elsewhere leaves its objective."""
    for name in [unit.name for unit in game.bodies(Side.ENEMY) if unit.gait is None]:
        if gait := _gait(game, game.unit(name)):
            game = _moved(game, name, gait, cup)
    return game


def _moved(game: Battle, name: str, gait: Gait, cup: Cup) -> Battle:
    unit = game.unit(name)
    game = combat.disengage(game, name) if gait == Gait.FALL_BACK else game
    game = army.station(game, name, Entry.DEPLOYED) if gait == Gait.GET_OUT else game
    stays = gait in (Gait.STAY, Gait.FIGHT_ON) or (
        unit.objective == unit.heading_for and gait != Gait.FALL_BACK
    )
    rolls = gait == Gait.ADVANCE and not game.dice.player_rolls
    return game.amend(
        name,
        gait=gait,
        roll=cup.logged(f"Advance of the {name}", D6) if rolls else None,
        objective=unit.objective if stays else None,
        turns_on_the_way=unit.turns_on_the_way + (not stays),
    )


def _gait(game: Battle, unit: Unit) -> Gait | None:
    if unit.place == Place.EMBARKED:
        carrier = game.unit(unit.profile.rides_in or "")
        has_carried_it = game.clock.turn > 1 and carrier.is_on_the_table and carrier.gait != Gait.ARRIVE
        return Gait.GET_OUT if has_carried_it else None
    if not unit.is_on_the_table:
        return None
    if unit.fighting:
        is_hopeless = all(targets.trade(game, unit, game.unit(foe)) < -10 for foe in unit.fighting)
        return Gait.FALL_BACK if is_hopeless and not (unit.objective or unit.is_big) else Gait.FIGHT_ON
    if (unit.heading_for and unit.heading_for == unit.objective) or not unit.stats.move:
        return Gait.STAY
    return Gait.ADVANCE if _loses_little_by_advancing(game, unit) else Gait.MOVE


def _loses_little_by_advancing(game: Battle, unit: Unit) -> bool:
    """In the first round, short guns and blades have nothing to do. Later, only a weak unit runs."""
    if unit.motive in (Motive.FIRE, Motive.GUARD):
        return False
    has_assault_guns = any(gun.has("assault") for gun in unit.sheet.guns if gun.name == unit.profile.gun)
    if game.clock.turn == 1 and not _may_reach(game, unit):
        return has_assault_guns or worth.prefers_melee(game, unit) or worth.reach(game, unit) < 24
    might = max(worth.power(game, unit, in_melee=False), worth.power(game, unit, in_melee=True))
    is_unopposed = unit.heading_for and not scoring.control(game, unit.heading_for, Side.PLAYER)
    return bool(is_unopposed and (might < 15 or (has_assault_guns and not worth.prefers_melee(game, unit))))


def _may_reach(game: Battle, unit: Unit) -> bool:
    """Whether a charge is likely enough to be worth a word."""
    has_waited = game.clock.first == Side.PLAYER
    return game.clock.turn > 1 or (has_waited and unit.stats.move >= FAST and worth.prefers_melee(game, unit))


def may_shoot(game: Battle, unit: Unit) -> bool:
    guns = [gun for each in game.whole(unit) for gun in each.sheet.guns]
    if not (unit.is_on_the_table and worth.reach(game, unit)) or unit.gait == Gait.FALL_BACK:
        return False
    if unit.fighting and not unit.is_big:
        return any(gun.is_pistol for gun in guns)
    return unit.gait != Gait.ADVANCE or any(gun.has("assault") for gun in guns)


def declare_charges(game: Battle, cup: Cup) -> Battle:
    """Each rolls at once, so that the player need only measure. The dearest failure may be rolled again."""
    able = [
        unit
        for unit in game.bodies(Side.ENEMY)
        if unit.is_on_the_table and not (unit.fighting or unit.prey) and _may_reach(game, unit)
        if unit.gait not in (Gait.ADVANCE, Gait.FALL_BACK) and not unit.sheet.is_a("aircraft")
    ]
    gains = targets.charges(game, able) if game.of(Side.PLAYER) else {u.name: _blind(game, u) for u in able}
    for name in sorted((name for name in gains if gains[name]), key=lambda name: -gains[name][0][0]):
        roll = None if game.dice.player_rolls else cup.logged(f"Charge of the {name}", TWO_D6)
        figures = book.STRATAGEMS[CHARGE_REROLL]
        is_a_pity = roll and roll < figures["below"] and gains[name][0][0] >= figures["worth"]
        if is_a_pity and game.clock.turn > 1 and (paid := spend(game, CHARGE_REROLL)):
            game, roll = paid, cup.logged(f"Charge of the {name}, again", TWO_D6)
        if not _must_fall_short(game, game.unit(name), roll):
            game = game.amend(name, prey=tuple(prey for _, prey in gains[name]), charge_roll=roll)
    return game


def _must_fall_short(game: Battle, unit: Unit, roll: int | None) -> bool:
    has_just_landed = unit.gait == Gait.ARRIVE and unit.profile.entry == Entry.DEEP_STRIKE
    return bool(has_just_landed and roll and roll + game.edition.engagement <= game.edition.deep_strike)


def _blind(game: Battle, unit: Unit) -> list[tuple[float, str]]:
    """With no list of the player's, a unit that is made for it charges the kind that suits it."""
    is_made_for_it = worth.prefers_melee(game, unit) and not (unit.objective and unit.motive == Motive.GUARD)
    return [(0, worth.kinds_for(game, unit, in_melee=True)[0])] * is_made_for_it


def may_have_arrived(game: Battle) -> list[Unit]:
    """For each objective where it has nobody, the fastest unit that has moved towards it in this turn."""
    coming = [
        unit
        for unit in sorted(game.bodies(Side.ENEMY), key=lambda unit: unit.stats.move + (unit.roll or 0))
        if unit.heading_for and unit.is_on_the_table and unit.objective is None and not unit.fell_short
        if unit.gait not in (None, Gait.STAY, Gait.FIGHT_ON, Gait.FALL_BACK)
        if not scoring.standing_on(game, unit.heading_for, Side.ENEMY) and scoring.control_of(game, unit)
    ]
    return [*{unit.heading_for: unit for unit in coming}.values()]


def settle(game: Battle) -> Battle:
    """Without the questions that no longer matter. It ends when a side is wiped out."""

    def matters(topic: str, unit: Unit | None) -> bool:
        if unit is None or game.clock.phase == Phase.OVER:
            return False
        if topic == REACHED:
            moves_again = game.clock.running(Side.ENEMY) and game.clock.phase != book.COMMAND
            return unit.heading_for is not None and unit.objective is None and not moves_again
        return unit.sheet.stats is None if topic == PROFILE else game.clock.phase == book.COMMAND

    clock, is_wiped_out = game.clock, scoring.wiped_out(game) is not None
    if is_wiped_out and clock.phase != Phase.OVER:
        game = replace(game, clock=replace(clock, phase=Phase.OVER), phase_before_the_end=clock.phase)
    elif game.phase_before_the_end and not is_wiped_out:
        game = replace(game, clock=replace(clock, phase=game.phase_before_the_end), phase_before_the_end="")
    questions = tuple(q for q in game.questions if matters(q.topic, game.by_name.get(q.unit)))
    return game if questions == game.questions else replace(game, questions=questions)
