from dataclasses import replace

from companion.armies import saving
from companion.games.general import armies, buttons, pieces, questions, standing, vocabulary, wording
from companion.games.general.commands import Move
from companion.games.general.house_rules import BOOK
from companion.games.general.rules.state import Battle
from companion.table.game import Game, Outcome
from companion.table.touch import Touch

GAME = Game(
    name="general",
    title="the general",
    about="Today's Warhammer 40,000. It knows both armies, has a plan, rolls its dice and keeps the score.",
    rank=2,
    called=("general", "the general", "40k general", "forty k general"),
    sentences=armies.SENTENCES,
    state_type=Battle,
    start=lambda dice, rules: Outcome(Battle(dice, rules=rules[BOOK.section]), [wording.OPENING]),
    play=Move.play,
    question=questions.question,
    recap=standing.recap,
    suggestions=buttons.suggestions,
    names=vocabulary.in_play,
    examples=vocabulary.examples,
    view=pieces.LAYOUT.view,
    board=pieces.LAYOUT.board,
    touch=Touch(pieces.LAYOUT.trays, buttons.steps, set_up=buttons.set_up, scoring=buttons.points),
    example=("set up the example and deploy",),
    books=[BOOK],
    rules=lambda game: {BOOK.section: game.rules},
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
    prefers=lambda _game, command, _focus: command.intent != "not_kept",
    score=standing.score,
    result=standing.result,
    opponent=lambda game: game.saved_as,
    upload=saving.UPLOAD,
    imports=armies.imported,
    forces={saving.KIND: armies.fielded},
    saved=lambda game, _, name: replace(game, saved_as=name),
)
