import pytest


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
        "last week I killed blip two",
    ],
)
def test_a_negation_a_question_or_a_guess_is_never_a_fact(board, line):
    assert list(board.table.say(line).state["blips"]) == ["1", "2"]
