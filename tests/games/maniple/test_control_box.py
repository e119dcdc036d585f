import pytest


@pytest.fixture
def moving(three):
    three.says("movement phase")
    return three


@pytest.fixture
def two(three):
    three.says("add controller leadership 8", "add robot d assault", "slave a and d", "movement phase")
    return three


def test_the_worked_example(moving):
    assert "needs 9 or less" in moving.says("I roll", "override robot a")
    assert "passed" in moving.says("5")
    assert "needs 8 or less" in moving.says("override robot b")
    assert "failed" in moving.says("10")
    assert "needs 7 or less" in moving.says("shooting phase", "override robot a")
    moving.says("next turn")
    assert moving.needs == [9]


@pytest.mark.parametrize(
    ("roll", "passed"), [("9", True), ("10", False), ("snake eyes", True), ("a six and a four", False)]
)
def test_it_passes_on_the_target_or_less(moving, roll, passed):
    moving.says(f"override a rolled {roll}")
    assert (moving.robot("a")["overridden"], moving.needs) == (passed, [8])


@pytest.mark.parametrize(
    ("answer", "needs"),
    [
        ("yes", 8),
        ("12 inches", 8),
        ("12.5 inches", 9),
        ("out of range", 9),
        ("no", 9),
        ("cancel", 9),
        ("next", 9),
    ],
)
def test_only_a_check_that_is_rolled_costs_anything(moving, answer, needs):
    moving.says("override a", answer)
    assert (moving.needs, moving.question) == ([needs], None)


@pytest.mark.parametrize("roll", ["1", "13", "a 7 and a 1"])
def test_an_impossible_roll_costs_nothing(moving, roll):
    moving.is_refused(f"override a rolled {roll}")


def test_one_check_a_phase_for_a_whole_group(two):
    two.says("controller 1 override d rolled 9")
    assert two.robot("a")["overridden"]
    assert "One check" in two.is_refused("controller 2 override a rolled 2")
    two.says("shooting phase")
    assert not two.robot("a")["overridden"]


def test_below_two_it_is_refused(moving):
    moving.says("controller needs 2", "override a rolled 2")
    assert "less than 2" in moving.is_refused("override b rolled 2")


@pytest.mark.parametrize("deed", ["shoots", "is in combat", "charges"])
def test_fighting_locks_the_box_and_the_other_controller_is_picked(two, deed):
    two.says(f"controller 1 {deed}")
    two.is_refused("controller 1 override b rolled 3")
    two.says("override b rolled 3")
    assert two.needs == [9, 7]


@pytest.mark.parametrize("deed", ["ran", "moved", "is pinned", "has gone to ground"])
def test_moving_and_ducking_do_not(moving, deed):
    moving.says(f"controller {deed}", "override a rolled 3")
    assert moving.robot("a")["overridden"]


@pytest.mark.parametrize("deed", ["shoots", "charges"])
def test_even_a_failed_check_locks_out_fighting_until_the_next_turn(moving, deed):
    assert "no shooting or charging" in moving.says("override a rolled 12")
    assert "no shooting" not in moving.says("override b rolled 12")
    moving.is_refused(f"controller {deed}")
    moving.says("controller runs", "next turn", f"controller {deed}")


def test_with_a_choice_of_controller_it_asks(two):
    assert two.is_unclear("override b rolled 8") == "Which controller: 1 or 2?"
    two.says("two")
    assert two.needs == [9, 7]


def test_a_corrected_roll_counts_once(moving):
    moving.says("I roll", "override a", "nine", "no wait, that's a ten")
    assert (moving.robot("a")["overridden"], moving.needs) == (False, [8])


def test_the_odds(moving):
    assert "83 per cent" in moving.says("what are the odds")
    assert "58 per cent" in moving.says("controller needs 7", "odds")


@pytest.mark.parametrize(
    "lines", [["override c, use the better controller"], ["override c", "use the better one"]], ids=len
)
def test_the_better_controller_can_be_left_to_the_companion(player, lines):
    player.says("try the maniple example", "controller 1 needs 7")
    assert [player.table.say(line).reply for line in lines][-1].startswith("Controller 2 needs 9")


def test_a_controller_in_combat_cannot_shoot_and_a_dead_one_cannot_override(maniple):
    maniple.says("add controller Kane", "a assault", "movement phase", "Kane is in combat")
    assert maniple.says("can Kane shoot").startswith("No")
    maniple.says("Kane is dead")
    maniple.is_refused("override a")


@pytest.mark.parametrize("dice", ["I roll the dice", "you roll"])
def test_a_reroll_keeps_its_own_penalty(maniple, dice):
    maniple.says("add controller leadership nine", "a and b and c assault", "my turn", dice)
    maniple.says("override a rolled 10", "override b rolled 4", "override c rolled 4")
    reply = maniple.says("reroll alpha")
    assert "against 9" in (maniple.says("rolled nine") if dice.startswith("I") else reply)
    assert maniple.needs == [6]


@pytest.mark.parametrize("line", ["on to turn three", "it's turn three", "right, round three it is"])
def test_the_next_turns_number_in_assault_begins_that_turn(maniple, line):
    maniple.says(
        "add controller", "a assault", "my turn", "next turn", "override a rolled 4", "assault phase", line
    )
    assert (maniple.state["turn"], maniple.state["phase"], maniple.needs) == (3, "movement", [9])


def test_on_to_the_next_turn_begins_it_from_any_phase_and_a_correction_does_not(maniple):
    maniple.says("add controller", "a assault", "my turn", "shooting phase", "it's turn two")
    assert (maniple.state["turn"], maniple.state["phase"]) == (2, "shooting")
    maniple.says("on to turn three")
    assert (maniple.state["turn"], maniple.state["phase"]) == (3, "movement")


def test_he_is_dead_after_a_robot_was_spoken_of_removes_nobody(three):
    three.says("movement phase", "what is bravo doing")
    assert three.is_refused("he is dead").startswith("That could be Bravo or the Controller.")
