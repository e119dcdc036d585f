"""The clock, the dice, and blips coming on."""

from dataclasses import replace

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.rules import blips, turns
from companion.games.hulk.rules.state import Phase, Topic
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.move import hand_over
from companion.table.wording import FAREWELL, capital, counted


def marine_turn(move: Move, _: Command) -> None:
    _leave_phase(move)
    move.enter(turns.marine_turn(move.game))
    move.say(f"{wording.clock(move.game)}.")


def genestealer_turn(move: Move, _: Command) -> None:
    _leave_phase(move)
    move.enter(turns.genestealer_turn(move.game))
    move.say(f"Turn {move.game.turn}.")
    if not move.game.broods and not move.game.blips_due:
        move.say("No blips are on the board. Say: new blip.")


def _leave_phase(move: Move) -> None:
    """The mission's blips come on even if the proximity question was never answered."""
    move.game = replace(move.game.drop(Topic.NEAR), orders_due=False)
    move.announce()
    if move.game.blips_due:
        move.say(f"Without a roll, {counted(move.game.blips_due, 'blip')} did not come on.")


def next_turn(move: Move, command: Command) -> None:
    (genestealer_turn if move.game.phase == Phase.MARINE else marine_turn)(move, command)


def set_turn(move: Move, command: Command) -> None:
    move.apply(turns.set_turn(move.game, command.number("turn")))
    move.say(f"It is turn {move.game.turn}.")


def blips_per_turn(move: Move, command: Command) -> None:
    move.apply(turns.set_blips_per_turn(move.game, command.number("count")))
    count = move.game.blips_per_turn
    move.say(
        f"{capital(counted(count, 'blip'))} a turn." if count else "No more blips come on by themselves."
    )


def new_blips(move: Move, command: Command) -> None:
    rolls = command.numbers("roll") or [_face_for(move, meaning) for meaning in command.numbers("behaviour")]
    if command.flag("read_back"):
        move.say(f"Taking {rolls[0]} as its roll.")
    for roll in rolls:
        move.apply(turns.take_roll(move.game, roll))
    if not rolls or command.number("count") > len(rolls):
        move.apply(turns.call_blips(move.game, command.number("count") - len(rolls)))
        if move.game.dice.player_rolls and move.game.asked_about(Topic.NEAR):
            move.apply(move.game.ask(Topic.ROLL))


def _face_for(move: Move, behaviour: int) -> int:
    if behaviour not in move.game.rules.faces:
        raise Illegal("No face of the die means that. Bring the blip on, and then set it.")
    return 1 + move.game.rules.faces.index(behaviour)


def new_stray(move: Move, _: Command) -> None:
    move.apply(blips.add_stray(move.game))


def whose_dice(move: Move, command: Command) -> None:
    dice, echo = hand_over(move.game.dice, command)
    move.apply(replace(move.game, dice=dice))
    move.say(echo)


def reroll(move: Move, command: Command) -> None:
    newcomers = [brood.lead for brood in move.game.broods if brood.new and brood.lead in move.focus]
    for number in move.leads(command if command.has("blip") else command.having("blip", *newcomers)):
        if move.game.dice.player_rolls:
            move.say(f"Roll again, and say: blip {number} rolled, then the number.")
            continue
        roll = move.throw(move.game.sides)
        move.apply(blips.roll_again(move.game, number, roll))
        move.mention([number])


def rolled(move: Move, command: Command) -> None:
    """The player's roll for the blip that is next to come on, or in place of an earlier one."""
    roll = command.number("roll")
    waiting = move.game.dice.player_rolls and move.game.blips_due
    if command.numbers("blip") == [blips.next_number(move.game)] or (waiting and not command.has("blip")):
        move.apply(turns.take_roll(move.game, roll))
        return
    for number in move.leads(command):
        move.apply(blips.roll_again(move.game, number, roll))
        move.mention([number])


def skip_tick(move: Move, command: Command) -> None:
    numbers = move.blips(command)
    for number in numbers:
        move.apply(turns.skip_tick(move.game, number))
    move.say(f"{capital(wording.blips_named(numbers))} will not tick next turn.")


HANDLERS: Handlers = {
    "marine_turn": marine_turn,
    "genestealer_turn": genestealer_turn,
    "next_turn": next_turn,
    "next_phase": next_turn,
    "set_turn": set_turn,
    "end_game": lambda move, _: move.say(FAREWELL),
    "blips_per_turn": blips_per_turn,
    "new_blips": new_blips,
    "new_stray": new_stray,
    "whose_dice": whose_dice,
    "reroll": reroll,
    "rolled": rolled,
    "skip_tick": skip_tick,
}
