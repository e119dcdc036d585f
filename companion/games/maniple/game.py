from pathlib import Path

from companion.games.maniple import commands, maniples, views, wording
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules.state import Maniple
from companion.games.maniple.touch import TOUCH
from companion.table import phases
from companion.table.game import Game, Outcome

GAME = Game(
    name="maniple",
    title="Legio Cybernetica",
    called=("legio cybernetica", "cybernetica", "maniple", "robots"),
    sentences=[phases.SENTENCES, Path(__file__).with_name("sentences.yaml")],
    state_type=Maniple,
    start=lambda dice, rules: Outcome(Maniple(dice, rules[BOOK.section]), [wording.OPENING]),
    play=commands.play,
    question=wording.question,
    recap=wording.recap,
    suggestions=views.suggestions,
    names=views.names,
    view=views.view,
    board=views.board,
    touch=TOUCH,
    example=(
        "add 2 controllers",
        "a and b assault",
        "slave a and b",
        "c secure the bunker",
        "d destroy tanks",
        "movement phase",
    ),
    books=[BOOK],
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
    forces={maniples.KIND: maniples.fielded},
)
