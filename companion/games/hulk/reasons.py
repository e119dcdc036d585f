"""The answers to "why": the roll, and each rule that has touched the die since."""

from collections.abc import Sequence

from companion.games.hulk import wording
from companion.games.hulk.house_rules import BOOK
from companion.games.hulk.rules import entries, reinforcing
from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Change, Hulk
from companion.table.wording import counted, sentences

CAUSES = {
    Cause.ROLLED: "It rolled a {face}, {became}.",
    Cause.NO_DIE: "A model with no die attacks.",
    Cause.SET_BY_PLAYER: "You set it to {became}.",
    Cause.POSTED: "You chose what it guards.",
    Cause.REPOSTED: "You made it a guard, and the assets have changed since.",
    Cause.TICKED: "The die ticks down each turn, so {was} became {became}.",
    Cause.TICK_SKIPPED: "You skipped its tick, so it stayed on {became}.",
    Cause.MARINE_NEAR: "With a Marine within six squares, {was} becomes attack.",
    Cause.NO_WAY_BEHIND: "With no way behind the Marines, harass becomes pincer.",
    Cause.NO_ASSET: "With no asset to guard, protect becomes reinforce.",
    Cause.NO_ROOM: "With no room at any asset, protect becomes reinforce.",
    Cause.NOBODY_TO_JOIN: "With nobody to join, reinforce becomes lurk.",
    Cause.BEING_REINFORCED: "A blip that is being reinforced lurks, so it left {was}.",
    Cause.MERGED: "Joined blips share the lowest die, {became}.",
    Cause.SURPRISE: "A surprise turned it from {was}.",
    Cause.ARRIVED: "A reinforcer that has joined a blip is done, so they lurk.",
}


def why(game: Hulk, broods: Sequence[Brood]) -> str:
    stories: dict[str, list[int]] = {}
    for brood in broods:
        story = sentences(
            *map(_change, brood.story), _entry(game, brood), _standing(game, brood), _house_rules(game, brood)
        )
        stories.setdefault(story, []).extend(brood.numbers)
    return sentences(*(f"{wording.blips_named(who)}. {story}" for story, who in stories.items()))


def _change(change: Change) -> str:
    was = change.was.name.lower() if change.was else ""
    return CAUSES[change.cause].format(face=change.face, became=change.became.name.lower(), was=was)


def _entry(game: Hulk, brood: Brood) -> str | None:
    if not (brood.new and (entry := entries.entry_of(game, brood))):
        return None
    squares, target = entries.from_squad(game, entry), game.find(brood.reinforcing)
    is_ahead = squares >= entries.FAR and not entries.is_behind(game, entry)
    if brood.entered_as == entries.BY_HAND:
        reason = "your choice"
    elif target and entries.entry_of(game, target) == entry:
        reason = f"where blip {brood.reinforcing} came on"
    elif not game.mission.map:
        reason = "one of the open entries"
    elif target and entries.entry_of(game, target):
        reason = f"the nearest open entry to where blip {brood.reinforcing} came on"
    elif brood.placement == Behaviour.PROTECT:
        reason = "the nearest entry to its asset"
    else:
        kinds = {
            Behaviour.HARASS: "nearest entry behind the squad"
            if entries.is_behind(game, entry)
            else "nearest entry",
            Behaviour.PINCER: "nearest entry ahead that is not under six squares off"
            if is_ahead
            else "farthest entry",
        }
        reason = f"the {kinds.get(brood.placement, 'nearest entry')}, at {counted(int(squares), 'square')}"
    return f"The {entry.name} is {reason}{f', on a roll of {brood.entry_roll}' if brood.entry_roll else ''}."


def _standing(game: Hulk, brood: Brood) -> str | None:
    """What keeps the die where it is."""
    if brood.die == Behaviour.PROTECT:
        first = game.assets[0].name if game.assets else None
        by_hand = bool(brood.story) and brood.story[-1].cause == Cause.POSTED
        overflow = (
            None if brood.guarding == first or by_hand else f"The {first} had no room when it was posted."
        )
        holding = (
            None if game.rules.protect_ticks else "A guard holds until a Marine comes within six squares."
        )
        return sentences(overflow, holding)
    if brood.die == Behaviour.REINFORCE:
        return "It holds until it joins another blip."
    return "It holds until they meet." if reinforcing.waits(game, brood) else None


def _house_rules(game: Hulk, brood: Brood) -> str:
    mattered = {
        "faces": any(change.face not in (None, change.became) for change in brood.story),
        "ticking": brood.die in (Behaviour.LURK, Behaviour.HARASS, Behaviour.PINCER) and not brood.new,
        "protect_ticks": any((c.cause, c.was) == (Cause.TICKED, Behaviour.PROTECT) for c in brood.story),
        "proximity_before_tick": any(
            c.cause == Cause.TICKED and c.was != Behaviour.PINCER for c in brood.story
        ),
    }
    return BOOK.cite(game.rules, *(key for key, did in mattered.items() if did))
