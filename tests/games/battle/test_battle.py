import pytest


@pytest.fixture
def battle(player):
    player.table.start("battle")
    player.says("add unit havocs support range 48", "add controller", "a, b and c assault")
    return player


def test_one_clock_gives_each_side_its_orders(battle):
    seen = []
    for line in "my turn", "next", "next", "next", "next", "next", "next", "next":
        reply = battle.says(line)
        seen.append((*(battle.state[key] for key in ("turn", "side", "phase")), "Alpha" in reply))
    assert seen == [
        (1, "player", "movement", True),
        (1, "player", "shooting", True),
        (1, "player", "assault", True),
        (1, "enemy", "movement", False),
        (1, "enemy", "movement", False),
        (1, "enemy", "shooting", False),
        (1, "enemy", "assault", False),
        (2, "player", "movement", True),
    ]


def test_a_line_that_could_be_for_either_goes_to_the_one_last_spoken_of(battle):
    assert battle.says("enemy turn", "havocs rolled 4", "nothing in sight").startswith("Havocs")
    assert "rolled a 4" in battle.says("why")
    assert battle.says("my turn", "what does a do", "nothing in sight").startswith("Alpha")
    battle.says("it is dead")
    assert (list(battle.state["units"]), list(battle.state["robots"])) == (["havocs"], ["b", "c"])


def test_one_undo_one_save_and_one_pair_of_hands_on_the_dice(battle):
    battle.says("I roll", "my turn", "override a", "5")
    before = battle.state
    battle.says("havocs are dead and b is wrecked")
    battle.restart()
    battle.says("undo")
    assert battle.state == before
    battle.says("enemy turn", "havocs", "5")
    assert battle.unit("havocs")["action"] == "hold"


def test_the_box_is_for_the_players_own_turn(battle):
    battle.says("my turn", "override a rolled 5", "enemy turn")
    battle.is_refused("override b rolled 5")
    battle.says("my turn")
    assert battle.needs == [9]


def test_the_solo_game_points_the_way_to_it(solo):
    assert "play a combined battle" in solo.is_unclear("add controller leadership 9")
    solo.says("play a combined battle", "add controller leadership 9")
