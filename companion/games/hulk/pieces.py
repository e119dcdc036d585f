"""The blips and the assets, as the page, the terminal, programs and the recogniser see them."""

import zlib
from functools import partial
from typing import Any

from companion.games.hulk import buttons, wording
from companion.games.hulk.rules.state import Asset, Brood, Hulk, Phase
from companion.language.command import Value
from companion.language.language import Names
from companion.table.layout import Layout
from companion.table.touch import Piece, Tray
from companion.table.wording import capital, counted


def _status(game: Hulk) -> dict[str, Any]:
    return {
        "turn": game.turn,
        "phase": game.phase.value,
        "player_rolls": game.dice.player_rolls,
        "blips_per_turn": game.blips_per_turn,
        "assets": [asset.name for asset in game.assets or ()],
    }


def _trays(game: Hulk) -> list[Tray]:
    return [
        Tray("Blips", [_brood(game, brood) for brood in game.broods], "Die", "blips", buttons.together(game)),
        Tray("Assets", [_asset(asset, rank) for rank, asset in enumerate(game.assets or (), 1)], "Rank"),
    ]


def _brood(game: Hulk, brood: Brood) -> Piece:
    notes = [*(b.nickname for b in brood.blips), brood.revealed and counted(brood.revealed, "Genestealer")]
    shared = {"die": brood.die.value, "behaviour": brood.die.name.lower(), "group": list(brood.numbers)}
    errand = {"guarding": brood.guarding, "reinforcing": brood.reinforcing}
    return Piece(
        f"blip-{brood.lead}",
        wording.blips_named(brood.numbers),
        wording.errand(game, brood),
        [note for note in (*notes, "new" * brood.new) if note],
        die=brood.die.value,
        actions=partial(buttons.of_brood, game, brood),
        order=lambda: wording.order(game, brood) if brood.new or game.phase == Phase.GENESTEALER else None,
        entries={
            str(b.number): shared | {"models": b.models, "nickname": b.nickname} | errand for b in brood.blips
        },
        value=brood.lead,
    )


def _asset(asset: Asset, rank: int) -> Piece:
    key, doing = f"asset-{zlib.crc32(asset.name.encode()):x}", "threatened" if asset.threatened else "safe"
    return Piece(key, capital(asset.name), doing, badge=str(rank), actions=partial(buttons.of_asset, asset))


LAYOUT = Layout(wording.clock, _status, _trays)


def names(game: Hulk) -> Names:
    blips: dict[str, Value] = {}
    for number, blip in game.blips.items():
        called = [blip.nickname, f"the {blip.nickname}", f"the {blip.nickname} one"] if blip.nickname else []
        blips |= dict.fromkeys([str(number), *called], number)
    # By rank as well, for a name that the recogniser has no word for.
    ranked = {f"asset {rank}": asset.name for rank, asset in enumerate(game.assets or (), 1)}
    return {"blip": blips, "asset": {**ranked, **{name: name for name in ranked.values()}}}
