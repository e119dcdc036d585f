"""Protect: which asset each 6 guards."""

from dataclasses import replace

from companion.games.hulk.rules.state import Asset, Behaviour, Brood, Cause, Hulk, Topic
from companion.rules.errors import Illegal

ROOM = 4
MOST_ASSETS = 20


def named(game: Hulk, name: str) -> Asset:
    for asset in game.assets or ():
        if asset.name == name:
            return asset
    raise Illegal(f"There is no asset called {name}.")


def add(game: Hulk, name: str) -> Hulk:
    """A new asset ranks below the others."""
    assets = game.assets or ()
    if any(asset.name.casefold() == name.casefold() for asset in assets):
        raise Illegal(f"The {name} is an asset already.")
    if len(assets) >= MOST_ASSETS:
        raise Illegal(f"I can keep track of {MOST_ASSETS} assets, and no more.")
    return replace(
        game, assets=(*assets, Asset(name)), destroyed=tuple(n for n in game.destroyed if n != name)
    )


def have_none(game: Hulk) -> Hulk:
    return replace(game, assets=())


def destroy(game: Hulk, name: str) -> Hulk:
    lost = named(game, name)
    return replace(
        game,
        assets=tuple(asset for asset in game.assets or () if asset != lost),
        destroyed=(*game.destroyed, name),
    )


def rank(game: Hulk, name: str, place: int) -> Hulk:
    """Move an asset up or down the list; every guard then chooses afresh."""
    moved, others = named(game, name), destroy(game, name).assets or ()
    if not 1 <= place <= len(others) + 1:
        raise Illegal(f"The assets rank from 1 to {len(others) + 1}.")
    broods = tuple(replace(brood, guarding=None) for brood in game.broods)
    return replace(game, assets=(*others[: place - 1], moved, *others[place - 1 :]), broods=broods)


def threaten(game: Hulk, name: str, threatened: bool) -> Hulk:
    return _put(game, replace(named(game, name), threatened=threatened))


def count_guards(game: Hulk, name: str, guards: int) -> Hulk:
    """The player's own count of what stands around an asset."""
    asset = replace(named(game, name), untracked_guards=0)
    return _put(game, replace(asset, untracked_guards=max(0, guards - _load(game, asset))))


def guard(game: Hulk, number: int, name: str) -> Hulk:
    """The player sends a brood to guard an asset of their choice."""
    asset = named(game, name)
    game = game.turn_die(number, Behaviour.PROTECT, Cause.POSTED).amend(number, guarding=None)
    if not _fits(game, game.brood(number), asset):
        raise Illegal(f"The {name} has room for {ROOM} guards, and no more.")
    return game.amend(number, guarding=name)


def post_guards(game: Hulk) -> Hulk:
    """Give every 6 an asset with room for it, or make it a 5."""
    if game.assets is None:
        if not game.showing(Behaviour.PROTECT):
            return game.drop(Topic.ASSETS)
        return game if game.asked_for_assets else replace(game.ask(Topic.ASSETS), asked_for_assets=True)
    game = _unpost_the_surplus(game.drop(Topic.ASSETS))
    for brood in game.showing(Behaviour.PROTECT):
        if brood.guarding:
            continue
        if asset := _choose(game, brood):
            story = tuple(
                replace(c, cause=Cause.REPOSTED) if c.cause == Cause.POSTED else c for c in brood.story
            )
            game = game.amend(brood.lead, guarding=asset.name, story=story)
        else:
            cause = Cause.NO_ROOM if game.assets else Cause.NO_ASSET
            game = game.turn_die(brood.lead, Behaviour.REINFORCE, cause)
    return game


def _unpost_the_surplus(game: Hulk) -> Hulk:
    """Guards leave an asset that is gone, and the last comers leave one that is over full."""
    for brood in reversed(game.broods):
        asset = next((asset for asset in game.assets or () if asset.name == brood.guarding), None)
        if brood.guarding and (asset is None or _load(game, asset) > ROOM):
            game = game.amend(brood.lead, guarding=None)
    return game


def _choose(game: Hulk, brood: Brood) -> Asset | None:
    """The most important asset; failing that a threatened one; failing that the next in rank."""
    assets = game.assets or ()
    preferred = [*assets[:1], *(asset for asset in assets if asset.threatened), *assets]
    return next((asset for asset in preferred if _fits(game, brood, asset)), None)


def _fits(game: Hulk, brood: Brood, asset: Asset) -> bool:
    return _load(game, asset) + brood.size <= ROOM


def _load(game: Hulk, asset: Asset) -> int:
    return asset.untracked_guards + sum(b.size for b in game.broods if b.guarding == asset.name)


def _put(game: Hulk, changed: Asset) -> Hulk:
    return replace(game, assets=tuple(changed if a.name == changed.name else a for a in game.assets or ()))
