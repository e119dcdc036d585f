import pytest


@pytest.fixture
def board(hulk):
    """Blips 1 to 4 on protect, harass, pincer and lurk, as their first Genestealer turn begins."""
    hulk.says("add asset nest", "new blips rolled 6, 3, 2 and 4", "yes", "genestealer turn")
    return hulk


def test_it_asks_once_and_only_about_dice_that_would_change(board):
    assert board.question == "Which of blips 1, 2 and 3 are within six squares of a Marine?"


@pytest.mark.parametrize(
    ("answer", "dice"),
    [
        ("none", [6, 3, 2, 4]),
        ("no", [6, 3, 2, 4]),
        ("I don't know", [6, 3, 2, 4]),
        ("just two", [6, 1, 2, 4]),
        ("one and three", [1, 3, 1, 4]),
        ("all of them", [1, 1, 1, 4]),
        ("all except three", [1, 1, 2, 4]),
        ("blip 3 is 6 squares away", [6, 3, 1, 4]),
    ],
)
def test_an_answer_settles_every_die_and_brings_the_orders(board, answer, dice):
    assert "Blip 4: lurk" in board.table.latest.reply
    board.says(answer)
    assert {key for part in board.table.latest.parts for key in part.pieces} == {"blip-1", "blip-2", "blip-3"}
    assert (list(board.dice.values()), board.question) == (dice, None)


def test_seven_squares_is_far_and_leaves_the_others_open(board):
    board.says("blip 1 is 7 squares away")
    assert board.dice[1] == 6
    assert board.question == "Is blip 2 or blip 3 within six squares of a Marine?"


def test_a_negation_is_not_its_positive(board):
    board.says("blip 1 isn't within 6", "blip 2 is not within six")
    assert list(board.dice.values()) == [6, 3, 2, 4]


def test_a_guard_or_a_harasser_reacts_at_any_time_but_a_pincer_only_at_the_start(board):
    board.says("none", "marine turn", "blips 1, 2, 3 and 4 are within 6")
    assert list(board.dice.values()) == [1, 1, 2, 4]


def test_the_player_can_say_afterwards_where_a_pincer_started(board):
    board.says("none", "blip 3 started within six")
    assert board.dice[3] == 1


def test_an_unanswered_question_changes_nothing(board):
    board.says("marine turn")
    assert (list(board.dice.values()), board.question) == ([6, 3, 2, 4], None)


def test_a_distance_that_straddles_six_is_not_guessed(board):
    assert "six squares" in board.is_refused("blip 1 is within 8")


@pytest.mark.parametrize(("answer", "die", "place"), [("yes", 3, "behind"), ("no", 2, "to the side")])
def test_a_new_harasser_needs_an_entry_behind(hulk, answer, die, place):
    hulk.says("genestealer turn", "new blip rolled 3")
    assert place in hulk.says(answer)
    hulk.says("new blip rolled 3")
    assert (hulk.dice, hulk.question) == ({1: die, 2: die}, None)


def test_a_harasser_on_the_board_turns_pincer_with_no_way_behind(board):
    board.says("none", "there is no way behind")
    assert board.dice[2] == 2


def test_naming_the_near_ones_settles_the_other_pincers(hulk):
    hulk.says("new blips rolled 2 and 2", "genestealer turn", "blip 1 is within six", "blip 2 is within six")
    assert hulk.dice == {1: 1, 2: 2}


def test_an_answer_may_give_its_reason_and_it_is_the_blip_in_question(hulk):
    hulk.says("new blips rolled 2 and 1", "genestealer turn")
    for line, dice in [
        ("yeah four squares", {1: 1, 2: 1}),
        ("no it's about ten squares", {1: 2, 2: 1}),
        ("nah it's miles away", {1: 2, 2: 1}),
        ("it's dead", {2: 1}),
    ]:
        hulk.says(line)
        assert (hulk.dice, hulk.question) == (dice, None), line
        hulk.says("undo")
