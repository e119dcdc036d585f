"""Both games' pieces and buttons on one screen."""

from companion.games.battle import routing
from companion.games.battle.routing import PARTS, Battle
from companion.table.touch import Section, Tap, Touch, Tray


def _trays(battle: Battle) -> list[Tray]:
    """The side whose turn it is comes first."""
    parts = sorted(PARTS, key=lambda part: part != routing.acting(battle))
    return [tray for part in parts for tray in PARTS[part].touch.trays(battle.of(part))]


def _steps(battle: Battle) -> list[Tap]:
    part = routing.acting(battle)
    return list(PARTS[part].touch.steps(battle.of(part)))


def _answers(battle: Battle) -> list[Tap]:
    asked = routing.asking(battle)
    return list(PARTS[asked[0]].touch.answers(battle.of(asked[0]))) if asked else []


def _set_up(battle: Battle) -> list[Section]:
    sections = (section for part, game in PARTS.items() for section in game.touch.set_up(battle.of(part)))
    return list({section.title: section for section in sections}.values())


def _house_rules(battle: Battle) -> list[Section]:
    return [section for part, game in PARTS.items() for section in game.touch.house_rules(battle.of(part))]


TOUCH = Touch(_trays, _steps, _answers, _set_up, _house_rules)
