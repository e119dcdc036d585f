"""Both games' pieces and buttons on one screen."""

from dataclasses import replace

from companion.games.battle import routing
from companion.games.battle.routing import MANIPLE, PARTS, SOLO, Combined
from companion.table.touch import Button, Section, Touch, Tray


def _trays(battle: Combined) -> list[Tray]:
    """The side whose turn it is comes first."""
    parts = sorted(PARTS, key=lambda part: part != routing.acting(battle))
    return [tray for part in parts for tray in PARTS[part].touch.trays(battle.of(part))]


def _steps(battle: Combined) -> list[Button]:
    part = routing.acting(battle)
    return list(PARTS[part].touch.steps(battle.of(part)))


def _set_up(battle: Combined) -> list[Section]:
    """The opponent's, with those that only the maniple has put in before the battle begins."""
    own = SOLO.touch.set_up(battle.solo)
    titles, begin = [section.title for section in own], [section.begins for section in own].index(True)
    maniple = [section for section in MANIPLE.touch.set_up(battle.maniple) if section.title not in titles]
    return [*own[:begin], *maniple, replace(own[begin], hint=routing.missing(battle))]


def _house_rules(battle: Combined) -> list[Section]:
    return [section for part, game in PARTS.items() for section in game.touch.house_rules(battle.of(part))]


TOUCH = Touch(_trays, _steps, set_up=_set_up, house_rules=_house_rules)
