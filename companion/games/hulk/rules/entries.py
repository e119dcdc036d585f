"""Where the squad is, and which entry each new blip comes on by."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from companion.games.hulk.rules import deck
from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Hulk, Landmark, Topic
from companion.rules.errors import Illegal

FAR = 6
"""Squares. A pincer comes on at least this far from the squad."""
MOST_ENTRIES = 26
BY_HAND = "player"


def add(game: Hulk, name: str) -> Hulk:
    entries = game.mission.entries
    if game.mission.map:
        raise Illegal("This mission's entries are on its map.")
    if any(entry.name.casefold() == name.casefold() for entry in entries):
        raise Illegal(f"The {name} is an entry already.")
    if len(entries) >= MOST_ENTRIES:
        raise Illegal(f"I can keep track of {MOST_ENTRIES} entries, and no more.")
    return replace(game, mission=replace(game.mission, entries=(*entries, Landmark(name))))


def seal(game: Hulk, name: str, sealed: bool) -> Hulk:
    _find(game.mission.entries, name, "entry")
    others = tuple(other for other in game.sealed if other != name)
    return replace(game, sealed=tuple(sorted([*others, name])) if sealed else others)


def move_squad(game: Hulk, places: Sequence[str]) -> Hulk:
    """To several places, if it has split."""
    return _at(replace(game, squad=tuple(replace(marine, apart_at=None) for marine in game.squad)), places)


def move_part(game: Hulk, marines: Sequence[str], places: Sequence[str]) -> Hulk:
    """Some of the squad, who need not be named. A place that only these had gone to is left."""
    to = _find(game.mission.places, places[-1], "place").name
    kept = {marine.apart_at for marine in game.squad if not marine.dead and marine.name not in marines}
    left = {marine.apart_at for marine in game.squad if marine.name in marines} - kept
    apart = {marine.apart_at for marine in game.squad}
    rest = [
        place
        for place in game.squad_at
        if place not in left and (place in apart or None in kept or not game.squad)
    ]
    joins_the_others = to in rest and to not in apart
    squad = (
        replace(m, apart_at=None if joins_the_others else to) if m.name in marines else m for m in game.squad
    )
    return _at(replace(game, squad=tuple(squad)), [*rest, *places])


def _at(game: Hulk, places: Sequence[str]) -> Hulk:
    now = tuple(sorted({_find(game.mission.places, name, "place").name for name in places}))
    return game if now == game.squad_at else replace(game, squad_at=now, squad_was=game.squad_at)


def unsealed(game: Hulk) -> list[Landmark]:
    return [entry for entry in game.mission.entries if entry.name not in game.sealed]


def are_all_sealed(game: Hulk) -> bool:
    return bool(game.mission.entries) and not unsealed(game)


def from_squad(game: Hulk, entry: Landmark) -> float:
    """If the squad has split, its nearest part counts."""
    return _walk(game, entry, game.squad_at)


def is_behind(game: Hulk, entry: Landmark) -> bool:
    """It is nearer to where the squad was than to where it is. Until the squad moves, none is."""
    return bool(game.squad_was) and _walk(game, entry, game.squad_was) < from_squad(game, entry)


def has_a_way_behind(game: Hulk, brood: Brood) -> bool | None:
    """By the player's word, or else by the map. None if it has to be asked."""
    if game.entry_behind is None and game.mission.map:
        return any(is_behind(game, entry) for entry in _open_to(game, brood))
    return game.entry_behind


def entry_of(game: Hulk, brood: Brood) -> Landmark | None:
    return next((entry for entry in game.mission.entries if entry.name == brood.blips[0].entry), None)


def overrule(game: Hulk, number: int, name: str) -> Hulk:
    if _find(game.mission.entries, name, "entry").name in game.sealed:
        raise Illegal(f"The {name} is sealed. You can say: unseal the {name}.")
    return _enter(game, game.brood(number), name, BY_HAND, None).drop(Topic.BEHIND)


def rule_out(game: Hulk, number: int, name: str) -> Hulk:
    brood = game.brood(number)
    if not brood.new:
        raise Illegal(f"Blip {number} is on the board already.")
    ruled_out = (*brood.ruled_out, _find(game.mission.entries, name, "entry").name)
    if not _open_to(game, replace(brood, ruled_out=ruled_out)):
        raise Illegal(f"That would leave blip {number} no entry.")
    game = game.amend(number, ruled_out=ruled_out)
    if name != brood.blips[0].entry:
        return game
    if brood.die == Behaviour.HARASS and has_a_way_behind(game, game.brood(number)) is False:
        game = game.turn_die(number, Behaviour.PINCER, Cause.NO_WAY_BEHIND)
    return game.amend(number, entered_as="")


def place_newcomers(game: Hulk) -> Hulk:
    """Give each new blip an entry, once nothing that it turns on is still being asked. A tie is rolled."""
    waiting = {*game.asked_about(Topic.TARGET), *game.asked_about(Topic.BEHIND)}
    # A reinforcer follows its target, which must therefore be placed first.
    for brood in sorted(game.broods, key=lambda brood: brood.die == Behaviour.REINFORCE):
        errand = f"{brood.placement.name} {brood.came_for or brood.guarding or brood.reinforcing}"
        is_placed = brood.entered_as in (errand, BY_HAND)
        if brood.new and not is_placed and brood.lead not in waiting and (best := _best(game, brood)):
            roll, dice = game.dice.roll(len(best)) if best[1:] else (None, game.dice)
            game = _enter(replace(game, dice=dice), brood, best[(roll or 1) - 1].name, errand, roll)
    return game


def _best(game: Hulk, brood: Brood) -> list[Landmark]:
    entries, target = _open_to(game, brood), game.find(brood.reinforcing)
    followed = entry_of(game, target) if target else None
    if followed in entries:
        return [followed]
    if not game.mission.map:
        return entries
    if followed:
        return _least(entries, lambda entry: deck.distance(game.mission.map, entry.letter, followed.letter))
    if brood.placement == Behaviour.PROTECT:
        return _least(entries, lambda entry: _walk(game, entry, [brood.came_for or brood.guarding or ""]))
    if brood.placement == Behaviour.HARASS:
        entries = [entry for entry in entries if is_behind(game, entry)] or entries
    if brood.placement == Behaviour.PINCER:
        ahead = [entry for entry in entries if from_squad(game, entry) >= FAR and not is_behind(game, entry)]
        if not ahead:
            return _least(entries, lambda entry: -from_squad(game, entry))
        entries = ahead
    return _least(entries, lambda entry: from_squad(game, entry))


def _open_to(game: Hulk, brood: Brood) -> list[Landmark]:
    return [entry for entry in unsealed(game) if entry.name not in brood.ruled_out]


def _least(entries: list[Landmark], measure: Callable[[Landmark], float]) -> list[Landmark]:
    least = min(map(measure, entries), default=0)
    return [entry for entry in entries if measure(entry) == least]


def _walk(game: Hulk, entry: Landmark, places: Iterable[str]) -> float:
    wanted = {name.casefold() for name in places}
    letters = [place.letter for place in game.mission.places if place.name.casefold() in wanted]
    return deck.distance(game.mission.map, entry.letter, letters)


def _enter(game: Hulk, brood: Brood, name: str, errand: str, roll: int | None) -> Hulk:
    blips = tuple(replace(blip, entry=name) for blip in brood.blips)
    return game.amend(brood.lead, blips=blips, entered_as=errand, entry_roll=roll)


def _find(sites: Sequence[Landmark], name: str, noun: str) -> Landmark:
    if site := next((site for site in sites if site.name == name), None):
        return site
    raise Illegal(f"There is no {noun} called {name}.")
