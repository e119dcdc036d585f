"""A mixed answer never confirms, and a deletion can be regretted at once."""

import pytest

from companion.dialogue.arbiter import Speech
from companion.language.words import Candidate

MIXED = [
    "yes, no wait",
    "yeah no",
    "yes, hang on",
    "yes, actually no",
    "no, yes",
    "yep, no don't",
    "yes but keep it",
]


def games(player):
    return sorted(save.id for save in player.store.saves())


@pytest.mark.parametrize("answer", MIXED)
def test_a_mixed_answer_deletes_and_replaces_nothing(solo, answer):
    solo.says("add unit havocs support", "save the army as red", "play solo", "add unit boyz melee")
    saved = solo.store.library.contents("army")
    for request in "delete game one", "delete army red", "save the army as red":
        solo.says(request)
        solo.table.say(answer)
        assert (games(solo), solo.store.library.contents("army")) == ([1, 2], saved)


@pytest.mark.parametrize("answer", MIXED[:5])
def test_a_mixed_answer_plays_no_guess(hulk, answer):
    hulk.says("two new blips")
    assert hulk.table.hear(
        Speech([Candidate("blip two is dead", 0), Candidate("blip one is dead", -0.3)])
    ).guess
    hulk.table.say(answer)
    assert list(hulk.dice) == [1, 2]


@pytest.mark.parametrize("answer", ["yes", "yes please", "yeah go for it", "sure thing"])
def test_a_plain_yes_still_confirms(hulk, answer):
    hulk.says("play solo", "delete game one", answer)
    assert games(hulk) == [2]


def test_a_line_that_takes_itself_back_does_nothing_and_can_be_put_right(hulk):
    hulk.says("two new blips", "blip two is dead, no wait")
    assert list(hulk.dice) == [1, 2]
    hulk.says("blip one")
    assert list(hulk.dice) == [2]


@pytest.mark.parametrize("regret", ["no wait", "undo", "no, undo that"])
def test_the_next_line_can_take_a_deletion_back(solo, regret):
    solo.says("add unit havocs support", "save the army as red")
    before = solo.state
    solo.says("delete this game", "yes", regret)
    assert (games(solo), solo.state) == ([1], before)
    assert "kept after all" in solo.says("delete army red", "yes", regret)
    assert "Saved in red too" in solo.says("havocs range 36")


@pytest.mark.parametrize("line", ["no", "stop", "sorry"])
def test_other_short_lines_leave_a_deletion_be(hulk, line):
    hulk.says("delete this game", "yes")
    hulk.table.say(line)
    assert games(hulk) == []


@pytest.mark.parametrize("line", ["save the army as red", "decide between four", "delete game one, no wait"])
def test_a_correction_of_what_was_no_move_is_refused(solo, line):
    solo.says("add unit havocs support", line)
    if "delete" not in line:
        solo.restart()
    solo.is_refused("no sorry, three")
