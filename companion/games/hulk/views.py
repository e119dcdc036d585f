"""The game as programs, screens and the recogniser see it."""

from typing import Any

from companion.games.hulk import wording
from companion.games.hulk.rules.state import Blip, Hulk, Phase
from companion.language.command import Value
from companion.language.language import Names
from companion.table.game import Board, Panel


def view(game: Hulk) -> dict[str, Any]:
    return {
        "turn": game.turn,
        "phase": game.phase.value,
        "player_rolls": game.dice.player_rolls,
        "blips_per_turn": game.blips_per_turn,
        "assets": [asset.name for asset in game.assets or ()],
        "blips": {
            str(blip.number): {
                "die": brood.die.value,
                "behaviour": brood.die.name.lower(),
                "group": list(brood.numbers),
                "models": blip.models,
                "nickname": blip.nickname,
                "guarding": brood.guarding,
                "reinforcing": brood.reinforcing,
            }
            for brood in game.broods
            for blip in brood.blips
        },
    }


def board(game: Hulk) -> Board:
    rows = [
        (" + ".join(map(_label, brood.blips)), str(brood.die.value), wording.errand(game, brood))
        for brood in game.broods
    ]
    return Board(wording.clock(game), [Panel(("Blip", "Die", "Order"), rows)])


def _label(blip: Blip) -> str:
    notes = ", ".join(filter(None, [blip.nickname, f"{blip.models} revealed" if blip.models else None]))
    return f"{blip.number} ({notes})" if notes else str(blip.number)


def names(game: Hulk) -> Names:
    blips: dict[str, Value] = {}
    for number, blip in game.blips.items():
        blips[str(number)] = number
        if blip.nickname:
            blips |= dict.fromkeys(
                [blip.nickname, f"the {blip.nickname}", f"the {blip.nickname} one"], number
            )
    # By rank as well, for a name that the recogniser has no word for.
    ranked = {f"asset {rank}": asset.name for rank, asset in enumerate(game.assets or (), 1)}
    return {"blip": blips, "asset": {**ranked, **{name: name for name in ranked.values()}}}


def suggestions(game: Hulk) -> list[str]:
    if game.phase == Phase.SETUP:
        return ["new_blips", "blips_per_turn", "add_assets", "whose_dice", "genestealer_turn"]
    if not game.broods:
        return ["new_blips", "blips_per_turn", "genestealer_turn"]
    if game.phase == Phase.MARINE:
        return ["kill", "reveal", "distance", "genestealer_turn"]
    return ["orders", "merge", "reveal", "marine_turn"]
