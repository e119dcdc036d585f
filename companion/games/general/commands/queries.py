"""Questions from the player, and a bare name."""

from companion.engine.rules.state import Place
from companion.games.general import reasons, standing, wording
from companion.games.general.commands import attacks
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import book
from companion.games.general.rules.state import FIRST_OF_MINE
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.move import ORDER_OF


@on("mention")
def mention(move: Move, command: Command) -> None:
    """While its units shoot or fight, one of the player's is their target."""
    clock = move.game.clock
    is_attacking = clock.phase == book.FIGHT or (clock.running(Side.ENEMY) and clock.phase == book.SHOOTING)
    if not (command.has("unit") or command.has("pick")):
        raise Illegal("Name a unit with that.")
    spoken_of = move.focus
    if (unit := move.units(command)[0]).side == Side.PLAYER and is_attacking:
        move.focus = spoken_of
        attacks.attack(move, Command.of("attack", target=unit.number))
    else:
        orders(move, command.having("unit", *(move.find(name).number for name in move.focus)))


@on("orders", "walk_through", ORDER_OF)
def orders(move: Move, command: Command) -> None:
    game = move.game
    if command.flag("all") or not (command.has("unit") or move.focus):
        busy = [unit.name for unit in game.bodies(Side.ENEMY) if wording.order(game, unit)]
        move.tell(*busy) if busy else plan(move, command)
        return
    for unit in move.units(command):
        if unit.side == Side.PLAYER or not game.clock.begun:
            move.say(reasons.description(game, unit))
        else:
            move.named.append(body := game.body_of(unit.name).name)
            move.tell(body, spelt_out=True)


@on("plan")
def plan(move: Move, _: Command) -> None:
    has_one = any(unit.motive for unit in move.game.units)
    move.say(
        *standing.plan(move.game)
        if has_one
        else ["It makes its plan when it deploys, and in each of its turns."]
    )


@on("why")
def why(move: Move, command: Command) -> None:
    game = move.game
    its = [unit for unit in game.bodies(Side.ENEMY) if unit.name in move.focus]
    busy = [unit for unit in game.bodies(Side.ENEMY) if wording.order(game, unit)]
    units = move.bodies(command) if command.has("unit") else its or busy[:4] or game.bodies(Side.ENEMY)[:4]
    move.say(*[reasons.why(game, unit) for unit in units] or ["The general has no army yet."])


@on("profile")
def profile(move: Move, command: Command) -> None:
    move.say(*(reasons.description(move.game, unit) for unit in move.units(command)))


@on("strength")
def strength(move: Move, command: Command) -> None:
    move.say(*(f"{wording.heading([unit])}: {wording.strength(unit)}." for unit in move.units(command)))


@on("list_units")
def list_units(move: Move, command: Command) -> None:
    side = Side(command.text("side")) if command.has("side") else Side.ENEMY
    units = [
        f"{unit.number % FIRST_OF_MINE}, {unit.own_name}"
        + (f", with {wording.strength(unit)}." if unit.lost else ".")
        for unit in move.game.of(side)
    ]
    move.say(*units or ["I have no list of yours." if side == Side.PLAYER else "The general has no units."])


@on("in_reserve")
def in_reserve(move: Move, _: Command) -> None:
    waiting = [unit for side in Side for unit in move.game.bodies(side) if unit.place == Place.RESERVE]
    move.say(f"In reserve: {wording.all_called(waiting)}." if waiting else "Nothing is in reserve.")


@on("control")
def control(move: Move, command: Command) -> None:
    numbers = [move.objective_in(command)] if command.has("goal") else range(1, len(move.game.objectives) + 1)
    holders = [standing.who_holds(move.game, number) for number in numbers]
    move.say(*holders or ["No objective has a name. Say, for example: the objectives are ruin and tower."])


@on("reroll")
def reroll(move: Move, _: Command) -> None:
    raise Illegal("To roll something yourself, say: undo, and then: I roll the dice.")
