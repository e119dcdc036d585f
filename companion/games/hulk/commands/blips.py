"""What the player reports about blips on the board."""

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.rules import blips, reinforcing
from companion.games.hulk.rules.state import Behaviour
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.move import check_name
from companion.table.wording import capital


def kill(move: Move, command: Command) -> None:
    numbers = move.blips(command)
    if command.flag("group"):
        numbers = [number for brood in move.game.broods_of(numbers) for number in brood.numbers]
    game = move.game
    for number in numbers:
        game = blips.kill(game, number)
    move.apply(game)
    move.say(f"{capital(wording.blips_named(numbers))} {'removed' if command.flag('blank') else 'dead'}.")


def kill_or_count(move: Move, command: Command) -> None:
    """The "two" of "I killed two" is a blip, unless the talk is of another that has so many models."""
    number = command.number("blip")
    match [
        n
        for n, blip in move.game.blips.items()
        if n in move.focus and n != number and (blip.models or 0) >= number
    ]:
        case [other] if number in move.game.blips and not move.has_named_a_blip:
            raise Illegal(
                f"That could mean either. Say: blip {number} is dead, or: blip {other} lost {number}."
            )
        case [other]:
            casualties(move, command.having("blip", other).having("lost", number))
        case _:
            kill(move, command)


def revive(move: Move, command: Command) -> None:
    for number in command.numbers("blip"):
        move.apply(blips.revive(move.game, number))
    move.mention(move.blips(command))


def reveal(move: Move, command: Command) -> None:
    number = move.blips(command)[0]
    if not command.has("models"):
        raise Ambiguous(f"How many Genestealers is blip {number}?", "models", ("1", "2", "3"))
    move.apply(blips.reveal(move.game, number, command.number("models")))
    move.say(wording.strength(move.game, number))


def casualties(move: Move, command: Command) -> None:
    number = move.blips(command, lambda brood: brood.revealed > 0)[0]
    if command.has("left"):
        move.apply(blips.set_models(move.game, number, command.number("left")))
    else:
        move.apply(blips.lose_models(move.game, number, command.number("lost")))
    left = move.game.blips.get(number)
    move.say(f"Blip {number}: {left.models} left." if left else f"Blip {number} dead.")


def set_die(move: Move, command: Command) -> None:
    game = move.game
    for number in move.leads(command):
        face = command.number("face", default=game.brood(number).die + command.number("change", 0))
        game = blips.set_die(game, number, face)
        move.mention([number])
    move.apply(game)


def reinforce(move: Move, command: Command) -> None:
    """The last blip named is the one that the others head for."""
    *senders, target = command.numbers("blip")
    reinforcers = move.blips(command.having("blip", *senders), lambda b: b.die == Behaviour.REINFORCE)
    game = move.game
    for number in reinforcers:
        game = reinforcing.reinforce(game, number, target)
    move.apply(game)
    move.mention(reinforcers)


def merge(move: Move, command: Command) -> None:
    numbers = move.blips(command, lambda brood: brood.reinforcing is not None)
    if len(numbers) == 1:
        brood = move.game.brood(numbers[0])
        expected = (
            [brood.reinforcing] if brood.reinforcing else [b.lead for b in move.game.reinforcers(brood)]
        )
        if len(expected) != 1:
            raise Ambiguous(f"Which blip has {numbers[0]} joined?", "blip")
        numbers = [*numbers, *expected]
    move.apply(blips.merge(move.game, numbers))
    move.say("Joined.")
    move.mention(numbers)


def split(move: Move, command: Command) -> None:
    numbers = move.blips(command)
    if command.flag("leaves"):
        move.apply(blips.leave_group(move.game, numbers[0]))
        move.mention(numbers)
        return
    if not command.has("models") and len(move.game.brood(numbers[0]).blips) > 1:
        for number in numbers:
            if len(move.game.brood(number).blips) > 1:
                move.apply(blips.leave_group(move.game, number))
        move.say(f"{capital(wording.blips_named(numbers))} split off.")
        move.mention(numbers)
        return
    parted = blips.next_number(move.game)
    move.apply(blips.split_models(move.game, numbers[0], command.number("models")))
    move.say(f"Split. {wording.strength(move.game, parted)}")


def nickname(move: Move, command: Command) -> None:
    number, name = move.blips(command)[0], check_name(command.text("nickname"))
    move.apply(blips.nickname(move.game, number, name))
    move.say(f"Blip {number} is called {name}.")


HANDLERS: Handlers = {
    "kill": kill,
    "kill_or_count": kill_or_count,
    "revive": revive,
    "reveal": reveal,
    "casualties": casualties,
    "set_die": set_die,
    "reinforce": reinforce,
    "merge": merge,
    "split": split,
    "nickname": nickname,
}
