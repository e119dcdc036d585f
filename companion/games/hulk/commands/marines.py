"""The Marines' side. It is never asked for, and no order depends on it until a heavy weapon is spent."""

from companion.games.hulk.commands.mission import heavy_weapon
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules import marines, squad
from companion.games.hulk.rules.state import Door, Marine, Weapon
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal, Irregular
from companion.table.wording import capital, counted, listing


@on("fire")
def fire(move: Move, command: Command) -> None:
    he, count = _gunner(move, command), command.number("count")
    if (
        command.has("weapon") and not he.shots_fired and he.heavy
    ):  # The mission may not have said which it is.
        move.game = squad.amend(move.game, he.name, weapon=Weapon(command.text("weapon")))
    he = squad.marine(move.game, he.name)
    if not 1 <= count <= (left := marines.shots_left(move.game, he) or 0):
        raise Illegal(_shots(move, he))
    move.apply(marines.leave_shots(move.game, he.name, left - count))
    move.say(_shots(move, squad.marine(move.game, he.name)))


@on("shots")
def shots(move: Move, command: Command) -> None:
    if command.has("count"):
        move.apply(marines.leave_shots(move.game, _gunner(move, command).name, command.number("count")))
    move.say(*[_shots(move, he) for he in _gunners(move, command)] or ["I know of no heavy weapon."])


@on("reload")
def reload(move: Move, command: Command) -> None:
    he = _living(move, command)[0]
    if he.weapon == Weapon.CANNON and he.has_reloaded and not command.flag("insist"):
        raise Irregular("An assault cannon has only one reload.")
    heavy_weapon(move, command.having("has_one", True))
    move.game = squad.amend(move.game, he.name, shots_fired=0, has_reloaded=True)
    move.say(_shots(move, squad.marine(move.game, he.name)))


def _gunners(move: Move, command: Command) -> list[Marine]:
    among = (
        _living(move, command) if any(command.all("marine")) else [m for m in move.game.squad if not m.dead]
    )
    return [he for he in among if marines.shots_left(move.game, he) is not None]


def _gunner(move: Move, command: Command) -> Marine:
    gunners = _gunners(move, command)
    gunners = [he for he in gunners if he.weapon in command.all("weapon")] or gunners
    if gunners[1:]:
        raise Ambiguous("Which Marine?", "marine", {capital(he.name): he.name for he in gunners})
    if not gunners:
        raise Illegal("I know of no such heavy weapon. Say, for example: Osric has the flamer.")
    return gunners[0]


def _shots(move: Move, he: Marine) -> str:
    left = marines.shots_left(move.game, he) or 0
    reload = ", and a reload" if he.heavy and marines.can_reload(he) else ""
    return f"{capital(he.name)} has {counted(left, 'shot')} left{reload}."


def _living(move: Move, command: Command) -> list[Marine]:
    alive = [he for he in move.game.squad if not he.dead]
    named = [squad.marine(move.game, str(name)) for name in command.all("marine") if name]
    if dead := [he for he in named if he.dead]:
        raise Illegal(f"{capital(dead[0].name)} is dead.")
    if not (named or (command.flag("all") and alive)):
        raise Ambiguous("Which Marine?", "marine", {capital(he.name): he.name for he in alive})
    return named or alive


def _named(some: list[Marine]) -> str:
    return listing([capital(he.name) for he in some])


@on("jam")
def jam(move: Move, command: Command) -> None:
    if not move.game.squad:
        move.say("Noted.")
        return
    some, is_jammed = _living(move, command), command.flag("holds")
    move.each([he.name for he in some], squad.amend, is_jammed=is_jammed)
    move.say(f"{_named(some)}: {'jammed' if is_jammed else 'clear'}.")


@on("overwatch")
def overwatch(move: Move, command: Command) -> None:
    if not move.game.squad:
        move.say("Noted.")
        return
    some, is_on = _living(move, command), command.flag("holds")
    some = [
        he for he in some if not (command.flag("all") and he.heavy and he.weapon == Weapon.FLAMER)
    ] or some
    move.each([he.name for he in some], marines.watch, is_on)
    move.say(f"{_named(some)}: {'on' if is_on else 'off'} overwatch.")


@on("watchers")
def watchers(move: Move, _: Command) -> None:
    watching, jammed = (
        marines.watching(move.game),
        [he for he in move.game.squad if he.is_jammed and not he.dead],
    )
    move.say(f"On overwatch: {_named(watching)}." if watching else "Nobody is on overwatch.")
    move.say(f"Jammed: {_named(jammed)}." if jammed else "")


@on("command_points", "spend")
def command_points(move: Move, command: Command) -> None:
    if command.intent == "spend":
        move.apply(marines.spend_command_points(move.game, command.number("count")))
    elif command.has("count"):
        move.apply(
            marines.set_command_points(move.game, command.number("count"), insist=command.flag("insist"))
        )
    left = marines.command_points(move.game)
    unknown = "I have no count of your command points for this turn."
    move.say(unknown if left is None else f"{capital(counted(left, 'command point'))} left.")


@on("door")
def door(move: Move, command: Command) -> None:
    name = f"the {command.text('room')} door" if command.has("room") else f"door {command.number('door')}"
    move.apply(
        marines.set_door(move.game, name, state := Door(command.text("state"))), f"{capital(name)}: {state}."
    )


@on("doors")
def doors(move: Move, _: Command) -> None:
    by_state = {state: [name for name, now in move.game.doors.items() if now == state] for state in Door}
    told = [f"{capital(state)}: {listing(names)}." for state, names in by_state.items() if names]
    move.say(*told or ["You have told me of no doors."])
