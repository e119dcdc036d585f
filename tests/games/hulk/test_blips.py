import pytest


def test_joined_blips_share_the_lowest_die_and_one_order(hulk):
    assert "Blips 1 and 2: pincer" in hulk.says("new blips rolled 4 and 2", "merge 1 and 2")
    hulk.says("set blip 1 to attack")
    assert hulk.dice == {1: 1, 2: 1}


def test_a_group_outlives_one_of_its_blips(hulk):
    hulk.says("new blips rolled 4 and 2", "merge 1 and 2", "blip 2 is dead")
    assert hulk.dice == {1: 2}


def test_a_split_copies_the_die(hulk):
    hulk.says("new blip rolled 4", "blip 1 is 3 genestealers", "split 1 genestealer from blip 1")
    assert [(b["die"], b["models"]) for b in hulk.state["blips"].values()] == [(4, 2), (4, 1)]


def test_a_blip_can_leave_its_group(hulk):
    hulk.says("new blips rolled 4 and 2", "merge 1 and 2", "split blip 1", "set 1 to attack")
    assert hulk.dice == {1: 1, 2: 2}


def test_the_die_goes_with_the_last_model(hulk):
    hulk.says("new blip rolled 4", "blip 1 is 2 genestealers", "it lost one")
    assert hulk.dice == {1: 4}
    hulk.says("it lost one")
    assert hulk.dice == {}


def test_a_model_with_no_die_attacks(hulk):
    hulk.says("add a genestealer with no die")
    assert hulk.dice == {1: 1}


def test_numbers_are_reused_only_past_twenty(hulk):
    hulk.says("19 new blips", "blip 7 is dead", "new blip")
    assert 7 not in hulk.dice
    hulk.says("new blip")
    assert sorted(hulk.dice) == list(range(1, 21))


def test_a_nickname_names_the_blip(hulk):
    hulk.says("new blips rolled 1 and 1", "call blip 2 Big Dave", "big dave is dead")
    assert list(hulk.dice) == [1]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("blip 9 is dead", "no blip 9"),
        ("blips 1 and 9 are dead", "no blip 9"),
        ("new blip rolled 7", "1 to 6"),
        ("new blip rolled 0", "1 to 6"),
        ("new blip rolled -1", "1 to 6"),
        ("new blip rolled 2.5", "whole number"),
        ("blip 1 is 4 genestealers", "1 to 3"),
        ("blip 1 lost one", "not been revealed"),
        ("knock blip 1 down", "1 to 6"),
        ("call blip 1 seven", "Numbers"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(hulk, line, reason):
    hulk.says("new blip rolled 1")
    assert reason in hulk.is_refused(line)


def test_a_lone_blip_has_no_group_to_leave_and_no_more_than_three_models(hulk):
    hulk.says("new blip rolled 1", "blip 1 is 3 genestealers")
    assert "not in a group" in hulk.is_refused("blip 1 leaves its group")
    hulk.is_refused("blip 1 has 5 left")


def test_a_blank_and_a_whole_group_are_removed(hulk):
    hulk.says(
        "new blips rolled 1, 1, 1 and 1",
        "merge 1 and 2",
        "blip 3 was a blank",
        "blip 1's whole group is dead",
    )
    assert list(hulk.dice) == [4]
