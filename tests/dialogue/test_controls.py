import pytest


def test_undo_and_redo_have_no_limit_and_survive_a_restart(hulk):
    hulk.says(*["new blip rolled 1"] * 30, "undo")
    hulk.restart()
    hulk.says("redo")
    assert len(hulk.dice) == 30
    hulk.says(*["undo"] * 30)
    assert hulk.dice == {}
    assert "nothing to undo" in hulk.is_refused("undo")


def test_a_new_step_ends_redo(hulk):
    hulk.says("new blip rolled 1", "undo", "new blip rolled 4")
    assert "nothing to redo" in hulk.is_refused("redo")


def test_repeat_says_it_again_and_rolls_nothing(hulk):
    order = hulk.says("new blip")
    dice = hulk.dice
    hulk.is_unclear("purple monkey")
    assert (hulk.says("slower", "repeat"), hulk.dice) == (order, dice)


@pytest.mark.parametrize(
    "line", ["why", "help", "where were we", "repeat", "how many blips", "2 blips per turn"]
)
def test_a_question_never_blocks_and_stays_open(hulk, line):
    hulk.says("new blip rolled 3", line, "no")
    assert hulk.dice == {1: 2}


def test_it_does_not_nag(hulk):
    assert hulk.says("new blip rolled 3").endswith(hulk.question)
    assert hulk.question not in hulk.says("2 blips per turn")
    assert hulk.says("what was the question") == hulk.question


def test_it_tells_not_understood_from_which_one_from_forbidden(hulk):
    hulk.says("new blips rolled 1 and 1")
    assert "did not understand" in hulk.is_unclear("purple monkey dishwasher")
    assert "no blip 9" in hulk.is_refused("blip 9 is dead")
    assert hulk.is_unclear("it is dead") == "Which blip: 1 or 2?"
    hulk.says("two")
    assert list(hulk.dice) == [1]


def test_a_near_miss_gets_a_suggestion(hulk):
    assert "blip three is dead" in hulk.is_unclear("blup tree iz dead")


def test_help_is_for_this_moment(hulk):
    assert "add asset nest" in hulk.says("help")
    assert "just two" in hulk.says("new blip rolled 2", "genestealer turn", "help")


@pytest.mark.parametrize(
    "lines",
    [
        ["blip 1 is dead", "no sorry, blip 2"],
        ["blip 1 is dead", "I meant two"],
        ["blip 1 is dead", "no wait", "two"],
        ["blip 1 is dead", "no sorry, blip 2 is dead"],
        ["blip 1 is dead, no sorry, blip 2"],
    ],
)
def test_a_correction_takes_the_place_of_the_mistake(hulk, lines):
    hulk.says("new blips rolled 1 and 4", *lines)
    assert list(hulk.dice) == [1]
    hulk.says("undo")
    assert list(hulk.dice) == [1, 2]


def test_a_line_is_all_or_nothing(hulk):
    hulk.says("new blip rolled 1")
    hulk.is_refused("blip 1 is dead and blip 7 is within six")


def test_saying_a_thing_twice_does_it_once(hulk):
    hulk.says("marine turn", "done, keep going")
    assert (hulk.state["turn"], hulk.state["phase"]) == (1, "genestealer")


def test_the_voice_is_remembered_and_has_limits(hulk):
    hulk.says("slower", "louder", "louder", "louder")
    hulk.restart()
    assert (hulk.table.delivery.pace, hulk.table.delivery.volume) == (-1, 3)
    hulk.is_refused("louder")


@pytest.mark.parametrize("blank", ["", "  \t", "\ufeff"])
def test_a_blank_line_is_no_exchange(hulk, blank):
    assert hulk.table.say(blank) is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new blip " * 200_000, "too long"),
        ("new blip\udcff", "not text"),
        ("new\x00blip", "not text"),
        ("\x1b[2Jnew blip", "not text"),
        ("1 " * 240, "did not understand"),
        ("'; DROP TABLE games; --", "did not understand"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_input_gets_a_clear_answer(hulk, line, cause):
    assert cause in hulk.is_unclear(line)
    assert hulk.table.latest.heard.isprintable()


@pytest.mark.parametrize(
    "line",
    [
        "Companion, new blip rolled four.",
        "NEW BLIP ROLLED 4",
        "\ufeff new\u00a0blip  rolled \uff14\r",
        "new bilp rolled 4",
    ],
)
def test_a_line_works_as_people_type_it(hulk, line):
    hulk.says(line)
    assert hulk.dice == {1: 4}
