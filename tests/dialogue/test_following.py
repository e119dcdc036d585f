"""One question at a time, words that lean on the last line, and an undo that stops where it should."""

import pytest

from companion.dialogue.arbiter import Speech
from companion.dialogue.conversation import Request
from companion.dialogue.step import step
from companion.language.command import Command
from companion.language.words import Candidate

HOUNDS = [f"add unit hounds {number} melee" for number in ("one", "two", "three")]


@pytest.fixture
def board(hulk):
    hulk.says("new blips rolled 1, 1, 1 and 1")
    return hulk


def test_a_step_changes_neither_its_conversation_nor_the_store(board):
    requests = [
        Command.of("kill", "hulk", blip=2),
        Command("undo"),
        Command("new_game"),
        Command.of("brief", brief=True),
    ]
    with board.table.held() as now:
        before = board.state, board.store.saves(), board.store.settings()
        first, again = ([step(now, Request("a line", (each,))) for each in requests] for _ in range(2))
    assert (board.state, board.store.saves(), board.store.settings()) == before
    assert [each.reply for each in first] == [each.reply for each in again]
    assert first[0].reply.text == "Blip 2 dead."


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("the first one", [2, 3, 4]),
        ("the last one", [1, 2, 3]),
        ("no, blip four", [1, 2, 3]),
        ("number two", [1, 3, 4]),
        ("two and three", [1, 4]),
        ("no", [1, 2, 3, 4]),
        ("undo", [1, 2, 3, 4]),
    ],
)
def test_which_one_knows_its_answers(board, answer, left):
    assert board.is_unclear("it is dead").startswith("Which blip")
    board.says(answer)
    assert list(board.dice) == left


@pytest.mark.parametrize("between", ["blip nine", "purple monkey dishwasher", "help", "yes"])
def test_which_one_waits_for_a_good_answer(board, between):
    board.is_unclear("it is dead")
    board.table.say(between)
    board.says("three")
    assert list(board.dice) == [1, 2, 4]


def test_the_answer_goes_to_the_part_of_the_line_that_lacked_it(board):
    board.is_unclear("it is dead and blip one is within six")
    board.says("four")
    assert list(board.dice) == [1, 2, 3]


def test_a_short_answer_is_for_the_question_that_was_last_put(maniple):
    maniple.says("add 2 controllers", "a and b assault", "I roll the dice", "movement phase")
    maniple.says("controller one overrides alpha")
    assert maniple.is_unclear("override bravo").startswith("Which controller")
    maniple.says("2")
    assert "Bravo" in maniple.question
    assert not maniple.robot("a")["overridden"]


def test_a_no_to_which_one_is_not_for_the_games_question(hulk):
    hulk.says("new blips rolled 1, 1 and 3")
    asked, dice = hulk.question, hulk.dice
    hulk.is_unclear("reveal blip one")
    assert hulk.says("no").endswith(asked)
    assert hulk.dice == dice


@pytest.mark.parametrize("answer", ["load number one", "number one", "the first one", "red"])
def test_a_number_after_which_army_is_that_army(solo, answer):
    solo.says("add unit havocs melee", "save the army as red", "play solo", "add unit boyz melee")
    solo.says("save the army as blue", "play solo")
    solo.is_unclear("load the army")
    solo.says(answer)
    assert (list(solo.state["units"]), len(solo.store.saves()), solo.store.saves()[0].id) == (
        ["havocs"],
        3,
        3,
    )


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["blips two and three are within six", "both are dead"], [1, 4]),
        (["blips two and three are within six", "blip two is dead", "the other one is dead"], [1, 4]),
        (["blips two and four are within six", "the first one is dead"], [1, 3, 4]),
        (["all the blips except two are dead"], [2]),
        (["everything but blips one and four is dead"], [1, 4]),
        (["blip one is dead", "same for blip three"], [2, 4]),
        (["blip three is two genestealers", "both are dead"], [1, 2, 4]),
        (["blip three is two genestealers", "it lost one", "the other one is dead"], [1, 2, 4]),
    ],
)
def test_it_remembers_who_was_spoken_of(board, lines, left):
    board.says(*lines)
    assert list(board.dice) == left


@pytest.mark.parametrize("line", ["both are dead", "the other one is dead"])
def test_it_asks_where_there_is_no_such_pair(board, line):
    board.says("what is blip one doing")
    assert board.is_unclear(line).startswith("Which blip")


@pytest.mark.parametrize(
    ("army", "line", "left"),
    [
        (3, "hounds one and two are destroyed", ["hounds three"]),
        (3, "hounds 1, 2 and 3 are destroyed", []),
        (3, "hounds one and three have been wiped off the table", ["hounds two"]),
        (2, "both hounds are destroyed", []),
        (3, "everything except hounds two is destroyed", ["hounds two"]),
    ],
)
def test_units_of_a_kind_are_named_together(solo, army, line, left):
    solo.says(*HOUNDS[:army], "add unit boyz melee", "my turn", line)
    assert [name for name in solo.state["units"] if name != "boyz"] == left


def test_he_after_a_killing_is_asked_about(board):
    board.says("blip two killed a marine")
    assert board.table.say("he is dead").state["blips"].keys() == {"1", "2", "3", "4"}


def test_a_no_that_answers_nothing_only_leads_in(solo):
    solo.says("the objectives are bunker and bridge", "add unit bikes melee order objective", "enemy turn")
    solo.says("bikes rolled three", "no, send them to the bridge instead")
    assert solo.unit("bikes")["heading_for"] == "bridge"


def test_the_same_again_takes_the_last_report(maniple):
    maniple.says("delta destroy tanks", "echo the same")
    assert (maniple.robot("e")["program"], maniple.robot("e")["target"]) == ("destroy", "tanks")


@pytest.mark.parametrize("change", ["slower", "brief orders", "speaker off"])
def test_undo_takes_back_a_setting_and_no_move(board, change):
    def preferences():
        with board.table.held() as now:
            return now.preferences

    before = preferences()
    board.says(change, "why", "undo")
    assert (preferences(), list(board.dice)) == (before, [1, 2, 3, 4])
    board.restart()
    assert preferences() == before


def test_undo_goes_back_through_what_was_done_in_its_order(board):
    board.says("play solo", "add unit boyz melee", "delete game one", "yes", "louder", "undo")
    assert (board.table.delivery.volume, len(board.store.saves())) == (0, 1)
    board.says("undo")
    assert (len(board.store.saves()), list(board.state["units"])) == (2, ["boyz"])
    board.says("undo")
    assert not board.state["units"]


@pytest.mark.parametrize("switch", ["resume game one", "switch to space hulk"])
def test_undo_after_a_switch_goes_back_and_leaves_both_games_be(board, switch):
    board.says("I won the game", "play solo", switch, "undo")
    assert board.state["game"] == "solo"
    board.says(switch)
    assert board.state["winner"] == "player"


@pytest.mark.parametrize("line", ["keep these house rules", "roll two dice", "save the mission as red"])
def test_undo_says_what_it_cannot_take_back(hulk, line):
    hulk.says("load mission one", "genestealer turn", line)
    before = hulk.state
    assert "Say undo again" in hulk.says("undo")
    assert hulk.state == before


def test_a_clause_that_was_not_understood_is_named(board):
    exchange = board.table.say("blip one is dead and blip three is flibbering")
    reply = board.says("yes") if exchange.guess else exchange.reply
    assert list(board.dice) == [2, 3, 4]
    assert reply == 'Blip 1 dead. I did not understand "blip three is flibbering".'


def test_a_deletion_is_taken_back_if_the_new_game_cannot_begin(board):
    (board.folder / "house-rules.toml").write_text("[hulk")
    board.says("start over")
    board.is_refused("yes")
    assert [save.id for save in board.store.saves()] == [1]


@pytest.mark.parametrize(
    "lines",
    [
        ["blips two and three are within six", "blip three is one genestealer", "the other one is dead"],
        ["blips two and three are within six", "blip three is two genestealers", "both are dead"],
        ["blips two and four are within six", "blip four is dead", "the second one is dead"],
        ["blips two and four are within six", "blip one lurks", "what is blip three doing", "both are dead"],
    ],
)
def test_a_word_that_could_pick_out_other_pieces_is_asked_about(board, lines):
    for line in lines[:-1]:
        board.table.say(line)
    assert board.is_unclear(lines[-1]).startswith("Which blip")


@pytest.mark.parametrize(
    ("line", "left"), [("no, blip three is dead", [1, 2, 4]), ("no, blip two is within six", [1, 2, 3, 4])]
)
def test_a_no_before_a_like_line_corrects_the_last(board, line, left):
    board.says("blip two is dead", line)
    assert list(board.dice) == left


def test_a_piece_in_the_same_line_is_nearer_than_the_last_subject(board):
    board.says("I missed blip two", "blip three is revealed and it's two genestealers")
    assert [blip["models"] for blip in board.state["blips"].values()] == [None, None, 2, None]


@pytest.mark.parametrize("last", ["blip one reinforces blip two", "genestealer turn"])
def test_the_same_needs_a_report_about_one_piece(board, last):
    board.says(last)
    assert "same as what" in board.is_refused("same for blip three")


def hears(player, *lines, again=False):
    """With nothing to choose between the lines."""
    speech = Speech([Candidate(line, -1) for line in lines], verbatim=Candidate(lines[0]))
    return (player.table.hear_again if again else player.table.hear)(speech)


def test_mending_a_guessed_question_makes_no_report_of_it(board):
    assert hears(board, "is blip two dead", "is blip one dead", "is blip four dead").guess
    board.is_refused("no, blip three")


def test_a_refused_guess_leaves_the_question_that_it_may_have_answered(board):
    board.is_unclear("it is dead")
    assert hears(board, "blip three", "blip two").guess
    assert board.says("no").startswith("Which blip")
    board.says("blip four")
    assert list(board.dice) == [1, 2, 3]


def test_the_first_part_stands_while_the_whole_lacks_something(board):
    hears(board, "blip two is dead")
    assert hears(board, "blip two is dead and reveal blip one", again=True).reply.startswith("How many")
    assert list(board.dice) == [1, 3, 4]
    board.says("three", "undo")
    assert (list(board.dice), board.state["blips"]["1"]["models"]) == ([1, 2, 3, 4], None)


def test_what_was_not_for_it_takes_back_only_what_it_did_about_that(board):
    board.says("blip two is dead")
    board.is_unclear("pass the crisps")
    board.says("I wasn't talking to you")
    board.says("blip one is dead", "I wasn't talking to you")
    assert list(board.dice) == [1, 3, 4]


def test_no_wait_takes_back_only_the_very_last_line(board):
    board.says("play solo", "resume game one")
    board.is_refused("blip nine is dead")
    board.says("no sorry")
    assert board.state["game"] == "hulk"


@pytest.mark.parametrize("answer", ["do it anyway", "yes"])
def test_the_referee_can_put_a_unit_back_aboard(solo, answer):
    solo.says(
        "add unit rhino manoeuvre transport range 24", "add unit boyz melee", "enemy turn", "enemy turn"
    )
    assert "do it anyway" in solo.is_refused("boyz ride in the rhino")
    solo.says(answer)
    assert solo.unit("boyz")["place"] == "embarked"


def test_it_is_the_blip_that_has_just_killed_a_marine(hulk):
    hulk.says("load mission one", "genestealer turn", "what is blip two doing", "blip one killed Hale")
    hulk.says("it is dead")
    assert [*hulk.state["blips"]] == ["2"]


def test_a_no_and_a_distance_are_one_answer(maniple):
    maniple.says("add controller", "alpha assault", "movement phase", "override alpha")
    maniple.says("no, sixteen inches")
    assert (maniple.question, maniple.robot("a")["overridden"], maniple.needs) == (None, False, [9])


def test_a_weapon_that_was_out_of_ammo_is_reloaded(hulk):
    hulk.says("load mission one", "Osric is out of ammo", "Osric has reloaded")
    assert "Osric with the heavy weapon" in hulk.says("who has the heavy weapon")
