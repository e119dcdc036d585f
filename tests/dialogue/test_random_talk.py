"""Any sentence of any game, at any moment."""

import os
import random
import re
import tempfile
from pathlib import Path

import pytest

from companion.dialogue.arbiter import Speech
from companion.language.sentences import read_like
from companion.language.words import Candidate
from companion.listening import grammar
from scripts.training.examples import phrasings
from scripts.training.lessons import Course
from tests.support.player import Player
from tests.support.sentences import sentences_of

ARMY = [
    *["add unit rhino manoeuvre transport range 24 with hatches", "add unit marines hybrid range 24 half 12"],
    *[
        "marines ride in rhino",
        "add unit berserkers melee",
        "add unit terminators hybrid range 24 deep strike",
    ],
]
MANIPLE = ["add 2 controllers", "a and b assault", "slave a and b", "c secure bunker", "d destroy tanks"]
OPENINGS = {
    "hulk": ["add asset nest", "4 new blips"],
    "solo": ARMY,
    "maniple": MANIPLE,
    "battle": ARMY + MANIPLE,
    "skirmish": ["set up the example"],
}
LEAVING = {"new_game", "delete_game", "resume_game", "quit", "undo", "redo", "end_game"}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", OPENINGS)
def test_nothing_that_can_be_said_breaks_a_game(game, seed):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder), seed) as player:
        player.table.start(game)
        player.says(*OPENINGS[game])
        for _ in range(6):
            language = player.table.language
            examples = [f.example for f in language.forms if f.example and f.intent not in LEAVING]
            lines = [
                *sentences_of(grammar.build(language), 25, rng),
                *rng.sample(examples, 20),
                *["next", "yes"] * 4,
            ]
            for line in rng.sample(lines, len(lines)):
                before = player.state
                exchange = (
                    player.table.hear(Speech([Candidate(line)], verbatim=Candidate(line)))
                    or player.table.latest
                )
                assert exchange.status == "ok" or exchange.state == before, line
                assert "{" not in exchange.reply, line
        live = player.state
        player.restart()
        assert player.state == live or live["game"] is None


MORE = {"hulk": ["load mission three"], "solo": ["the objectives are bunker and bridge"], "maniple": []}
MORE |= {"battle": MORE["solo"], "skirmish": []}


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", "1"))))
@pytest.mark.parametrize("game", OPENINGS)
def test_no_free_wording_fails_inside_whatever_is_done_to_it(player, game, seed):
    """The examples, with their pieces mixed up, words lost and added, and two run together."""
    rng = random.Random(seed)
    player.table.start(game)
    player.says(*MORE[game], *OPENINGS[game])
    files = player.table.language.sentences.games
    written = [each.text for file in files for each in phrasings(read_like(file))]
    course = Course(player.table.language.sentences.files)
    for _ in range(250):
        names = [
            name for kind, named in player.table.language.names.items() if kind != "game" for name in named
        ]

        def filler(blank, names=names):
            return rng.choice(
                [*"123456", "twelve", "0", "30.5"] if blank[0][1] == "n" or not names else names
            )

        drawn = rng.choice([" ", ", ", " and "]).join(
            map(course.drawn, rng.sample(written, rng.choice([1, 1, 2])))
        )
        said = re.sub(r"\{\w+\}", filler, drawn).split()
        at = rng.randrange(len(said))
        said[at : at + rng.choice([0, 0, 0, 1])] = rng.choice([[], [], ["two"], [rng.choice(names or said)]])
        before, exchange = player.state, player.table.say(" ".join(said) or "yes")
        assert exchange.status == "ok" or exchange.state == before, said
        if exchange.guess and rng.random() < 0.7:
            player.table.say("yes")
        if player.state["game"] != game or player.state["phase"] == "over":
            player.table.start(game)
            player.says(*MORE[game], *OPENINGS[game])
