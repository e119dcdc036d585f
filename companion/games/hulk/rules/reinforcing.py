"""Reinforce: whom each 5 is heading for, and who waits for it."""

from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Hulk, Topic
from companion.rules.errors import Illegal


def candidates(game: Hulk) -> list[Brood]:
    """A 5 never heads for another 5."""
    return [brood for brood in game.broods if brood.die != Behaviour.REINFORCE]


def waits(game: Hulk, brood: Brood) -> bool:
    return brood.die == Behaviour.LURK and bool(game.reinforcers(brood))


def reinforce(game: Hulk, number: int, target: int) -> Hulk:
    """Send a brood to join another, which lurks until it comes."""
    brood, friend = game.brood(number), game.brood(target)
    if brood == friend:
        raise Illegal(f"Blip {number} cannot reinforce itself or its own group.")
    if friend.die == Behaviour.REINFORCE:
        raise Illegal(f"Blip {target} is reinforcing too, and one reinforcer never heads for another.")
    if brood.reinforcing not in friend.numbers:
        game = release(game, brood)
    if brood.die != Behaviour.REINFORCE:
        game = game.turn_die(number, Behaviour.REINFORCE, Cause.SET_BY_PLAYER)
    if friend.die != Behaviour.LURK:
        game = game.turn_die(target, Behaviour.LURK, Cause.BEING_REINFORCED)
    return game.amend(number, reinforcing=target)


def release(game: Hulk, brood: Brood) -> Hulk:
    """A newcomer was sent to its target by mistake, which gets back the die that it had."""
    target = game.find(brood.reinforcing)
    if brood.new and target and game.reinforcers(target) == [brood] and target.story:
        last = target.story[-1]
        if last.cause == Cause.BEING_REINFORCED and last.was:
            return game.amend(target.lead, die=last.was, story=target.story[:-1], came_as=None)
    return game


def find_targets(game: Hulk, before: Hulk) -> Hulk:
    """Give every 5 someone to join. With a choice, ask; but only of those that were not lost `before`."""
    friends = candidates(game)
    lost = without_target(game)
    already_lost = {brood.lead for brood in without_target(before)}
    for brood in lost:
        if not friends:
            game = game.turn_die(brood.lead, Behaviour.LURK, Cause.NOBODY_TO_JOIN)
        elif len(friends) == 1:
            game = reinforce(game, brood.lead, friends[0].lead)
        else:
            game = game.amend(brood.lead, reinforcing=None)
            if brood.lead not in already_lost:
                game = game.ask(Topic.TARGET, brood.lead)
    return game.narrow(Topic.TARGET, [brood.lead for brood in without_target(game)])


def without_target(game: Hulk) -> list[Brood]:
    friends = {number for brood in candidates(game) for number in brood.numbers}
    return [brood for brood in game.showing(Behaviour.REINFORCE) if brood.reinforcing not in friends]
