"""Attacks by either side: rolling them or saying what they need, overwatch, and who fights next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.armies import attacks
from companion.armies.attacks import NO_SAVE, Circumstances, Victim
from companion.armies.datasheets import Roll, Weapon
from companion.games.general import reasons, wording
from companion.games.general.commands import damage
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import book, combat, turns, volleys, worth
from companion.games.general.rules.state import Gait, Unit
from companion.games.general.rules.volleys import Blow
from companion.games.general.wording import called
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Ambiguous, Illegal, Irregular
from companion.table.slots import which
from companion.table.wording import Wordy, capital, counted, listing

_ASKING_FOR_SAVES = Wordy("failing", "Tell me how many fail, or what is left.", "")
_ASKING_FOR_LOSSES = Wordy("unsaved", "Tell me what is left, or say: take the damage.", "Tell me the losses.")


@on("attack", "needs")
def attack(move: Move, command: Command) -> None:
    """The player rolls their own attacks unless they ask, and the general's if they would rather."""
    unit = _attacker(move, command)
    in_melee = command.flag("in_melee") or (bool(unit.fighting) and move.game.clock.phase != book.SHOOTING)
    target = _target(move, command, unit, in_melee)
    move.focus = [target.name if target and unit.side == Side.PLAYER else unit.name]
    if target and unit.side == Side.PLAYER and command.intent == "attack" and not command.flag("roll"):
        move.say(f"{wording.heading([target])}: toughness {target.stats.toughness}, {reasons.saves(target)}.")
        move.say(Wordy("saves", "Tell me what they lose, or give me the wounds to save.", ""))
        move.game = combat.fought(move.game, unit.name) if in_melee and unit.fighting else move.game
        return
    if command.intent == "attack" and not command.flag("insist"):
        _check(move, unit, in_melee)
    victim = worth.victim(target, target.models) if target else _stand_in(command)
    inches = 1 if target and target.name in unit.fighting else _distance(command, move, unit)
    used = volleys.weapons(move.game, unit, victim, in_melee=in_melee, inches=inches, models=_able(command))
    case = _circumstances(move, command, unit, in_melee)
    if command.intent == "attack" and (used or in_melee or unit.profile.lacks_its_gun):
        _used_up(move, unit, target, used, in_melee)
    own, case = case, volleys.with_its_edge(move.game, unit, case)
    is_told_how = command.intent == "needs" or (move.game.dice.player_rolls and not command.flag("roll"))
    move.say(_terms(command, case if is_told_how else own))
    if not used or (not in_melee and unit.profile.lacks_its_gun):
        move.say(_unarmed(unit, in_melee, worth.reach(move.game, unit)))
    elif is_told_how:
        needed = (_needs(each, victim, volleys.case_for(each, case, inches)) for each in used)
        move.say(f"{wording.heading([unit])}:", *needed)
        move.focus = [target.name] if target and command.intent == "attack" else move.focus
    else:
        _roll(move, unit, target, used, victim, case, inches)
    if in_melee and command.intent == "attack" and move.game.clock.phase == book.FIGHT:
        say_who_fights(move, is_asked=False)


def _attacker(move: Move, command: Command) -> Unit:
    """If none is named: the one last spoken of, the next if it has that target, or the keenest on it."""
    if command.has("unit"):
        return move.bodies(command)[0]
    game, is_a_fight = move.game, move.game.clock.phase == book.FIGHT or command.flag("in_melee")
    wanted = [unit.name for unit in move.on_side(command.all("target"), Side.PLAYER)]
    ready = [
        unit
        for unit in game.bodies(Side.ENEMY)
        if (
            not unit.has_fought and unit.fighting and {*wanted} <= {*unit.fighting}
            if is_a_fight
            else _can_shoot(move, unit)
        )
    ]
    if spoken_of := [unit for unit in ready if unit.name in move.focus]:
        return spoken_of[0]
    if not ready:
        raise Illegal("None of its units is left to attack. Name the unit, and say: do it anyway.")
    if is_a_fight and (due := [unit for unit in combat.next_to_fight(game) if unit in ready]):
        return _its_pick(move, due)
    told = [
        unit
        for unit in ready
        if wanted and wanted[0] in unit.targets and not worth.has_only_pistols(game, unit)
    ]
    if not (told or len(ready) == 1 or is_a_fight or not wanted):
        raise which({unit.name: unit.name for unit in ready}, "unit")
    if told[:1] == ready[:1] and wanted[0] in told[0].targets[:2]:
        return told[0]
    return min(told, key=lambda unit: unit.targets.index(wanted[0]), default=ready[0])


def _can_shoot(move: Move, unit: Unit) -> bool:
    return turns.may_shoot(move.game, unit) and not unit.has_shot


def _target(move: Move, command: Command, unit: Unit, in_melee: bool) -> Unit | None:
    """None for one that is known only by its toughness."""
    if command.has("target"):
        return move.on_side(command.all("target")[-1:], unit.side.other)[0]
    if command.has("toughness") or command.has("kind"):
        return None
    among = unit.fighting if in_melee or unit.fighting else unit.targets[:1]
    if in_melee and unit.side == Side.ENEMY:
        among = (*(name for name in unit.targets if name in among), *among)[:1]
    if len(among) == 1:
        return move.game.unit(among[0])
    if foes := move.game.bodies(unit.side.other):
        raise which(
            {move.name(each.name): each.name for each in foes if each.name in among or not among}, "target"
        )
    raise Ambiguous("Against what toughness?", "toughness", {str(n): n for n in range(3, 13)})


def _stand_in(command: Command) -> Victim:
    toughness = command.number("toughness", 0)
    kind = command.text("kind") if command.has("kind") else "vehicles" if toughness > 7 else "heavy infantry"
    victim, _ = worth.KINDS[kind]
    return replace(victim, stats=replace(victim.stats, toughness=toughness or victim.stats.toughness))


def _check(move: Move, unit: Unit, in_melee: bool) -> None:
    if not move.game.clock.begun:
        raise Illegal("The battle has not begun.")
    if not unit.is_on_the_table:
        raise Illegal(f"{wording.heading([unit])}: {wording.idle(move.game, unit)}.")
    if unit.side == Side.ENEMY and (unit.has_fought if in_melee else unit.has_shot):
        raise Irregular(f"{capital(called(unit))} already {'fought' if in_melee else 'shot'} in this turn.")
    if unit.side == Side.ENEMY and not in_melee and not move.game.clock.running(Side.ENEMY):
        raise Irregular("It shoots in its own turn.")
    if unit.gait == Gait.FALL_BACK and not in_melee:
        raise Irregular(f"{capital(called(unit))} fell back, and so cannot shoot.")


def _distance(command: Command, move: Move, unit: Unit) -> float | None:
    if command.has("inches"):
        return command.measure("inches")
    return worth.reach(move.game, unit) / 2 if command.flag("half") else None


def _able(command: Command) -> int | None:
    """How many of its models can attack, if not all."""
    if command.has("models") and command.number("models") < 1:
        raise Illegal("With no model in range, there is nothing to roll.")
    return command.number("models") if command.has("models") else None


def _circumstances(move: Move, command: Command, unit: Unit, in_melee: bool) -> Circumstances:
    return Circumstances(
        stood_still=unit.gait == Gait.STAY,
        charged=unit.charged,
        in_cover=command.flag("cover"),
        cover_helps_the_save=move.game.edition.cover_helps_the_save,
        to_hit=sum(command.numbers("to_hit")) - (unit.is_big and bool(unit.fighting) and not in_melee),
        to_wound=sum(command.numbers("to_wound")),
        hits_again=command.number("hits_again", 0),
        wounds_again=command.number("wounds_again", 0),
    )


def _used_up(move: Move, unit: Unit, target: Unit | None, used: Sequence[Weapon], in_melee: bool) -> None:
    if in_melee:
        game = combat.engage(move.game, unit.name, target.name) if target else move.game
        move.game = combat.fought(game, unit.name)
    else:
        spent = unit.has_fired_its_one_shot or any(weapon.has("one shot") for weapon in used)
        move.game = move.game.amend(unit.name, has_shot=True, has_fired_its_one_shot=spent)


def _unarmed(unit: Unit, in_melee: bool, reach: float) -> str:
    if in_melee or unit.profile.lacks_its_gun:
        weapon = "melee weapons" if in_melee else unit.profile.gun.lower() or "guns"
        return f"{wording.heading([unit])}: I have no profile for the {weapon}, so roll that yourself."
    if unit.gait == Gait.ADVANCE or unit.fighting:
        cause = "in a fight" if unit.fighting else "after advancing"
    else:
        cause = f"so far; its range is {reach:g}" if reach else "without guns"
    return f"{wording.heading([unit])}: nothing can fire {cause}."


def _roll(
    move: Move,
    unit: Unit,
    target: Unit | None,
    used: Sequence[Weapon],
    victim: Victim,
    case: Circumstances,
    inches: float | None,
) -> None:
    with move.rolling() as cup:
        wounds = volleys.roll_all(cup, used, victim, case, inches)
    move.focus = [target.name] if target else move.focus
    against = f" on {called(target)}" if target else ""
    if not wounds:
        move.game = volleys.unimperilled(move.game)
        move.say(f"{wording.heading([unit])}: no wounds{against}.")
    elif target and target.side == Side.ENEMY:
        move.say(f"{wording.heading([unit])}: {counted(wounds.total(), 'wound')}.")
        damage.suffer(move, target, wounds, case)
    else:
        needs = {blow: _save(target, blow, case) for blow in wounds}
        is_one = len({*needs.values()}) == 1
        groups = [
            f"{counted(n, 'wound')} {_blow(blow)}{needs[blow] * (not is_one)}" for blow, n in wounds.items()
        ]
        saving = needs.popitem()[1].replace(",", ", all" if groups[1:] else ",") * is_one
        move.say(f"{wording.heading([unit])}{against}: {'; '.join(groups)}{saving}.")
        left = volleys.as_faced(target, wounds, case) if target else wounds
        can_save = any(blow.ap is not None for blow in left)
        move.say("Make your saves." * can_save)
        if target:
            move.game = volleys.imperil(move.game, target.name, left)
            move.say(_ASKING_FOR_SAVES if can_save else _ASKING_FOR_LOSSES)
    is_held_back = len(volleys.weapons(move.game, unit, victim, in_melee=False, inches=1)) > len(used)
    if (
        inches is None
        and used[0].range
        and not case.at_half_range
        and (is_held_back or _gains_up_close(used))
    ):
        move.say(Wordy("inches", "Give the inches with the target, for shorter guns and half range.", ""))


def _save(target: Unit | None, blow: Blow, case: Circumstances) -> str:
    if target is None or blow.ap is None:
        return ""
    need = volleys.save_needed(target, blow.ap, case)
    return f", saving on {need}" if need < NO_SAVE else ", with no save"


def _gains_up_close(used: Sequence[Weapon]) -> bool:
    return any(weapon.has("rapid fire") or weapon.has("melta") for weapon in used)


def _blow(blow: Blow) -> str:
    save = "with no save" if blow.ap is None else f"at AP minus {blow.ap}" if blow.ap else "at AP 0"
    return f"{save}, damage {wording.figure(blow.damage)}"


def _terms(command: Command, case: Circumstances) -> str:
    """An echo of what the player said of the attack, where its result would not show that."""
    said = [f"with {counted(command.number('models'), 'model')}"] if command.has("models") else []
    again = [
        f"ones to {roll}" if highest == 1 else f"{roll}s"
        for roll, highest in (("hit", case.hits_again), ("wound", case.wounds_again))
        if highest
    ]
    said += [f"rerolling {listing(again)}"] if again else []
    return f"{capital(', '.join(said))}." if said else ""


def _needs(weapon: Weapon, victim: Victim, case: Circumstances) -> str:
    need, each = attacks.needs(weapon, victim, case), attacks.attacks(weapon, victim, case)
    dice = Counter[int]()
    for roll in each:
        dice[roll.sides] += roll.dice * weapon.count
    parts = [wording.figure(Roll(count, sides, 0)) for sides, count in dice.items() if count]
    made = " plus ".join([*parts, *filter(None, [str(sum(roll.plus for roll in each) * weapon.count or "")])])
    hit = f"hitting on {need.hit}" if need.hit else "all hitting"
    rolled = [a for a in weapon.abilities if a.startswith(("sustained", "lethal", "devastating", "twin"))]
    blow = _blow(Blow(weapon.ap, attacks.damage(weapon, case)))
    abilities = f", {listing(rolled)}" if rolled else ""
    attack = "attack" if made == "1" else "attacks"
    return (
        f"{capital(weapon.name.lower())}, {made} {attack} {hit}, wounding on {need.wound}, {blow}{abilities}."
    )


def overwatch(move: Move, target: Unit, charger: Unit) -> None:
    """If the charged unit's guns should destroy enough."""
    if target.fighting or target.shocked or not turns.may_shoot(move.game, replace(target, gait=None)):
        return
    victim, case = worth.victim(charger, charger.models), Circumstances(is_overwatch=True, at_half_range=True)
    case = volleys.with_its_edge(move.game, target, case)
    used = volleys.weapons(move.game, replace(target, gait=None), victim, in_melee=False, inches=8)
    harm = sum(attacks.harm(weapon, victim, case) * weapon.count for weapon in used)
    is_worth_it = harm * worth.of_a_wound(charger) >= book.STRATAGEMS[turns.OVERWATCH]["worth"]
    if is_worth_it and (paid := turns.spend(move.game, turns.OVERWATCH)):
        move.apply(paid, "It spends a command point on overwatch.")
        if move.game.dice.player_rolls:
            move.say(_terms(Command("attack"), case), *(_needs(weapon, victim, case) for weapon in used))
        else:
            _roll(move, target, charger, used, victim, case, 8)


@on("who_fights")
def say_who_fights(move: Move, _: Command | None = None, *, is_asked: bool = True) -> None:
    if not (units := combat.next_to_fight(move.game)):
        is_a_fight = any(unit.fighting for unit in move.game.units)
        move.say(("Nobody is left to fight." if is_a_fight else "Nobody is fighting.") * is_asked)
    elif units[0].side == Side.PLAYER:
        move.say(f"You fight with {wording.all_called(units).replace(' and ', ' or ')}.")
    else:
        move.focus = [_its_pick(move, units).name]
        move.tell(*move.focus)
        move.give_orders()
        move.say(Wordy("fighting", "Say: next, and I roll.", "") if not move.game.dice.player_rolls else "")


def fight_on(move: Move) -> bool:
    """With the next unit, if there is one. The player's is taken to have fought."""
    if not (units := combat.next_to_fight(move.game)):
        return False
    if units[0].side == Side.PLAYER:
        move.apply(combat.fought(move.game, units[0].name))
        if not (units := combat.next_to_fight(move.game)) or units[0].side == Side.PLAYER:
            say_who_fights(move)
            return True
    attack(move, Command.of("attack", unit=_its_pick(move, units).number, in_melee=True))
    return True


def _its_pick(move: Move, units: Sequence[Unit]) -> Unit:
    return max(units, key=lambda unit: worth.power(move.game, unit, in_melee=True))


@on("fought")
def fought(move: Move, command: Command) -> None:
    waiting = [unit for unit in move.game.bodies(Side.PLAYER) if unit.fighting and not unit.has_fought]
    for unit in move.bodies(command) if command.has("unit") else waiting[:1]:
        move.apply(combat.fought(move.game, unit.name))
    say_who_fights(move)
