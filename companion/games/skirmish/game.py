from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.engine.reading import parse
from companion.errors import Explained
from companion.games.skirmish import buttons, files, pieces, questions, standing, vocabulary, wording
from companion.games.skirmish.commands import Move
from companion.games.skirmish.rules import army
from companion.games.skirmish.rules.state import Skirmish
from companion.rules.dice import Dice
from companion.table import phases
from companion.table.game import Game, Outcome, Upload
from companion.table.touch import Touch

SAMPLE = """\
name: My Raiders
phases: [movement, shooting]
facts:
  sighted: {ask: "Can {name} see you?", when: it can see you}
types:
  raider: {roll: {1-2: hide, 3-6: attack}}
orders:
  hide:
    movement: take the nearest cover
  attack:
    movement:
      - {if: not sighted, do: find a line of sight}
    shooting:
      - {if: sighted, do: fire at the nearest enemy}
"""


def _start(dice: Dice, name: str, file: str) -> Outcome[Skirmish]:
    game = army.set_out(dice, file, name)
    return Outcome(game, [wording.opening(game)])


def _against(name: str, file: str) -> Game[Skirmish]:
    about = ""
    with suppress(Explained):  # Whatever is wrong with it is told when it is played.
        about = "".join(parse(file).about.partition(". ")[:2]).strip()
    return replace(
        GAME, title=name, about=about, called=(name,), start=lambda dice, _: _start(dice, name, file)
    )


GAME: Game[Skirmish] = Game(
    name="skirmish",
    title="skirmish",
    rank=5,
    called=("skirmish",),
    sentences=[phases.SENTENCES, Path(__file__).with_name("sentences.yaml")],
    state_type=Skirmish,
    start=lambda dice, _: _start(dice, *next(iter(files.shipped().items()))),
    play=Move.play,
    question=questions.question,
    recap=wording.recap,
    suggestions=buttons.suggestions,
    names=vocabulary.in_play,
    examples=vocabulary.examples,
    view=pieces.LAYOUT.view,
    board=pieces.LAYOUT.board,
    touch=Touch(pieces.LAYOUT.trays, buttons.steps, set_up=buttons.set_up),
    example=("set up the example", "enemy turn"),
    forces={files.KIND: lambda game: game.file},
    saved=lambda game, _, name: replace(game, saved_as=name),
    shipped=lambda _: files.shipped(),
    variant=_against,
    imports=files.imported,
    upload=Upload(
        "An opponent in YAML", ".yaml", SAMPLE, is_text=True, marks=r"\.yml$|(?m:^\W?(types|orders) ?:)"
    ),
    score=standing.score,
    result=standing.result,
    opponent=lambda game: game.saved_as,
)
