from pathlib import Path

from companion.games.hulk import buttons, campaign, charts, mission_file, pieces, questions, wording
from companion.games.hulk.commands import Move
from companion.games.hulk.house_rules import BOOK
from companion.games.hulk.rules import blips
from companion.games.hulk.rules.state import Hulk
from companion.table.game import Game, Outcome, Upload
from companion.table.touch import Touch

GAME = Game(
    name="hulk",
    title="Space Hulk",
    about="The Genestealers. It picks each blip's entry and behaviour, keeps its secret, and knows the map.",
    rank=1,
    called=("space hulk", "hulk"),
    sentences=[Path(__file__).with_name("sentences.yaml")],
    state_type=Hulk,
    start=lambda dice, rules: Outcome(Hulk(dice, rules[BOOK.section]), [wording.OPENING]),
    play=Move.play,
    question=questions.question,
    recap=wording.recap,
    suggestions=buttons.suggestions,
    names=pieces.names,
    examples=pieces.examples,
    view=pieces.LAYOUT.view,
    board=pieces.LAYOUT.board,
    touch=Touch(
        pieces.LAYOUT.trays,
        buttons.steps,
        set_up=buttons.set_up,
        house_rules=buttons.house_rules,
        chart=charts.chart,
        scoring=buttons.scoring,
    ),
    example=(
        "add assets nest and control room",
        "one blip per turn",
        "there is a way behind",
        "genestealer turn",
        "new blips rolled 1, 4 and 6",
    ),
    forces={mission_file.KIND: mission_file.dump},
    saved=mission_file.saved,
    veiled=blips.veiled,
    shipped=lambda _: mission_file.shipped(),
    imports=mission_file.imported,
    upload=Upload(
        "A mission in TOML", ".toml", 'name = "Vent Crawl"\nentries = ["north duct", "sump"]', is_text=True
    ),
    sequel=campaign.next_mission,
    prefers=lambda _game, command, _focus: command.intent != "not_kept",
    score=wording.score,
    result=wording.result,
    opponent=lambda game: game.mission.name,
    books=[BOOK],
    rules=lambda game: {BOOK.section: game.rules},
    house_rules=lambda game: list(BOOK.changed(game.rules).values()),
)
