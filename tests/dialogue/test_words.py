"""How much is said: once, only what is needed, briefly if asked, and a step at a time."""

import pytest


def third_turn(player, example, *first):
    """What is said in turn 3 of an example that is played by "next"."""
    player.says(*first, f"try the {example} example")
    said = []
    while player.state["turn"] < 4:
        reply = player.says("next")
        said += reply.split() * (player.state["turn"] == 3)
    return said


@pytest.mark.parametrize(
    ("example", "first", "most"), [("solo", [], 130), ("solo", ["brief orders"], 45), ("maniple", [], 45)]
)
def test_a_turn_keeps_to_its_words(player, example, first, most):
    assert 30 < len(third_turn(player, example, *first)) <= most


def test_each_phase_gives_only_its_own_part(solo):
    solo.says("add unit marines hybrid range 24", "enemy turn")
    seen = []
    for line in "marines rolled 4", "shooting phase", "assault phase":
        solo.says(line)
        instruction = solo.orders["Marines"].removeprefix("engage. ").partition(".")[0].lower()
        seen.append([verb for verb in ("move", "fire", "charge") if verb in instruction])
    assert seen == [["move"], ["fire"], ["charge"]]


def test_a_standing_reminder_is_said_once_and_then_on_request(solo):
    solo.says("add unit marines hybrid range 24 order objective", "enemy turn")
    assert "off its line" in solo.says("marines rolled 2")
    solo.restart()
    assert "off its line" not in solo.says("enemy turn", "marines rolled 2")
    assert "off its line" in solo.says("give me the long version")


def test_a_robot_with_the_same_orders_takes_a_few_words_and_one_with_new_ones_does_not(maniple):
    maniple.says("add controller", "a assault", "b secure bunker", "my turn", "next turn")
    assert maniple.orders == {"Alpha": "advance.", "Bravo": "make for the bunker."}
    assert "if an enemy is visible" in maniple.says("what does alpha do")
    maniple.says("alpha reached the enemy edge", "next turn")
    assert maniple.orders["Alpha"] == "head for your own edge."


def test_brief_orders_are_remembered_and_a_fact_still_gets_its_answer(hulk):
    hulk.says("brief orders")
    hulk.restart()
    assert hulk.says("new blip rolled 2") == "New blip 1: pincer."
    assert "farthest" in hulk.says("no entry is six squares away")
    assert "closest entry" in hulk.says("full orders", "new blip rolled 1")


def test_orders_that_do_not_depend_on_the_question_come_before_it(hulk):
    hulk.says("there is a way behind", "new blips rolled 1 and 3", "genestealer turn")
    assert [(part.kind, part.who) for part in hulk.table.latest.parts] == [
        ("echo", ""),
        ("order", "Blip 1"),
        ("question", ""),
    ]
    hulk.says("no")
    assert list(hulk.orders) == ["Blip 2"]


def test_a_long_reply_is_taken_up_again(player):
    player.says("try the solo example", "roll for everyone")
    parts, before = [part for part in player.table.latest.parts if part.who], player.state
    assert [part.who for part in parts] == ["Rhino", "Berserkers", "Cultists"]
    player.says("again from the berserkers")
    assert list(player.orders) == ["Berserkers", "Cultists"]
    player.table.machine.unspoken = tuple(parts[2:])  # As the speaker leaves it.
    player.says("wait", "go on")
    assert (list(player.orders), player.state) == (["Cultists"], before)
    player.says("again from the havocs")
    assert list(player.orders) == ["Havocs"]
    player.says("go on")
    assert player.state["phase"] == "shooting"
