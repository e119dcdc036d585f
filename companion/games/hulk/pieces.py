"""The blips, the assets and the squad, as the page, the terminal, programs and the recogniser see them."""

import zlib
from collections import Counter
from functools import partial
from typing import Any

from companion.games.hulk import buttons, wording
from companion.games.hulk.rules import marines
from companion.games.hulk.rules.state import Asset, Brood, Hulk, Marine, Phase
from companion.language.command import Names, Value
from companion.table.layout import Layout
from companion.table.touch import Piece, Tray
from companion.table.wording import capital, counted

HEAVY_WEAPONS = "flamer", "heavy flamer", "assault cannon", "heavy weapon"


def _status(game: Hulk) -> dict[str, Any]:
    return {
        "turn": game.turn,
        "phase": "over" if game.is_over else game.phase.value,
        "player_rolls": game.dice.player_rolls,
        "blips_per_turn": game.blips_per_turn,
        "assets": [asset.name for asset in game.assets or ()],
        "mission": game.mission.name or None,
        "squad_at": list(game.squad_at),
        "entries": [entry.name for entry in game.mission.entries],
        "sealed": list(game.sealed),
        "command_points": marines.command_points(game),
        "winner": (result := wording.result(game)) and result.winner,
    }


def _trays(game: Hulk) -> list[Tray]:
    return [
        Tray("Blips", [_brood(game, brood) for brood in game.broods], "Die", "blips", buttons.together(game)),
        Tray("Assets", [_asset(asset, rank) for rank, asset in enumerate(game.assets or (), 1)], "Rank"),
        Tray(
            "Your squad",
            [_marine(game, m, n) for n, m in enumerate(game.squad, 1) if not m.dead],
            "",
            "marines",
        ),
    ]


def _brood(game: Hulk, brood: Brood) -> Piece:
    notes = [*(b.nickname for b in brood.blips), brood.revealed and counted(brood.revealed, "Genestealer")]
    shared = {"die": brood.die.value, "behaviour": brood.die.name.lower(), "group": list(brood.numbers)}
    arrival = f"new, by the {entry}" if (entry := brood.blips[0].entry) else "new"
    errand = {"guarding": brood.guarding, "reinforcing": brood.reinforcing}
    return Piece(
        f"blip-{brood.lead}",
        wording.blips_named(brood.numbers),
        wording.errand(game, brood),
        [note for note in (*notes, arrival * brood.new) if note],
        die=brood.die.value,
        actions=partial(buttons.of_brood, game, brood),
        order=lambda: wording.order(game, brood) if brood.new or game.phase == Phase.GENESTEALER else None,
        entries={
            str(b.number): shared | {"models": b.models, "nickname": b.nickname, "entry": b.entry} | errand
            for b in brood.blips
        },
        value=brood.lead,
    )


def _asset(asset: Asset, rank: int) -> Piece:
    key, doing = f"asset-{zlib.crc32(asset.name.encode()):x}", "threatened" if asset.threatened else "safe"
    return Piece(key, capital(asset.name), doing, badge=str(rank), actions=partial(buttons.of_asset, asset))


def _marine(game: Hulk, marine: Marine, number: int) -> Piece:
    is_armed = marine.heavy and not game.out_of_heavy_weapons
    notes = {
        "must live": marine.name in game.mission.must_live,
        "overwatch": marine in marines.watching(game),
        "jammed": marine.is_jammed,
    }
    return Piece(
        f"marine-{number}",
        capital(marine.name),
        f"{marine.weapon}, {counted(marines.shots_left(game, marine) or 0, 'shot')}" if is_armed else "",
        [note for note, holds in notes.items() if holds],
        badge=marine.name[0].upper(),
        actions=partial(buttons.of_marine, game, marine),
        entries={marine.name: {"heavy": is_armed, "shots": marines.shots_left(game, marine)}},
    )


LAYOUT = Layout(wording.clock, _status, _trays)


def names(game: Hulk) -> Names:
    blips: dict[str, Value] = {}
    for number, blip in game.blips.items():
        called = [blip.nickname, f"the {blip.nickname}", f"the {blip.nickname} one"] if blip.nickname else []
        blips |= dict.fromkeys([str(number), *called], number)
    # By rank as well, for a name that the recogniser has no word for.
    ranked = {f"asset {rank}": asset.name for rank, asset in enumerate(game.assets or (), 1)}
    assets = {**ranked, **{name: name for name in ranked.values()}}
    sites = {"entry": game.mission.entries, "room": game.mission.places}
    named = {kind: {site.name: site.name for site in each} for kind, each in sites.items() if each}
    return {"blip": blips, "asset": assets, **named, **({"marine": _marines(game)} if game.squad else {})}


def examples(game: Hulk) -> dict[str, str]:
    """For the help, with a place that this mission has."""
    places = game.mission.places
    return {"squad_at": f"the squad is at the {places[0].name}"} if places else {}


def _marines(game: Hulk) -> dict[str, Value]:
    """Each answers to his name or any word of it. "A Marine" is nobody yet, and so leads to "which?"."""
    living = [marine for marine in game.squad if not marine.dead]
    carriers = [marine.name for marine in living if marine.heavy]
    by_weapon = dict.fromkeys(HEAVY_WEAPONS, carriers[0]) if len(carriers) == 1 else {}
    uses = Counter(word for marine in game.squad for word in marine.name.lower().split())
    parts = {word: m.name for m in game.squad for word in m.name.lower().split() if uses[word] == 1}
    return {"a marine": "", **by_weapon, **parts, **{marine.name: marine.name for marine in game.squad}}
