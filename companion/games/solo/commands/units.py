"""What befalls the opponent's units."""

from companion.games.solo import advice
from companion.games.solo.commands import rolls
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import army, objectives, reserves, transports
from companion.games.solo.rules.state import Arrival, Condition, Fact, Place, Solo, Topic, Unit
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.wording import Wordy, capital, listing

# When it begins, and when it ends.
CONDITIONS = {
    Condition.LOCKED: ("locked in combat", "out of combat"),
    Condition.PINNED: ("pinned until the end of its next turn", "no longer pinned"),
    Condition.FALLING_BACK: ("falling back", "regrouped"),
    Condition.IMMOBILISED: ("immobilised, and will hold", "mobile again"),
}


def destroy(move: Move, command: Command) -> None:
    chosen = move.units(command)
    riders = [
        rider.name for name in chosen for rider in move.game.passengers(name) if rider.name not in chosen
    ]
    if command.flag("with_passengers"):
        chosen, riders = [*riders, *chosen], []
    for name in chosen:
        move.apply(army.destroy(move.game, name))
    move.say(f"{capital(listing(chosen))}: {'destroyed' if move.game.clock.begun else 'removed'}.")
    if riders:
        move.say(f"{capital(listing(riders))}: disembarked, and on foot from now on.")
        move.focus = riders
    if move.game.clock.begun and not move.game.units:
        move.say("The opponent has no units left.")


def revive(move: Move, command: Command) -> None:
    move.apply(army.revive(move.game, number := command.number("fallen")))
    move.focus = [unit.name for unit in move.game.units if unit.number == number]
    move.say(f"{capital(move.focus[0])}: back in play.")


def condition(move: Move, command: Command) -> None:
    state, holds = Condition(command.text("condition")), not command.flag("ended")
    chosen = move.units(command)
    for name in chosen:
        move.apply(army.afflict(move.game, name, state, holds))
    move.say(f"{capital(listing(chosen))}: {CONDITIONS[state][not holds]}.")
    if state == Condition.LOCKED and holds:
        move.say(Wordy("casualties", advice.TOPICS["casualties"], ""))
    if command.flag("won"):
        move.say(advice.consolidation(move.game.unit(chosen[0])))


def failed_charge(move: Move, command: Command) -> None:
    unit = move.unit(command)
    game = army.afflict(move.game, unit.name, Condition.LOCKED, False)
    move.apply(
        game.amend(unit.name, facts=unit.facts | {Fact.IN_CHARGE: False, Fact.STARTS_IN_CHARGE: False})
    )
    move.say(f"{capital(unit.name)}: no charge.")


def disembark(move: Move, command: Command) -> None:
    """Naming a transport empties it."""
    chosen = move.units(command, lambda unit: unit.place == Place.EMBARKED)
    riders = [rider.name for name in chosen for rider in move.game.passengers(name) or [move.game.unit(name)]]
    for name in riders:
        move.apply(transports.disembark(move.game, name))
    announce_disembarked(move, riders)


def announce_disembarked(move: Move, riders: list[str]) -> None:
    if move.game.clock.running(Side.ENEMY):
        move.tell(*riders)
    elif riders:
        move.say(f"{capital(listing(riders))}: on foot.")


def stay_aboard(move: Move, command: Command) -> None:
    asked = move.game.question
    about = command.having("unit", asked.unit) if asked and not command.has("unit") else command
    unit = move.unit(about, lambda unit: unit.place == Place.EMBARKED)
    if unit.place != Place.EMBARKED:
        raise Illegal(f"The {unit.name}: not in a transport.")
    move.apply(move.game.drop(Topic.DISEMBARK, unit.name))
    move.say(f"{capital(unit.name)}: still aboard.")


def _is_coming(unit: Unit) -> bool:
    return unit.place == Place.RESERVE or unit.arrival in (Arrival.EDGE, Arrival.DEEP_STRIKE)


def arrive(move: Move, command: Command) -> None:
    for name in move.units(command, _is_coming):
        move.apply(reserves.arrive(move.game, name, insist=command.flag("insist")))
        rolls.announce(move, name)


def stay_out(move: Move, command: Command) -> None:
    rule = reserves.scatter_onto_terrain if command.flag("scattered") else reserves.stay_out
    chosen = move.units(command, _is_coming)
    for name in chosen:
        move.apply(rule(move.game, name))
    move.say(f"{capital(listing(chosen))}: {'back ' * command.flag('scattered')}in reserve.")


def objective(move: Move, command: Command) -> None:
    for name in move.units(command):
        if command.flag("left"):
            move.apply(objectives.leave(move.game, name))
            move.say(f"{capital(name)}: off the objective.")
        else:
            move.apply(objectives.reach(move.game, name, command.number("objective", 0)))
            move.say(standing(move.game, move.game.unit(name)))


def contest(move: Move, command: Command) -> None:
    there = [unit for unit in move.game.units if unit.objective is not None]
    unit = move.unit(command, lambda unit: unit in there or not there)
    move.apply(objectives.contest(move.game, unit.name, command.number("rivals")))
    move.say(standing(move.game, move.game.unit(unit.name)))


def standing(game: Solo, unit: Unit) -> str:
    which = f"objective {unit.objective}" if unit.objective else "an objective"
    return f"{capital(unit.name)}: on {which}, {'' if objectives.controls(game, unit) else 'not '}in control."


def objective_hold(move: Move, command: Command) -> None:
    chosen = move.units(command, lambda unit: unit.objective_hold or not command.flag("release"))
    for name in chosen:
        move.apply((objectives.release if command.flag("release") else objectives.hold)(move.game, name))
    held = "holding the objective, with no roll until you release them"
    move.say(f"{capital(listing(chosen))}: {'released' if command.flag('release') else held}.")


HANDLERS: Handlers = {
    "destroy": destroy,
    "revive": revive,
    "condition": condition,
    "failed_charge": failed_charge,
    "disembark": disembark,
    "stay_aboard": stay_aboard,
    "arrive": arrive,
    "stay_out": stay_out,
    "objective": objective,
    "contest": contest,
    "objective_hold": objective_hold,
}
