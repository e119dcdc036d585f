from pathlib import Path

from companion.games.maniple import buttons, maniples, pieces, questions, wording
from companion.games.maniple.commands import Move
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules.state import Maniple
from companion.table import phases
from companion.table.game import Game, Outcome
from companion.table.touch import Touch

GAME = Game(
    name="maniple",
    title="Legio Cybernetica",
    about="Your own robots, which follow their programs while you try to override them.",
    rank=4,
    called=("legio cybernetica", "cybernetica", "maniple", "robots"),
    sentences=[phases.SENTENCES, Path(__file__).with_name("sentences.yaml")],
    state_type=Maniple,
    start=lambda dice, rules: Outcome(Maniple(dice, rules[BOOK.section]), [wording.OPENING]),
    play=Move.play,
    question=questions.question,
    recap=wording.recap,
    suggestions=buttons.suggestions,
    names=pieces.names,
    view=pieces.LAYOUT.view,
    board=pieces.LAYOUT.board,
    touch=Touch(pieces.LAYOUT.trays, buttons.steps, set_up=buttons.set_up),
    example=(
        "add 2 controllers",
        "a and b assault",
        "slave a and b",
        "c secure the bunker",
        "d destroy tanks",
        "movement phase",
    ),
    result=wording.result,
    books=[BOOK],
    rules=lambda game: {BOOK.section: game.rules},
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
    forces={maniples.KIND: maniples.fielded},
)
