import pytest


@pytest.fixture
def pair(hulk):
    hulk.says("genestealer turn", "new blips rolled 2 and 1")
    return hulk


def test_with_one_friend_it_does_not_ask(hulk):
    hulk.says("new blips rolled 1 and 5")
    assert (hulk.dice, hulk.question) == ({1: 4, 2: 5}, None)


def test_with_nobody_to_join_it_lurks(hulk):
    hulk.says("new blip rolled 5")
    assert hulk.dice == {1: 4}


def test_several_reinforcers_get_one_question(pair):
    pair.says("new blips rolled 5 and 5")
    assert pair.question == "Which blip is nearest for blips 3 and 4 to join?"
    pair.says("two")
    assert pair.dice == {1: 2, 2: 4, 3: 5, 4: 5}


def test_both_hold_until_they_join_and_then_tick_as_one(pair):
    pair.says("new blip rolled 5", "blip 3 reinforces blip 1", "genestealer turn")
    assert pair.dice == {1: 4, 2: 1, 3: 5}
    pair.says("blip 3 has arrived")
    assert pair.dice == {1: 4, 2: 1, 3: 4}
    pair.says("genestealer turn")
    assert pair.dice == {1: 3, 2: 1, 3: 3}


def test_a_group_goes_on_waiting_for_a_second_reinforcer(pair):
    pair.says("new blips rolled 5 and 5", "one", "merge 3 and 1", "genestealer turn")
    assert pair.dice == {1: 4, 2: 1, 3: 4, 4: 5}


def test_a_reinforcer_never_heads_for_another(pair):
    pair.says("new blips rolled 5 and 5")
    assert "never heads for another" in pair.is_refused("blip 3 reinforces blip 4")


def test_if_the_target_dies_it_chooses_again(pair):
    pair.says("new blip rolled 5", "one", "blip 1 is dead")
    assert pair.dice == {2: 4, 3: 5}


def test_if_the_reinforcer_dies_the_target_ticks_again(pair):
    pair.says("new blip rolled 5", "one", "blip 3 is dead", "genestealer turn")
    assert pair.dice == {1: 3, 2: 1}


def test_nearness_changes_neither(pair):
    pair.says("new blip rolled 5", "one", "blips 1 and 3 are within 6")
    assert pair.dice == {1: 4, 2: 1, 3: 5}


def test_a_target_that_was_named_by_mistake_gets_its_die_back(hulk):
    hulk.says("add asset nest", "new blips rolled 6 and 1", "new blip rolled 5", "one")
    hulk.says("blip 3 reinforces blip 2")
    assert hulk.dice == {1: 6, 2: 4, 3: 5}
