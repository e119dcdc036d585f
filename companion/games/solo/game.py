from pathlib import Path

from companion.games.solo import armies, commands, views, wording
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules.state import Solo
from companion.games.solo.touch import TOUCH
from companion.table import phases
from companion.table.game import Game, Outcome

GAME = Game(
    name="solo",
    title="40k solo",
    called=("forty k", "forty k solo", "40k", "40k solo", "solo", "warhammer", "solo opponent"),
    sentences=[phases.SENTENCES, Path(__file__).with_name("sentences.yaml")],
    state_type=Solo,
    start=lambda dice, rules: Outcome(Solo(dice, rules[BOOK.section]), [wording.OPENING]),
    play=commands.play,
    question=wording.question,
    recap=wording.recap,
    suggestions=views.suggestions,
    names=views.names,
    view=views.view,
    board=views.board,
    touch=TOUCH,
    example=(
        "add unit marines hybrid range 24 half 12",
        "add unit rhino manoeuvre transport range 24",
        "add unit havocs support range 48 targets vehicles",
        "add unit berserkers melee",
        "add unit cultists manoeuvre range 24 half 12 order objective",
        "add unit terminators hybrid range 24 deep strike",
        "marines ride in the rhino",
        "deploy",
        "enemy turn and do the havocs",
    ),
    books=[BOOK],
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
    imports=armies.imported,
    forces={armies.KIND: armies.fielded},
)
