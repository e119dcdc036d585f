"""Rounds, turns and phases, and what the general says as each begins."""

from dataclasses import replace

from companion.games.general import standing, wording
from companion.games.general.commands import attacks
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import army, book, scoring, targets, turns, volleys
from companion.games.general.rules.book import CHARGE, COMMAND, FIGHT, MOVEMENT, PHASES, SHOOTING
from companion.games.general.rules.state import REACHED, SHOCK, Gait, Unit
from companion.language.command import Command
from companion.rules.clock import Clock, Phase, Side
from companion.rules.errors import Illegal
from companion.table.wording import Wordy, capital

MOST_QUESTIONS = 3
"""In one turn."""

_IDLE = {MOVEMENT: "Nobody moves.", SHOOTING: "Nobody shoots.", CHARGE: "Nobody charges."}
_HINTS = {
    MOVEMENT: "Tell me who reaches an objective.",
    SHOOTING: "Name a target in sight, and I roll.",
    CHARGE: "Tell me which charges arrive.",
}
_DECLARING = f"It declares the first of those that is within {book.LONGEST_CHARGE} inches."


@on("turn_of", "next_turn")
def next_turn(move: Move, command: Command) -> None:
    """A turn that is passed over still has its Command phase."""
    if move.game.clock.phase == Phase.OVER != move.before.clock.phase:  # The first half of the line ended it.
        return
    clock = _running(move)
    side = Side(command.text("side")) if command.has("side") else _following(move)
    if side == clock.side and _goes_on_to_a_later_phase(move):
        return
    move.say(_strikes_lost(move))
    if side == clock.side:
        _begin_turn(move, side.other, is_passed_over=True)
    if move.game.clock.phase != Phase.OVER:
        _begin_turn(move, side)


@on("phase", "next_phase")
def next_phase(move: Move, command: Command) -> None:
    """To name the first phases after the last is to begin the next turn."""
    clock = _running(move)
    at = PHASES.index(clock.phase) if clock.begun else len(PHASES)
    phase = command.text("phase") if command.has("phase") else (*PHASES, COMMAND, COMMAND)[at + 1]
    side = Side(command.text("side")) if command.has("side") else None
    is_a_new_turn = PHASES.index(phase) < at and (phase in (COMMAND, MOVEMENT) or not clock.begun)
    if (side or clock.side) != clock.side or (is_a_new_turn and (side is None or phase == COMMAND)):
        next_turn(move, Command.of("turn_of", side=side or _following(move)))
        if phase == COMMAND or move.game.clock.phase == Phase.OVER:
            return
    _begin_phase(move, phase)


@on("carry_on")
def carry_on(move: Move, _: Command) -> None:
    """The next unit, or else the next phase. In the player's turn, the general's."""
    game = move.game
    if move.following and move.following.intent == "turn_of":  # "Done, your turn."
        return
    if game.clock.phase == FIGHT and attacks.fight_on(move):
        return
    if game.clock.running(Side.ENEMY) and game.clock.phase != FIGHT and _untold(move):
        _give_orders(move)
    elif game.clock.side == Side.PLAYER and (
        game.clock.phase == FIGHT or not any(u.fighting for u in game.units)
    ):
        next_turn(move, Command("next_turn"))
    else:
        next_phase(move, Command.of("phase", phase=[FIGHT] * (game.clock.side == Side.PLAYER)))


@on("set_turn")
def set_turn(move: Move, command: Command) -> None:
    clock, number = _running(move), command.number("turn")
    if not 1 <= number <= book.ROUNDS:
        raise Illegal(f"Rounds run from 1 to {book.ROUNDS}.")
    is_its_start = command.flag("begins") or (clock.side != clock.first and not command.has("mistaken"))
    if number == clock.turn + 1 and clock.first and is_its_start:
        next_turn(move, Command.of("turn_of", side=clock.first))
    elif number != clock.turn or clock == move.before.clock:
        move.apply(replace(move.game, clock=clock.at_turn(number)), f"It is round {number}.")


@on("end_game")
def end_game(move: Move, command: Command) -> None:
    if not move.game.clock.begun:
        raise Illegal("The battle has not begun.")
    _end(move, Side(command.text("winner")) if command.has("winner") else None)


def _end(move: Move, winner: Side | None = None) -> None:
    clock = replace(move.game.clock, phase=Phase.OVER)
    move.apply(replace(move.game, clock=clock, declared_winner=winner))
    move.say(f"The battle is over after round {clock.turn}.")


def _running(move: Move) -> Clock:
    if move.game.clock.phase == Phase.OVER:
        raise Illegal("The battle is over. To play on, say: undo. For another, say: new game.")
    if not move.game.of(Side.ENEMY):
        raise Illegal("The general has no army yet. Say: load army. Or say: set up the example.")
    return move.game.clock


def _goes_on_to_a_later_phase(move: Move) -> bool:
    """ "Your go, do your shooting" in its Movement phase is no new turn."""
    onward = move.following
    is_a_phase = onward and onward.intent == "phase"
    return bool(
        onward and is_a_phase and PHASES.index(onward.text("phase")) > PHASES.index(move.game.clock.phase)
    )


def _strikes_lost(move: Move) -> str:
    """If a Fight phase is left before its units have struck."""
    game = move.game
    waiting = [unit for unit in game.bodies(Side.ENEMY) if unit.fighting and not unit.has_fought]
    if game.clock.phase != FIGHT or game.dice.player_rolls or not waiting:
        return ""
    return f"I did not roll for {wording.all_called(waiting)}. To have that, say undo, and then next."


def _following(move: Move) -> Side:
    clock = move.game.clock
    return clock.side.other if clock.side else clock.first or Side.ENEMY


def _begin_turn(move: Move, side: Side, *, is_passed_over: bool = False) -> None:
    _leave_phase(move, None)
    clock = move.game.clock
    clock = (clock if clock.begun else replace(clock, first=None)).turn_of(side, COMMAND)
    if clock.turn > book.ROUNDS:
        _end(move)
        return
    is_a_new_round = clock.turn != move.game.clock.turn or not move.game.clock.begun
    move.apply(turns.begin_turn(move.game, clock), f"Round {clock.turn}." * is_a_new_round)
    move.focus = []
    if not is_passed_over:
        move.say("Your turn." if side == Side.PLAYER else "" if is_a_new_round else "Its turn.")
    if lost := turns.stranded(move.game):
        move.say(f"{wording.heading(lost)}: lost in reserve.")
        move.each([unit.name for unit in lost], army.destroy)
    if move.game.clock.phase != Phase.OVER:
        _command_phase(move, side, is_passed_over)


def _command_phase(move: Move, side: Side, is_passed_over: bool) -> None:
    shaken = [
        unit for unit in move.game.bodies(side) if army.is_shaken(move.game, unit) and not is_passed_over
    ]
    if side == Side.ENEMY:
        _test(move, shaken)
    game = move.game
    points = scoring.due(game, side)
    move.apply(scoring.award(game, side, points))
    if points or (game.objectives and game.clock.turn >= game.mission.from_round and not is_passed_over):
        move.say(standing.scored(move.game, side, points, scoring.held_by(game, side) if points else None))
    if side == Side.PLAYER and shaken:
        move.say(wording.tests_of(game, shaken))
    if side == Side.ENEMY and not is_passed_over:
        with move.rolling() as cup:
            move.game = turns.think(move.game, cup)
        move.say(Wordy("phases", "Say: next, for each phase. Special abilities are yours to apply.", ""))


def _test(move: Move, shaken: list[Unit]) -> None:
    failed, recovered = list[Unit](), list[Unit]()
    for unit in move.in_turn(shaken):
        if turns.is_worth_bravery(move.game, unit) and (paid := turns.spend(move.game, turns.BRAVERY)):
            move.game = paid.amend(unit.name, shocked=False)
            move.say(f"It spends a command point on Insane Bravery, to steady {wording.called(unit)}.")
        elif move.game.dice.player_rolls:
            move.game = move.game.ask(SHOCK, unit.name)
        else:
            roll = move.record(f"Battle-shock of the {unit.name}", move.throw() + move.throw())
            fails = roll < army.leadership(move.game, unit)
            move.game = move.game.amend(unit.name, shocked=fails)
            (failed if fails else recovered).extend([unit] * (fails or unit.shocked))
    if failed:
        test = wording.verb(failed, "fails its", "fail their")
        move.say(f"{capital(wording.all_called(failed))} {test} battle-shock test{'s' * bool(failed[1:])}.")
    if recovered:
        move.say(
            f"{capital(wording.all_called(recovered))} {wording.verb(recovered, 'recovers', 'recover')}."
        )


def _leave_phase(move: Move, following: str | None) -> None:
    """Its reserves come on even if their phase is passed over. After moving, it asks who got there."""
    move.give_orders()
    game = move.game
    if game.clock.running(Side.ENEMY) and game.clock.phase == COMMAND and following != COMMAND:
        move.game = turns.bring_on(game)
        if following != MOVEMENT:
            move.tell(*(unit.name for unit in move.game.units if unit.gait == Gait.ARRIVE))
            move.give_orders()
    if (
        game.clock.running(Side.ENEMY)
        and following is None
        and game.clock.turn < book.ROUNDS + (game.clock.first == Side.ENEMY)
    ):
        for unit in turns.may_have_arrived(move.game)[-MOST_QUESTIONS:]:
            move.game = move.game.ask(REACHED, unit.name)


def _begin_phase(move: Move, phase: str) -> None:
    _leave_phase(move, phase)
    game = move.game.with_units(replace(unit, was_told=False) for unit in move.game.units if unit.was_told)
    game = volleys.unimperilled(game)
    move.apply(replace(game, clock=replace(game.clock, phase=phase)), f"{capital(phase)}.")
    move.focus = []
    if phase == FIGHT:
        attacks.say_who_fights(move)
    elif move.game.clock.running(Side.ENEMY) and phase != COMMAND:
        with move.rolling() as cup:
            if phase == MOVEMENT:
                move.game = turns.move_all(move.game, cup)
            elif phase == CHARGE:
                move.game = turns.declare_charges(move.game, cup)
            elif any(not unit.targets for unit in move.game.bodies(Side.ENEMY)):
                move.game = targets.aim(move.game, cup)
        if turns.CHARGE_REROLL in move.game.stratagems and turns.CHARGE_REROLL not in game.stratagems:
            move.say("It spends a command point on a reroll.")
        if _untold(move):
            _give_orders(move)
            if phase == CHARGE and not game.edition.rolls_before_choosing:
                move.say(Wordy("declaring", _DECLARING, ""))
            move.say(Wordy(phase, _HINTS[phase] * (phase != MOVEMENT or bool(game.objectives)), ""))
        else:
            move.say(_IDLE[phase])


def _untold(move: Move) -> list[Unit]:
    busy = (unit for unit in move.game.bodies(Side.ENEMY) if wording.order(move.game, unit))
    # Passengers get out before their transport moves.
    return sorted((unit for unit in busy if not unit.was_told), key=lambda unit: unit.gait != Gait.GET_OUT)


def _give_orders(move: Move) -> None:
    units = _untold(move)[: 1 if move.game.rules.one_at_a_time else None]
    move.tell(*(unit.name for unit in units))
    move.give_orders()
    move.game = move.game.with_units(replace(unit, was_told=True) for unit in units)
    move.focus = [] if units[1:] else [units[0].name]
