"""The Marines' side, for a player who reports it: shots, jams, overwatch, command points and doors."""

from dataclasses import replace

from companion.games.hulk.rules import squad
from companion.games.hulk.rules.state import Door, Hulk, Marine, Phase, Weapon
from companion.rules.errors import Illegal, Irregular

MOST_COMMAND_POINTS = 6
MOST_DOORS = 60


def magazine(game: Hulk, marine: Marine) -> int:
    return game.rules.cannon_shots if marine.weapon == Weapon.CANNON else game.rules.flamer_shots


def shots_left(game: Hulk, marine: Marine) -> int | None:
    """None if he has never had a heavy weapon."""
    if marine.heavy and not game.out_of_heavy_weapons:
        return max(0, magazine(game, marine) - marine.shots_fired)
    return 0 if marine.heavy or marine.lost_weapon else None


def can_reload(marine: Marine) -> bool:
    return marine.weapon == Weapon.CANNON and not marine.has_reloaded


def leave_shots(game: Hulk, name: str, left: int) -> Hulk:
    """Once it is empty for good, the Genestealers no longer single him out."""
    marine = squad.marine(game, name)
    if not 0 <= left <= magazine(game, marine):
        raise Illegal(f"It holds 0 to {magazine(game, marine)} shots.")
    is_spent = not left and not can_reload(marine)
    game = replace(game, out_of_heavy_weapons=False) if left and marine.lost_weapon else game
    return squad.amend(
        game, name, shots_fired=magazine(game, marine) - left, heavy=not is_spent, lost_weapon=is_spent
    )


def _turn_meant(game: Hulk) -> int:
    """The Marines' turn need not be announced, so what is said after the Genestealers' is for the next."""
    return game.turn + (game.phase == Phase.GENESTEALER)


def watch(game: Hulk, name: str, is_on: bool) -> Hulk:
    return squad.amend(game, name, watches_in_turn=_turn_meant(game) if is_on else 0)


def watching(game: Hulk) -> list[Marine]:
    return [marine for marine in game.squad if not marine.dead and marine.watches_in_turn >= game.turn]


def command_points(game: Hulk) -> int | None:
    """None if the player has given none for this turn."""
    return game.command_points if game.command_points_turn >= game.turn else None


def set_command_points(game: Hulk, count: int, *, insist: bool) -> Hulk:
    if not 0 <= count <= (99 if insist else MOST_COMMAND_POINTS):
        raise (Irregular if 0 < count < 100 else Illegal)(
            f"A turn has 1 to {MOST_COMMAND_POINTS} command points."
        )
    return replace(game, command_points=count, command_points_turn=_turn_meant(game))


def spend_command_points(game: Hulk, count: int) -> Hulk:
    if (left := command_points(game)) is None:
        raise Illegal("I have no count for this turn. Say, for example: I have four command points.")
    if not 1 <= count <= left:
        raise Illegal(f"You have {left or 'none'} left.")
    return replace(game, command_points=left - count)


def set_door(game: Hulk, name: str, state: Door) -> Hulk:
    if name not in game.doors and len(game.doors) >= MOST_DOORS:
        raise Illegal(f"I can keep track of {MOST_DOORS} doors, and no more.")
    return replace(game, doors=game.doors | {name: state})
