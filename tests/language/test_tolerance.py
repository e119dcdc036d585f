import re
from itertools import product

import pytest

from companion.games import installed
from companion.language import gists
from companion.language.reading import read


@pytest.fixture
def board(hulk):
    hulk.says("new blips rolled 1 and 1")
    return hulk


@pytest.mark.parametrize(
    "line",
    [
        "blip two is totally toast",
        "I just fragged blip 2",
        "that blip 2 is finally dead, serves it right",
        "we killed two",
        "sarge just butchered number two with his fist",
        "you can take two off the board",
    ],
)
def test_a_loose_wording_is_read(board, line):
    board.says(line)
    assert list(board.dice) == [1]


@pytest.mark.parametrize(
    "line",
    [
        "blip two is not dead",
        "blip two is nearly dead",
        "is blip two dead",
        "so is blip two dead",
        "blip two is dead?",
        "what if blip two is dead",
        "if I killed blip two",
        "I wish blip two was dead",
        "blip two is dead, just kidding",
        "blip two is dead, or maybe it was a flesh wound",
        "I never killed blip two",
        "blip two is supposedly dead",
        "blip two survived being shot",
        "I want blip two dead",
        "I bet two gets killed",
        "should two be removed",
        "two is far from finished",
        "seven of them shot at two",
        "last week I killed blip two",
    ],
)
def test_a_negation_a_question_or_a_guess_is_never_a_fact(board, line):
    assert list(board.table.say(line).state["blips"]) == ["1", "2"]


def test_the_gists_of_two_clauses_are_both_taken(board):
    board.says("burned two to a crisp, and make one a lurker")
    assert board.dice == {1: 4}


@pytest.mark.parametrize("game", installed().values(), ids=list(installed()))
def test_every_gist_has_sound_cues_and_means_a_sentence(player, game):
    player.says(f"try an example of {game.called[0]}")
    language = player.table.language
    for gist in language.sentences.loose.gists:
        assert all(gists.pattern(language, gist, cue) for cue in gist.cues)
        piece = {"who": ["2", "havocs", "robot c"], "one": ["2"], "one2": ["3"], "bot": ["robot c"]}
        others = {"n": ["2"], "n2": ["3"], "him": ["controller 1"], "word": ["kane"]}
        slots = re.findall(r"{(\w+)}", gist.means)
        fillings = [
            (piece | others).get(s) or [" ".join(next(iter(language.phrases(language.sentences.lists[s]))))]
            for s in slots
        ]
        wordings = (gist.means.format(**dict(zip(slots, f, strict=True))) for f in product(*fillings))
        assert any(not r.is_a_guess for wording in wordings for r in read(language, wording)), gist.means
