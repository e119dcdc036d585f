import pytest

from companion.language.reading import read


@pytest.mark.parametrize(
    ("controllers", "robots", "fault"),
    [
        (1, 2, "3 to 6"),
        (1, 3, None),
        (1, 6, None),
        (1, 7, "3 to 6"),
        (2, 3, "second"),
        (2, 4, None),
        (0, 3, "needs a"),
    ],
)
def test_the_composition_is_checked_when_the_battle_starts(maniple, controllers, robots, fault):
    reply = maniple.says(*["add controller"] * controllers, *["add robot assault"] * robots, "movement phase")
    assert fault in reply if fault else "not legal" not in reply


@pytest.mark.parametrize("name", ["robot c", "C", "charlie", "robot 3", "robot three", "rusty"])
def test_a_robot_has_many_names(three, name):
    three.says("call robot c Rusty", "movement phase", f"override {name} rolled 4")
    assert three.robot("c")["overridden"]


@pytest.mark.parametrize(
    "line", ["change c to assault", "add robot d assault", "slave a and c", "c destroy bikes"]
)
def test_programs_and_slaving_are_fixed_in_battle(three, line):
    three.says("movement phase")
    assert "fixed" in three.is_refused(line)


def test_only_equal_programs_are_slaved_and_differing_aims_are_asked_about(three):
    assert "same program" in three.is_refused("slave a and b")
    three.says("d secure the crater", "slave b and d")
    assert three.question == "Which does the group use: bunker or crater?"
    three.says("crater")
    assert (three.robot("b")["objective"], three.robot("b")["group"], three.question) == (
        "crater",
        ["b", "d"],
        None,
    )


def test_a_maniple_is_saved_whole_and_reused(three):
    fresh = three.state
    three.says("movement phase", "override a rolled 4", "c is wrecked", "save the maniple", "new game")
    three.says("load the maniple")
    assert three.state == fresh


def test_a_stray_to_or_for_before_a_letter_is_not_heard_as_another_robot(maniple):
    language = maniple.table.language
    assert not read(language, "add robot two alpha assault", typed=False)
    for line in "add robot two and alpha assault", "add robot bravo alpha assault":
        assert len(read(language, line, typed=False)[0].commands[0].all("robot")) == 2
