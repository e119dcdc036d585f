"""What it can tell of the map, and the maps that it draws."""

import pytest

from companion.games.hulk import mission_file
from companion.games.hulk.rules import drawing
from companion.games.hulk.rules.state import Hulk
from companion.rules.dice import Dice

MISSION = '''
name = "Elbow"
blips_per_turn = 1
squad = ["Ansel", "Brom"]
start = "dock"
map = """
d...c..V
    .
    .
    n
"""
[entries]
V = "vent"
[places]
d = "dock"
c = "corner"
n = "nest"
[win]
reach = "nest"
[lose]
after_turn = 5
'''


@pytest.fixture
def elbow(player):
    player.table.start("hulk", mission_file.imported(MISSION.encode(), "elbow.toml"))
    return player


def test_it_counts_the_way_from_where_the_squad_is(elbow):
    assert (
        elbow.says("how far is it to the nest")
        == "The nest is 7 squares from the dock, to the south-east, by the corner."
    )
    elbow.says("the squad is at the corner")
    assert elbow.says("how far is it to the vent") == "The vent is 3 squares from the corner, to the east."
    assert "no place called moon" in elbow.is_refused("how far is it to the moon")


def test_it_describes_the_map_outwards_from_the_squad(elbow):
    assert elbow.says("describe the map") == (
        "The map is 8 squares by 4. From the dock, in squares: the corner, 4 east; the nest, 7 south-east. "
        "Of the entries, the vent is by the corner."
    )
    assert (
        elbow.says("what are the places") == "Places: the dock, the corner and the nest. Entries: the vent."
    )


def test_it_knows_the_turns_the_entries_and_the_kills(elbow):
    assert elbow.says("how many turns are left") == "5 turns left, counting this one."
    elbow.says("genestealer turn", "marine turn", "genestealer turn", "no")
    elbow.says("blip one is three genestealers")
    assert elbow.says("how many turns are left") == "3 turns left, after this one."
    assert elbow.says("which entry did blip two use") == "Blip 2 came on by the vent."
    elbow.says("blip one lost two")
    assert elbow.says("how many genestealers are left") == "1 Genestealer and 1 unrevealed blip on the board."
    assert elbow.says("how many did I kill") == "You have killed 2 Genestealers."


def test_a_marine_who_moves_on_leaves_no_place_behind(player):
    player.table.start("hulk")
    player.says("load mission one", "Corvin is at the junction", "Corvin is at the gallery")
    assert player.state["squad_at"] == ["gallery", "hangar"]
    player.says("Hale is at the gallery", "Corvin is at the turning", "Hale is at the hangar")
    assert player.state["squad_at"] == ["hangar", "turning"]


def test_an_order_has_the_blips_nickname(hulk):
    hulk.says("no assets", "new blip rolled 1", "call blip one Fang", "marine turn")
    assert "(Fang)" in hulk.says("what is blip one doing")


@pytest.mark.parametrize("size", drawing.SIZES)
def test_a_drawn_mission_passes_every_check_of_a_typed_one(size):
    """Those include that each place and entry can be reached from the start."""
    drawn = [drawing.new_mission(Hulk(Dice(seed)), size) for seed in range(15)]
    for game in drawn:
        content = mission_file.imported(mission_file.dump(game).encode(), "drawn.toml").content
        assert mission_file.load(Hulk(Dice(0)), content).mission == game.mission
        assert len(game.mission.entries) >= 3
        assert game.mission.reach or game.mission.destroy or game.mission.survive
    assert len({game.mission.map for game in drawn}) == len(drawn)


def test_a_drawn_mission_can_be_saved_and_played_again(hulk):
    hulk.says("make me a large mission", "save the mission as maze")
    entries = hulk.state["entries"]
    hulk.says("new game", "load mission maze", "genestealer turn")
    assert hulk.state["entries"] == entries
    assert hulk.state["blips"]
