"""What befalls the opponent's units."""

from companion.engine.move import condition_echo, reviving
from companion.engine.rules import reserves
from companion.engine.rules.state import Place
from companion.games.solo import advice
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import army, entries, transports
from companion.games.solo.rules.state import Affliction, Fact, Topic
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.wording import Wordy, capital, listing


@on("destroy")
def destroy(move: Move, command: Command) -> None:
    chosen = move.about(command)
    riders = [
        rider.name for name in chosen for rider in move.game.passengers(name) if rider.name not in chosen
    ]
    if command.flag("with_passengers"):
        chosen, riders = [*riders, *chosen], []
    move.each(chosen, army.destroy)
    move.say(f"{capital(listing(chosen))}: {'destroyed' if move.game.clock.begun else 'removed'}.")
    if riders:
        move.say(f"{capital(listing(riders))}: disembarked, and on foot from now on.")
        move.focus = riders


on("revive")(reviving(army.revive))


@on("condition")
def condition(move: Move, command: Command) -> None:
    state, holds = Affliction(command.text("condition")), not command.flag("ended")
    chosen = move.about(command)
    move.each(chosen, army.afflict, state, holds)
    move.say(condition_echo(move.game, chosen, state, holds))
    if state == Affliction.LOCKED and holds:
        move.say(Wordy("casualties", advice.TOPICS["casualties"], ""))
    if command.flag("won"):
        move.say(advice.consolidation(move.find(chosen[0])))


@on("failed_charge")
def failed_charge(move: Move, command: Command) -> None:
    unit = move.one(command)
    game = army.afflict(move.game, unit.name, Affliction.LOCKED, False)
    move.apply(
        game.amend(unit.name, facts=unit.facts | {Fact.IN_CHARGE: False, Fact.STARTS_IN_CHARGE: False})
    )
    move.say(f"{capital(unit.name)}: no charge.")


@on("disembark")
def disembark(move: Move, command: Command) -> None:
    """Naming a transport empties it."""
    chosen = dict.fromkeys(map(move.unit_of, move.about(command, lambda unit: unit.place == Place.EMBARKED)))
    riders = [rider.name for name in chosen for rider in move.game.passengers(name) or [move.find(name)]]
    move.each(riders, transports.disembark)
    announce_disembarked(move, riders)


def announce_disembarked(move: Move, riders: list[str]) -> None:
    if move.game.clock.running(Side.ENEMY):
        move.tell(*riders)
    elif riders:
        move.say(f"{capital(listing(riders))}: on foot.")


@on("stay_aboard")
def stay_aboard(move: Move, command: Command) -> None:
    asked = move.game.question
    about = command.having("unit", asked.unit) if asked and not command.has("unit") else command
    unit = move.one(about, lambda unit: unit.place == Place.EMBARKED)
    if unit.place != Place.EMBARKED:
        raise Illegal(f"The {unit.name}: not in a transport.")
    move.apply(move.game.drop(Topic.DISEMBARK, unit.name))
    move.say(f"{capital(unit.name)}: still aboard.")


@on("arrive")
def arrive(move: Move, command: Command) -> None:
    for name in dict.fromkeys(map(move.unit_of, move.about(command, reserves.is_coming))):
        move.apply(reserves.arrive(move.game, name, insist=command.flag("insist")))
        move.announce(name)


@on("stay_out")
def stay_out(move: Move, command: Command) -> None:
    rule = entries.scatter_onto_terrain if command.flag("scattered") else entries.stay_out
    chosen = list(dict.fromkeys(map(move.unit_of, move.about(command, reserves.is_coming))))
    riders = [rider.name for name in chosen for rider in entries.just_unloaded(move.game, name)]
    move.each(chosen, rule)
    move.say(f"{capital(listing(chosen + riders))}: {'back ' * command.flag('scattered')}in reserve.")


@on("join")
def join(move: Move, command: Command) -> None:
    name = move.one(command).name
    joined = move.find(name).profile.joins
    if not joined and move.find(name).profile.rides_in in move.resolve(command.all("former")):
        disembark(move, command)  # "The marines have left the rhino."
        return
    if joined and command.has("former") and joined not in move.resolve(command.all("former")):
        raise Illegal(f"The {name} is with the {joined}.")
    host = move.resolve(command.all("host"))[0] if command.has("host") else None
    move.apply(
        army.join(move.game, name, host), f"{capital(name)}: {f'with the {host}' if host else 'alone'}."
    )
