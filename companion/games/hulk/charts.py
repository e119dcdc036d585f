"""The mission's map for the page, with its entries, assets, squad and this turn's arrivals."""

from companion.games.hulk.questions import button
from companion.games.hulk.rules import deck
from companion.games.hulk.rules.state import Hulk, Landmark
from companion.table.touch import Chart, Field, Mark
from companion.table.wording import capital, named


def chart(game: Hulk) -> Chart | None:
    mission = game.mission
    marks = [*(_place(game, place) for place in mission.places), *(_entry(game, e) for e in mission.entries)]
    places = Field.several("The squad has split", "room", {p.name: capital(p.name) for p in mission.places})
    split = [button("It is at these", "squad_at", places)] if mission.places[1:] else []
    return Chart(deck.squares(mission.map), marks, split) if marks else None


def _place(game: Hulk, place: Landmark) -> Mark:
    is_an_asset = any(asset.name == place.name for asset in game.assets or ())
    states = {
        "squad": place.name in game.squad_at,
        "asset": is_an_asset,
        "goal": place.name == game.mission.reach,
    }
    move = button(f"Squad to the {place.name}", "squad_at", room=place.name)
    squares = deck.squares(game.mission.map, place.letter)
    return Mark(capital(place.name), place.letter, squares, tuple(filter(states.get, states)), move)


def _entry(game: Hulk, entry: Landmark) -> Mark:
    is_sealed = entry.name in game.sealed
    arrivals = [b.number for brood in game.broods if brood.new for b in brood.blips if b.entry == entry.name]
    return Mark(
        capital(entry.name),
        entry.letter,
        deck.squares(game.mission.map, entry.letter),
        ("entry", "sealed") if is_sealed else ("entry",),
        button(
            f"{'Unseal' if is_sealed else 'Seal'} the {entry.name}", "seal", entry=entry.name, open=is_sealed
        ),
        news=named("blip", arrivals) if arrivals else "",
        badge=",".join(map(str, arrivals)),
    )
