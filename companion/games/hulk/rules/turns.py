"""The turn: Marines; then the dice tick, proximity is checked, orders are given and new blips arrive."""

from dataclasses import replace

from companion.games.hulk.rules import assets, blips, entries, orders, pressure, proximity, reinforcing, squad
from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Change, Hulk, Phase, Question, Topic
from companion.rules.clock import check_turn
from companion.rules.errors import Illegal

MOST_AT_ONCE = 20


def marine_turn(game: Hulk) -> Hulk:
    return game if game.phase == Phase.MARINE else _enter(game, Phase.MARINE)


def genestealer_turn(game: Hulk) -> Hulk:
    """The Marines' turn need not be announced: two of these in a row are two turns."""
    before = game = _enter(game, Phase.GENESTEALER)
    game = replace(game, broods=tuple(_tick(before, brood) for brood in before.broods))
    judged = (before if game.rules.proximity_before_tick else game).showing(*proximity.WARY)
    wary = tuple(brood.lead for brood in judged if game.brood(brood.lead).die != Behaviour.ATTACK)
    game = replace(game, unmeasured=wary, orders_due=True, blips_due=game.blips_per_turn)
    if game.mission.blips_at_start and not game.has_started:
        game = replace(game, blips_due=game.blips_due + game.mission.blips_at_start, has_started=True)
    game = replace(game, blips_due=pressure.blips_due(game, game.blips_due))
    if lost := reinforcing.without_target(game):
        game = game.ask(Topic.TARGET, *(brood.lead for brood in lost))
    return game.ask(Topic.NEAR, *wary) if wary else game


def _enter(game: Hulk, phase: Phase) -> Hulk:
    """Questions left unanswered lapse, and change nothing. A jam is taken to be cleared in the next turn."""
    return replace(
        game,
        turn=game.turn + (game.phase == Phase.GENESTEALER),
        phase=phase,
        broods=tuple(
            replace(brood, new=False, facts={}, came_as=None, came_for=None) for brood in game.broods
        ),
        squad=tuple(
            replace(m, is_jammed=m.is_jammed and game.phase != Phase.GENESTEALER) for m in game.squad
        ),
        blips_due=0,
        orders_due=False,
        entry_behind=game.entry_behind if game.phase == Phase.MARINE else None,
        unmeasured=(),
        questions=(),
    )


def holds(game: Hulk, brood: Brood) -> bool:
    """A 1 has nowhere to go; a 6 guards; a 5, and the 4 that it is heading for, hold until they meet."""
    if brood.die == Behaviour.PROTECT and not game.rules.protect_ticks:
        return True
    steady = (Behaviour.ATTACK, Behaviour.REINFORCE)
    return not game.rules.ticking or brood.die in steady or reinforcing.waits(game, brood)


def _tick(game: Hulk, brood: Brood) -> Brood:
    if not brood.seasoned:
        return replace(brood, seasoned=True)
    if holds(game, brood):
        return replace(brood, skips_tick=False)
    if brood.skips_tick:
        return replace(brood, skips_tick=False, story=(Change(Cause.TICK_SKIPPED, brood.die, brood.die),))
    lower = Behaviour(brood.die - 1)
    return replace(brood, die=lower, guarding=None, story=(Change(Cause.TICKED, brood.die, lower),))


def skip_tick(game: Hulk, number: int) -> Hulk:
    return game.amend(number, skips_tick=True)


def set_turn(game: Hulk, turn: int) -> Hulk:
    return replace(game, turn=check_turn(turn))


def set_blips_per_turn(game: Hulk, count: int) -> Hulk:
    if not 0 <= count <= MOST_AT_ONCE:
        raise Illegal(f"A turn brings 0 to {MOST_AT_ONCE} blips.")
    return replace(game, blips_per_turn=count)


def call_blips(game: Hulk, count: int) -> Hulk:
    """Blips outside the mission's schedule. They come at once, or as soon as the player has rolled."""
    if not 1 <= count <= MOST_AT_ONCE:
        raise Illegal(f"I can bring on 1 to {MOST_AT_ONCE} blips at a time.")
    if game.dice.player_rolls:
        return replace(game, blips_due=game.blips_due + count)
    return _roll_for(game, count)


def _roll_for(game: Hulk, count: int) -> Hulk:
    for _ in range(count):
        roll, dice = game.dice.roll(game.sides)
        game = bring_on(replace(game, dice=dice), roll)
    return game


def bring_on(game: Hulk, roll: int) -> Hulk:
    return settle(blips.arrive(game, roll), game)


def take_roll(game: Hulk, roll: int) -> Hulk:
    """The player's roll for a new blip: one that was waiting for it, if there is one."""
    if game.dice.player_rolls and game.blips_due:
        game = replace(game, blips_due=game.blips_due - 1)
    return bring_on(game, roll)


def bring_on_due(game: Hulk) -> Hulk:
    """The last step of the turn, which waits for the proximity check."""
    room = 0 if entries.are_all_sealed(game) or game.is_over else blips.MOST_BLIPS - len(game.blips)
    due = min(game.blips_due, room)
    game = replace(game, orders_due=False, blips_due=due)
    if due and game.dice.player_rolls:
        return game if Question(Topic.ROLL) in game.questions else game.ask(Topic.ROLL)
    game = replace(game.drop(Topic.ROLL), blips_due=0)
    return _roll_for(game, due)


def settle(game: Hulk, before: Hulk) -> Hulk:
    """Follow through on whatever has changed since `before`, and close the questions that it made moot."""
    game = reinforcing.find_targets(assets.post_guards(game), before)
    wary = [brood for brood in game.broods if proximity.awaits_check(game, brood)]
    entering = [brood for brood in game.broods if brood.new and brood.placement == Behaviour.HARASS]
    undecided = [brood for brood in game.broods if orders.open_fact(game, brood)]
    for topic, broods in (Topic.NEAR, wary), (Topic.BEHIND, entering), (Topic.FACT, undecided):
        game = game.narrow(topic, [number for brood in broods for number in brood.numbers])
    game = squad.judge(entries.place_newcomers(game))
    return replace(game, questions=()) if game.is_over else game
