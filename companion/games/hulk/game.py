from pathlib import Path

from companion.games.hulk import commands, views, wording
from companion.games.hulk.house_rules import BOOK
from companion.games.hulk.rules.state import Hulk
from companion.games.hulk.touch import TOUCH
from companion.table.game import Game, Outcome

GAME = Game(
    name="hulk",
    title="Space Hulk",
    called=("space hulk", "hulk"),
    sentences=[Path(__file__).with_name("sentences.yaml")],
    state_type=Hulk,
    start=lambda dice, rules: Outcome(Hulk(dice, rules[BOOK.section]), [wording.OPENING]),
    play=commands.play,
    question=wording.question,
    recap=wording.recap,
    suggestions=views.suggestions,
    names=views.names,
    view=views.view,
    board=views.board,
    touch=TOUCH,
    example=(
        "add assets nest and control room",
        "one blip per turn",
        "there is a way behind",
        "genestealer turn",
        "new blips rolled 1, 4 and 6",
    ),
    books=[BOOK],
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
)
