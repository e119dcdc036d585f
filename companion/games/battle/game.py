from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from companion.games.battle import routing
from companion.games.battle.routing import MANIPLE, PARTS, SOLO, Combined
from companion.games.battle.touch import TOUCH
from companion.rules.dice import Dice
from companion.table.game import Board, Game, Outcome
from companion.table.wording import sentences

OPENING = "Combined battle. Set up the opponent's army and your maniple. Then say: enemy turn, or my turn."


def _start(dice: Dice, rules: Mapping[str, Any]) -> Outcome[Combined]:
    other_dice = replace(dice, seed=dice.seed + 2**64)
    return Outcome(Combined(SOLO.start(dice, rules).state, MANIPLE.start(other_dice, rules).state), [OPENING])


def _recap(battle: Combined) -> str:
    maniple = MANIPLE.recap(battle.maniple).removeprefix(f"{MANIPLE.board(battle.maniple).title}. ")
    return sentences(SOLO.recap(battle.solo), maniple)


def _suggestions(battle: Combined) -> list[str]:
    parts = [routing.acting(battle)] if SOLO.view(battle.solo)["side"] else list(PARTS)
    return [intent for part in parts for intent in PARTS[part].suggestions(battle.of(part))]


def _board(battle: Combined) -> Board:
    opponent = SOLO.board(battle.solo)
    return Board(opponent.title, [*opponent.panels, *MANIPLE.board(battle.maniple).panels])


def _force(part: str, kind: str) -> Callable[[Combined], str]:
    return lambda battle: PARTS[part].forces[kind](battle.of(part))


GAME: Game[Combined] = Game(
    name="battle",
    title="combined battle",
    about="Your robots against the solo opponent, at one table.",
    rank=6,
    called=("a combined battle", "combined battle", "combined"),
    sentences=list(dict.fromkeys([*SOLO.sentences, *MANIPLE.sentences])),
    state_type=Combined,
    start=_start,
    play=routing.play,
    question=lambda battle: asked[1] if (asked := routing.asking(battle)) else None,
    recap=_recap,
    suggestions=_suggestions,
    names=lambda battle: {**SOLO.names(battle.solo), **MANIPLE.names(battle.maniple)},
    view=routing.view,
    board=_board,
    touch=TOUCH,
    example=(*MANIPLE.example[:-1], *SOLO.example),
    rules=lambda battle: {**SOLO.rules(battle.solo), **MANIPLE.rules(battle.maniple)},
    saved=lambda battle, kind, name: (
        replace(battle, solo=SOLO.saved(battle.solo, kind, name)) if kind in SOLO.forces else battle
    ),
    corrected=lambda battle: SOLO.corrected(battle.solo),
    score=lambda battle: SOLO.score(battle.solo),
    result=lambda battle: SOLO.result(battle.solo),
    opponent=lambda battle: SOLO.opponent(battle.solo),
    upload=SOLO.upload,
    imports=SOLO.imports,
    books=[*SOLO.books, *MANIPLE.books],
    house_rules=lambda battle: [*SOLO.house_rules(battle.solo), *MANIPLE.house_rules(battle.maniple)],
    forces={kind: _force(part, kind) for part, game in PARTS.items() for kind in game.forces},
    prefers=lambda battle, command, focus: (
        command.source not in set(PARTS) - {routing.speaking(battle, focus)}
    ),
)
