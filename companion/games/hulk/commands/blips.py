"""What the player reports about blips on the board."""

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules import blips, reinforcing, squad
from companion.games.hulk.rules.state import Behaviour
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.slots import check_name
from companion.table.wording import capital


@on("kill")
def kill(move: Move, command: Command) -> None:
    numbers = move.about(command)
    if command.has("marine") and squad.marine(move.game, command.text("marine")).dead:
        raise Illegal(f"{capital(command.text('marine'))} is dead.")
    if command.flag("group"):
        numbers = [number for brood in move.game.broods_of(numbers) for number in brood.numbers]
    before = move.game
    move.each(numbers, blips.kill)
    move.count_kills(move.game if command.flag("blank") else before)
    move.say(f"{wording.blips_named(numbers)} {'removed' if command.flag('blank') else 'dead'}.")


@on("kill_or_count")
def kill_or_count(move: Move, command: Command) -> None:
    """The "two" of "I killed two" is a blip, unless the talk is of another that has so many models."""
    number, board = command.number("blip"), move.game.blips
    match [n for n in move.focus if n in board and n != number and (board[n].models or 0) >= number]:
        case [other] if number in board and not move.named:
            raise Illegal(
                f"That could mean either. Say: blip {number} is dead, or: blip {other} lost {number}."
            )
        case [other]:
            casualties(move, command.having("blip", other).having("lost", number))
        case _:
            kill(move, command)


@on("revive")
def revive(move: Move, command: Command) -> None:
    before = move.game
    move.each(command.numbers("blip"), blips.revive)
    move.count_kills(before)
    move.tell(*move.about(command))


@on("reveal")
def reveal(move: Move, command: Command) -> None:
    numbers = move.about(command)
    number, secret = numbers[0], [n for n in numbers if move.game.blips[n].hidden is not None]
    if secret and not command.has("models"):
        move.each(secret, blips.turn_over)
        move.disclosed += map(move.name, secret)
        move.say(
            *(
                wording.strength(move.game, n) if n in move.game.blips else f"Blip {n} is nothing. Remove it."
                for n in secret
            )
        )
        return
    if not command.has("models") and move.game.mission.stack and move.game.blips[number].models:
        move.say(wording.strength(move.game, number))
        return
    if not command.has("models") and move.following and move.following.intent == "reveal":
        return  # "Two is revealed, and it's three Genestealers."
    if not command.has("models"):
        raise Ambiguous(f"How many Genestealers is blip {number}?", "models", {str(n): n for n in (1, 2, 3)})
    move.apply(blips.reveal(move.game, number, command.number("models")))
    move.say(wording.strength(move.game, number))


@on("casualties")
def casualties(move: Move, command: Command) -> None:
    number = move.about(command, lambda brood: brood.revealed)[0]
    rule, slot = (blips.set_models, "left") if command.has("left") else (blips.lose_models, "lost")
    before = move.game
    move.apply(rule(move.game, number, command.number(slot)))
    move.count_kills(before if before.blips[number].models else move.game)
    left = move.game.blips.get(number)
    move.say(f"Blip {number}: {left.models} left." if left else f"Blip {number} dead.")


@on("set_die")
def set_die(move: Move, command: Command) -> None:
    leads = move.leads(command)
    faces = {n: command.number("face", move.find(n).die + command.number("change", 0)) for n in leads}
    move.each(leads, lambda game, number: blips.set_die(game, number, faces[number]))
    move.tell(*leads)


@on("reinforce")
def reinforce(move: Move, command: Command) -> None:
    """The last blip named is the one that the others head for."""
    *senders, target = command.numbers("blip")
    reinforcers = move.about(command.having("blip", *senders), lambda b: b.die == Behaviour.REINFORCE)
    move.each(reinforcers, reinforcing.reinforce, target)
    move.tell(*reinforcers)


@on("merge")
def merge(move: Move, command: Command) -> None:
    numbers = move.about(command, lambda brood: brood.reinforcing)
    if len(numbers) == 1:
        brood = move.find(numbers[0])
        expected = (
            [brood.reinforcing] if brood.reinforcing else [b.lead for b in move.game.reinforcers(brood)]
        )
        if len(expected) != 1:
            others = {move.name(other.lead): other.lead for other in move.game.broods if other != brood}
            raise Ambiguous(f"Which blip has {numbers[0]} joined?", "blip", others)
        numbers = [*numbers, *expected]
    move.apply(blips.merge(move.game, numbers), "Joined.")
    move.tell(*numbers)


@on("split")
def split(move: Move, command: Command) -> None:
    numbers = move.about(command)
    if command.flag("leaves") or (not command.has("models") and move.find(numbers[0]).blips[1:]):
        for number in numbers:
            if move.find(number).blips[1:] or number == numbers[0]:
                move.apply(blips.leave_group(move.game, number))
        move.say(f"{wording.blips_named(numbers)} split off.")
        move.tell(*numbers)
    else:
        parted = blips.next_number(move.game)
        move.apply(blips.split_models(move.game, numbers[0], command.number("models")))
        move.say("Split.", wording.strength(move.game, parted))


@on("nickname")
def nickname(move: Move, command: Command) -> None:
    number, name = move.about(command)[0], check_name(command.text("nickname"), "blip")
    move.apply(blips.nickname(move.game, number, name), f"Blip {number} is called {name}.")
