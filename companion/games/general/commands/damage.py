"""Saves and damage: rolling its own, and working out what comes of those that the player has rolled."""

from dataclasses import replace

from companion.armies.attacks import NO_SAVE, USUAL, Circumstances
from companion.armies.datasheets import Roll, roll_of
from companion.games.general import wording
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import book, combat, scoring, volleys, worth
from companion.games.general.rules.state import MINE, Peril, Unit
from companion.games.general.rules.volleys import Blow, Wounds
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Ambiguous, Illegal
from companion.table.slots import which
from companion.table.wording import counted

MOST_WOUNDS = 200


@on("saves")
def saves(move: Move, command: Command) -> None:
    """Against wounds that the player has rolled."""
    struck = move.units if command.flag("precision") else move.bodies
    named = struck(command, lambda unit: unit.side == Side.ENEMY)
    unit = next((each for each in named if each.side == Side.ENEMY), named[0])
    if unit.side == Side.PLAYER and not command.flag("mortal"):
        foes = unit.fighting or [each.name for each in move.game.bodies(Side.ENEMY)]
        asking = which({move.name(name): name for name in foes}, "unit", "of its units must save")
        raise Ambiguous(f"You roll your own saves. {asking}", asking.slot, asking.choices)
    note_who_struck(move, move.game.body_of(unit.name))
    ap = None if command.flag("mortal") else abs(command.number("ap", 0))
    wounds = Wounds({Blow(ap, _damage(command) or roll_of("1")): _count(command, least=1)})
    case = Circumstances(
        in_cover=command.flag("cover"), cover_helps_the_save=move.game.edition.cover_helps_the_save
    )
    if move.game.dice.player_rolls and (need := volleys.save_needed(unit, ap, case)) < NO_SAVE:
        move.game = volleys.imperil(move.game, unit.name, wounds)
        move.say(f"{wording.heading([unit])}: saves on {need}.")
    else:
        suffer(move, unit, wounds, case)


@on("failed_saves")
def failed_saves(move: Move, command: Command) -> None:
    """Each does its damage to one model. Wounds that allowed no save are taken with the first report."""
    if command.flag("none") and not any(unit.perils for unit in move.game.units):
        move.say("Noted.")
        return
    unit = _saver(move, command)
    at_stake = _at_stake(unit, command)
    total = sum(peril.count for peril in at_stake)
    count = total if command.flag("all") else _count(command, least=0)
    if count > total:
        raise Illegal(f"{wording.heading([unit])}: only {counted(total, 'save')} to make.")
    count = total - count if command.flag("made") else count
    if 0 < count < total and at_stake[1:]:
        raise which({wording.figure(roll_of(each.damage)): each.damage for each in at_stake}, "of", "damage")
    taken = [peril for peril in unit.perils if not peril.allows_a_save]
    taken += (replace(peril, count=min(count, peril.count)) for peril in at_stake)
    damages = {peril.damage for peril in at_stake}
    rest = tuple(peril for peril in unit.perils if peril.allows_a_save and peril.damage not in damages)
    move.game, move.focus = move.game.amend(unit.name, perils=rest), [unit.name]
    if wounds := sum((Wounds({Blow(None, roll_of(each.damage)): each.count}) for each in taken), Wounds()):
        suffer(move, unit, wounds, USUAL)
    else:
        move.say(f"{wording.heading([unit])}: unharmed.")
    for peril in rest if unit.name in move.game.by_name else ():
        move.say(
            f"That leaves {counted(peril.count, 'save')} at damage {wording.figure(roll_of(peril.damage))}."
        )


def _saver(move: Move, command: Command) -> Unit:
    """The one that was last told to save, unless another is named."""
    waiting = [unit for unit in move.game.units if unit.perils]
    if waiting and not command.has("unit"):
        return waiting[0]
    is_shared = waiting and waiting[0].name in move.aliases().get(MINE + command.text("unit"), ())
    return waiting[0] if is_shared or move.units(command) == waiting else move.bodies(command)[0]


def _at_stake(unit: Unit, command: Command) -> list[Peril]:
    """The saves that the report is about. Where none were asked for, it must show what each failure does."""
    damage = _damage(command)
    asked = [each for each in unit.perils if each.allows_a_save and damage in (None, roll_of(each.damage))]
    if asked or (unit.perils and not damage):
        return asked
    if command.flag("all") or command.flag("made") or not (damage or unit.stats.wounds == 1):
        raise Illegal(f"I know of no such saves for {wording.called(unit)}. Tell me the losses.")
    return [Peril(_count(command, least=0), str(damage or 1))]


def _count(command: Command, least: int) -> int:
    if not least <= (count := command.number("count")) <= MOST_WOUNDS:
        raise Illegal(f"I roll for 1 to {MOST_WOUNDS} wounds at once.")
    return count


def _damage(command: Command) -> Roll | None:
    if command.has("sides"):
        return Roll(1, command.number("sides"), command.number("plus", 0))
    if command.has("of"):
        return roll_of(command.text("of"))
    if command.has("damage") and not 1 <= command.number("damage") <= MOST_WOUNDS:
        raise Illegal(f"Damage runs from 1 to {MOST_WOUNDS}.")
    return Roll(0, 0, command.number("damage")) if command.has("damage") else None


def note_who_struck(move: Move, victim: Unit) -> None:
    """Harm to one of its units in the Fight phase shows that the player has fought."""
    game = move.game
    waiting = [name for name in victim.fighting if name in game.by_name and not game.unit(name).has_fought]
    if victim.side == Side.ENEMY and game.clock.phase == book.FIGHT and len(waiting) == 1:
        move.game = combat.fought(game, waiting[0])


def suffer(move: Move, unit: Unit, wounds: Wounds, case: Circumstances) -> None:
    before = move.game
    with move.rolling() as cup:
        game, failed = volleys.suffer(move.game, cup, unit.name, wounds, case)
        move.apply(game)
    if any(blow.ap is not None for blow in wounds):
        needs = {volleys.save_needed(unit, blow.ap, case) for blow in wounds if blow.ap is not None}
        need = f", needing {min(needs)}" * (len(needs) == 1 and min(needs) < NO_SAVE)
        move.say(f"It fails {counted(failed, 'save')}{need}." if failed else f"It saves them all{need}.")
    if (failed or any(blow.ap is None for blow in wounds)) and (
        pain := worth.victim(unit).feels_no_pain
    ) < NO_SAVE:
        move.say(f"I have rolled {'your' if unit.side == Side.PLAYER else 'its'} feel no pain of {pain}.")
    move.say(*wording.losses(before, move.game, before.whole(unit)))
    move.say_any_new_score(scoring.score(before))
