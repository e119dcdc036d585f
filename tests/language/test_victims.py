"""Only the victim of a deed is removed, and only if the deed was fatal."""

import pytest

EXAMPLES = {"hulk": "hulk", "battle": "combined"}

UNHARMED = """
hulk | blip one killed the sergeant
hulk | blip one killed a marine
hulk | one kills a marine
hulk | blip one just slaughtered two marines
hulk | blip one killed two of my guys
hulk | I shot at blip three
hulk | brother Valencio shot at blip three and missed
hulk | blip three survived
hulk | blip two nearly died
hulk | blip two wounded a terminator
hulk | a marine died
hulk | the heavy flamer is dead
hulk | two is at the nest
hulk | it killed my sergeant
battle | the havocs killed my dreadnought
battle | the havocs destroyed my tank
battle | the havocs destroyed my rhino
battle | the cultists shot my scouts
battle | the havocs pinned my squad
battle | the havocs immobilised my rhino
battle | the berserkers killed two of my guys
battle | my rhino is destroyed
battle | I shot at the rhino
battle | I shot the rhino
battle | I killed three cultists
battle | the cultists lost two models
battle | delta killed the land raider
battle | delta's target is destroyed
battle | bravo took a wound
battle | they are shooting at controller one
"""

KILLED = """
hulk | the sergeant killed blip two | 2
hulk | blip two was killed by the sergeant | 2
hulk | blip two got torched | 2
hulk | flamed one and three | 1 3
hulk | blip one killed a marine and blip two is dead | 2
hulk | two is dead and so is three | 2 3
battle | alpha destroyed the havocs | havocs
battle | my dreadnought wiped out the havocs | havocs
battle | the havocs were killed by my dreadnought | havocs
battle | the havocs killed bravo | b
battle | they blew up robot c | c
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def pieces(state):
    return {*state["blips"], *state["units"], *state["robots"], *state["controllers"]}


@pytest.mark.parametrize("game", EXAMPLES)
def test_what_harms_no_piece_is_noted_and_changes_nothing(player, game):
    player.says(f"try the {EXAMPLES[game]} example")
    before = player.state
    for line in (line for kind, line in rows(UNHARMED) if kind == game):
        assert player.table.say(line).reply.startswith("Noted"), line
        assert player.state == before, line


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_victim_is_removed(player, game):
    player.says(f"try the {EXAMPLES[game]} example")
    before = pieces(player.state)
    for line, victims in (row for kind, *row in rows(KILLED) if kind == game):
        player.says(line)
        assert before - pieces(player.state) == set(victims.split()), line
        player.says("undo")


def test_a_count_of_casualties_is_no_blips_number(hulk):
    hulk.says("new blips rolled 1 and 1", "blip two is three stealers")
    assert hulk.says("I shot one of them") == "Blip 2: 2 left."
    assert hulk.says("killed another") == "Blip 2: 1 left."
    assert list(hulk.dice) == [1, 2]


@pytest.mark.parametrize(
    ("game", "death", "revival"),
    [
        ("hulk", "blip two is dead", "blip two isn't dead"),
        ("battle", "the havocs are dead", "bring back the havocs"),
        ("battle", "charlie is wrecked", "charlie is still alive"),
        ("battle", "controller two is dead", "bring back controller two"),
    ],
)
def test_a_piece_is_brought_back_without_undoing_what_followed(player, game, death, revival):
    player.says(f"try the {EXAMPLES[game]} example")
    before = pieces(player.state)
    player.says(death, "it's turn three")
    player.restart()
    player.says(revival)
    assert (pieces(player.state), player.state["turn"]) == (before, 3)
