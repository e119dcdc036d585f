from companion.armies import saving
from companion.engine.scoring import score
from companion.games.solo import armies, buttons, pieces, questions, scoring, set_up, wording
from companion.games.solo.commands import Move
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules.state import Solo
from companion.table.game import Game, Outcome
from companion.table.touch import Touch

GAME = Game(
    name="solo",
    title="40k solo",
    about="The fan-made dice-table opponent for 7th edition Warhammer 40,000.",
    rank=3,
    called=("forty k", "forty k solo", "40k", "40k solo", "solo", "warhammer", "solo opponent"),
    sentences=wording.SENTENCES,
    state_type=Solo,
    start=lambda dice, rules: Outcome(Solo(dice, rules=rules[BOOK.section]), [wording.OPENING]),
    play=Move.play,
    question=questions.question,
    recap=wording.recap,
    suggestions=buttons.suggestions,
    names=pieces.names,
    view=pieces.LAYOUT.view,
    board=pieces.LAYOUT.board,
    touch=Touch(pieces.LAYOUT.trays, buttons.steps, set_up=set_up.sections, house_rules=set_up.house_rules),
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
    rules=lambda game: {BOOK.section: game.rules},
    saved=armies.saved,
    corrected=armies.corrected,
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
    score=score,
    result=scoring.result,
    opponent=lambda game: game.saved_as,
    upload=saving.UPLOAD,
    imports=armies.imported,
    forces={saving.KIND: armies.fielded},
)
