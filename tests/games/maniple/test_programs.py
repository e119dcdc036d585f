import pytest

# phase, what the player reports, the order
LEAVES = """
movement | a can see an enemy                               | move towards the closest enemy
movement | a can't see anything                             | make for the enemy edge
shooting | a can see an enemy                               | fire at the closest enemy
shooting | a has nothing visible                            | run towards the enemy edge
assault  | a can charge                                     | charge the closest enemy
assault  | a can't charge                                   | nothing to do
movement | a reached the enemy edge, a can see an enemy     | head for your own edge
shooting | a reached the enemy edge, a can see an enemy     | run towards your own edge
assault  | a reached the enemy edge, a can charge           | heading home
movement | b is 3.5 inches from the bunker                  | move towards the bunker
movement | b is 3 inches from the bunker                    | stand ground
shooting | the bunker is contested, that unit is not locked | fire at the unit contesting the bunker
shooting | the unit on the bunker is locked in combat       | fire at the closest enemy
shooting | the bunker is clear                              | fire at the closest enemy
shooting | b can't see anything                             | nothing to do
assault  | the bunker is contested                          | charge the unit on the bunker
assault  | friends hold the bunker                          | charge the closest enemy
movement | c can see tanks                                  | move towards the closest tank
movement | no tanks in sight but it can see some infantry   | make for the enemy edge
shooting | c can see tanks                                  | fire at the closest tank
shooting | no tanks in sight but it can see some infantry   | fire at the closest enemy
shooting | c can't see anything                             | nothing to do
assault  | c can charge                                     | charge the closest tank
assault  | c can't charge                                   | nothing to do
movement | c reached the enemy edge, c can see tanks        | head for your own edge
shooting | c reached the enemy edge, c can see tanks        | fire at the closest tank
movement | a is immobilised, a can see an enemy             | immobilised
shooting | a is immobilised, a can see an enemy             | fire at the closest enemy
shooting | a is immobilised, a can't see anything           | immobilised
"""


@pytest.mark.parametrize("leaf", LEAVES.strip().splitlines(), ids=lambda leaf: " ".join(leaf.split()))
def test_each_program_in_each_phase(three, leaf):
    phase, report, order = map(str.strip, leaf.split("|"))
    three.says(f"{phase} phase", report)
    reply = three.says("give me the long version").rsplit(": ", 1)[1]
    assert reply.startswith(order)


def test_a_walk_through_reaches_the_last_leaf(three):
    assert three.says("assault phase", "walk me through b", "no", "no") == "Bravo: nothing to do."


def test_a_turn_asks_nothing_and_is_terse_the_second_time(three):
    replies = [(three.says("next"), three.question) for _ in range(6)]
    assert [question for _, question in replies] == [None] * 6
    assert len(replies[3][0]) < 0.6 * len(replies[0][0])


def test_a_robot_heads_home_until_it_gets_there_even_when_overridden(three):
    three.says("movement phase", "a reached the enemy edge", "override a rolled 3", "next turn")
    assert three.robot("a")["returning"]
    three.says("a is home")
    assert not three.robot("a")["returning"]
    three.is_refused("b reached the enemy edge")


def test_a_destroyed_objective_is_replaced_by_the_closest(three):
    three.says("movement phase", "the bunker is destroyed")
    assert three.question == "Which objective is closest to Bravo?"
    assert "old mill" in three.says("the old mill")


@pytest.mark.parametrize("state", ["in reserve", "locked in combat"])
def test_some_robots_get_no_orders(three, state):
    assert "Alpha" not in three.says(f"a is {state}", "movement phase")
    three.is_refused("override a rolled 3")


@pytest.mark.parametrize(
    ("state", "answer"), [("stunned", "ignore"), ("shaken", "ignore"), ("rammed", "Death or Glory")]
)
def test_shaken_stunned_and_ramming(three, state, answer):
    assert answer in three.says("movement phase", f"robot a is {state}")


def test_the_worked_example_of_two_immobilised_robots(three):
    three.says(
        "change b to assault", "slave a and b", "enemy turn", "a and b are immobilised", "shooting phase"
    )
    three.says("next turn", "shooting phase")
    assert three.says("measure from a and b rolled 3") == "Measure from Alpha."
    three.says("measure from a and b rolled 5")
    assert (
        three.says("a can see an enemy")
        == "Alpha and Bravo: fire at the closest enemy, measuring from Bravo."
    )


def test_an_immobilised_member_is_left_behind_but_fires_with_its_group(three):
    three.says("change b to assault", "slave a and b", "a is immobilised")
    assert "Bravo: if an enemy" in three.says("movement phase")
    assert "Alpha and Bravo: fire at the closest enemy, measuring from Bravo" in three.says(
        "shooting", "b sees an enemy"
    )


def test_a_robot_that_was_overridden_may_have_left_its_objective(maniple):
    maniple.says("add controller", "a secure bunker", "movement phase", "a reached the bunker")
    assert "stand ground" in maniple.says("next turn")
    assert "stand ground" not in maniple.says("override a rolled 3", "next turn")


def test_a_destroy_robot_still_charges_on_its_way_home(maniple):
    maniple.says("a destroy the land raider", "movement phase", "a reached the enemy edge", "assault phase")
    assert maniple.says("a can charge") == "Alpha: charge the closest land raider."


def test_an_objective_that_was_lost_can_be_replaced_later(maniple):
    maniple.says("a secure bunker", "movement phase", "the objective is destroyed", "next turn")
    maniple.says("a's objective is the crater")
    assert maniple.robot("a")["objective"] == "crater"


def test_slaving_is_explained_and_can_be_undone_before_the_battle(maniple):
    assert "4 inches" in maniple.says("a and b assault", "slave a and b")
    maniple.says("unslave a")
    assert maniple.robot("b")["group"] == ["b"]


def test_a_robot_that_is_given_another_program_no_longer_heads_home(maniple):
    maniple.says("add controller", "a assault", "a reached the enemy edge", "a secure the bunker")
    assert not maniple.state["robots"]["a"]["returning"]
    assert "bunker" in maniple.says("movement phase")
