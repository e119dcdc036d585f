"""The clock, the dice, and blips coming on."""

from dataclasses import replace
from itertools import cycle, islice

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.house_rules import BOOK, FACES
from companion.games.hulk.rules import blips, entries, pressure, squad, turns
from companion.games.hulk.rules.state import Behaviour, Phase, Topic
from companion.language.command import Command
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal, Irregular
from companion.table.wording import capital, counted

_SHOT_DOWN = "kill", "kill_or_count", "casualties"


@on("marine_turn", "genestealer_turn", "next_turn", "next_phase")
def change_phase(move: Move, command: Command) -> None:
    """The mission's blips come on even if the proximity question was never answered."""
    if move.game.is_over and not command.flag("insist"):
        raise Irregular("The mission is over.")
    move.game, move.known = replace(move.game.drop(Topic.NEAR), orders_due=False), move.known.drop(Topic.NEAR)
    move.apply(replace(move.game, plays_on=bool(move.game.ending)))
    move.give_orders()
    if move.game.mission.entries:  # A blip that was waiting for an answer must still come on somewhere.
        move.apply(move.game.drop(Topic.TARGET).drop(Topic.BEHIND))
        move.give_orders()
    if move.game.phase == Phase.GENESTEALER:
        move.apply(squad.judge(move.game, turns_done=move.game.turn))
    if move.game.is_over:
        return
    if move.game.blips_due:
        move.say(f"Without a roll, {counted(move.game.blips_due, 'blip')} did not come on.")
    follows = command.intent != "marine_turn" and move.game.phase == Phase.MARINE
    is_theirs = command.intent == "genestealer_turn" or follows
    move.apply((turns.genestealer_turn if is_theirs else turns.marine_turn)(move.game))
    move.known = move.game  # The ticks are no news by themselves: the turn's orders tell them.
    move.say(f"Turn {move.game.turn}." if is_theirs else f"{wording.clock(move.game)}.")
    if is_theirs:
        _surprise(move)
        asked = set(move.game.asked_about(Topic.NEAR))
        move.focus = [brood.lead for brood in move.game.broods if asked.isdisjoint(brood.numbers)]
        move.tell(*(lead for lead in move.focus if not move.awaits_its_target(move.find(lead))))
        if move.game.blips_due and entries.are_all_sealed(move.game):
            move.say("Every entry is sealed, so no blip comes on.")
        elif not move.game.broods and not move.game.blips_due:
            move.say("No blips are on the board. Say: new blip.")


def _surprise(move: Move) -> None:
    before = move.game
    game, card = pressure.surprise(before)
    move.apply(game, wording.surprise(card, *{*before.sealed} ^ {*game.sealed}) if card else "")
    move.known = move.game


@on("carry_on")
def carry_on(move: Move, command: Command) -> None:
    (Move.set_aside if move.game.question else change_phase)(move, command)


@on("set_turn")
def set_turn(move: Move, command: Command) -> None:
    if (
        command.flag("begins")
        and command.number("turn") == move.game.turn + 1
        and move.game.phase == Phase.GENESTEALER
    ):
        change_phase(move, replace(command, intent="marine_turn"))
    else:
        move.apply(turns.set_turn(move.game, turn := command.number("turn")), f"It is turn {turn}.")


@on("blips_per_turn")
def blips_per_turn(move: Move, command: Command) -> None:
    move.apply(turns.set_blips_per_turn(move.game, count := command.number("count")))
    move.say(
        f"{capital(counted(count, 'blip'))} a turn." if count else "No more blips come on by themselves."
    )


@on("new_blips")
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


@on("new_stray")
def new_stray(move: Move, _: Command) -> None:
    move.apply(blips.add_stray(move.game))


@on("reroll")
def reroll(move: Move, command: Command) -> None:
    newcomers = [brood.lead for brood in move.game.broods if brood.new and brood.lead in move.focus]
    for number in move.leads(command.having("blip", *command.all("blip") or newcomers)):
        if move.game.dice.player_rolls:
            move.say(f"Roll again, and say: blip {number} rolled, then the number.")
        else:
            _roll_again(move, number, move.throw(move.game.sides))


@on("rolled")
def rolled(move: Move, command: Command) -> None:
    """The player's roll for the blip that is next to come on, or in place of an earlier one."""
    waiting = move.game.dice.player_rolls and move.game.blips_due
    if command.numbers("blip") == [blips.next_number(move.game)] or (waiting and not command.has("blip")):
        move.apply(turns.take_roll(move.game, command.number("roll")))
        return
    if not command.has("blip") and move.following and move.following.intent in _SHOT_DOWN:
        return  # "I rolled a six and two is dead" is a roll to hit.
    for number in move.leads(command):
        _roll_again(move, number, command.number("roll"))


def _roll_again(move: Move, number: int, roll: int) -> None:
    move.apply(blips.roll_again(move.game, number, move.record(f"Blip {number}", roll)))
    move.tell(number)


@on("skip_tick")
def skip_tick(move: Move, command: Command) -> None:
    move.each(numbers := move.about(command), turns.skip_tick)
    move.say(f"{wording.blips_named(numbers)} will not tick next turn.")


@on("blip_die")
def blip_die(move: Move, command: Command) -> None:
    if not command.has("sides"):
        result = Behaviour(check_roll(command.number("behaviour"))).name.lower()
        move.change_rules(BOOK.set_face, FACES.key, "", command.number("roll"), result)
        return
    if command.number("sides") not in FACES.sizes:
        raise Illegal("The die can have 6, 8 or 10 sides.")
    rules = replace(
        move.game.rules, faces=tuple(islice(cycle(move.game.rules.faces), command.number("sides")))
    )
    move.apply(replace(move.game, rules=rules), f"The die reads {FACES.read_out(rules.faces)}.")
