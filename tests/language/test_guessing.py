"""Lines that are no sentence: players' own words, and talk."""

import pytest

from companion.dialogue.arbiter import Speech
from companion.language.words import Candidate

OPENINGS = {
    "hulk": ["try the hulk example"],
    "solo": [
        "play solo",
        *(f"add unit {name} hybrid range 24" for name in ("havocs", "berserkers", "cultists")),
    ],
    "maniple": ["play maniple", "a and b assault", "c and d secure the bunker"],
}


@pytest.fixture
def board(hulk):
    hulk.says("new blips rolled 1 and 1")
    return hulk


@pytest.mark.parametrize(
    "line",
    [
        "blip two is totally toast",
        "I just fragged blip 2",
        "that blip 2 is finally dead, serves it right",
        "we killed two",
        "sarge just butchered number two with his fist",
        "you can take two off the board",
    ],
)
def test_a_loose_wording_is_read(board, line):
    board.says(line)
    assert list(board.dice) == [1]


@pytest.mark.parametrize(
    "line",
    [
        "blip two is not dead",
        "blip two is nearly dead",
        "is blip two dead",
        "so is blip two dead",
        "blip two is bread",
        "blip two is head",
        "blip two is down there",
        "blip two is wrapped",
        "did I already kill blip two",
        "blip two is dead?",
        "blip two is dead, or is it",
        "blip two is dead, isn't it",
        "what if blip two is dead",
        "if I killed blip two",
        "I wish blip two was dead",
        "blip two is dead, just kidding",
        "blip two is dead, or maybe it was a flesh wound",
        "I never killed blip two",
        "blip two is supposedly dead",
        "blip two survived being shot",
        "flamed two but it lived",
        "I want blip two dead",
        "I bet two gets killed",
        "should two be removed",
        "two is far from finished",
        "seven of them shot at two",
        "last week I killed blip two",
        "blip two is over here",
        "blip two has gone backwards",
    ],
)
def test_a_negation_a_question_or_a_guess_is_never_a_fact(board, line):
    assert list(board.table.say(line).state["blips"]) == ["1", "2"]


@pytest.mark.parametrize("line", ["blip two, no one is near", "blip two can wait, one step at a time"])
def test_a_no_or_a_wait_within_a_sentence_corrects_nothing(board, line):
    before = board.state
    board.table.say(line)
    assert board.state == before


def test_two_clauses_are_both_taken(board):
    board.says("burned two to a crisp, and make one a lurker")
    assert board.dice == {1: 4}


@pytest.mark.parametrize("line", ["two jumped my sergeant and lost", "I'll end it there"])
def test_a_loose_wording_does_not_end_the_game_unasked(board, line):
    assert "Good game" not in board.table.say(line).reply


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("okay done, next one", "next"),
        ("and the havocs?", "havocs"),
        ("havocs, that's a four", "havocs rolled four"),
    ],
)
def test_a_unit_is_called_once(player, line, plain):
    wanted = player.says(*OPENINGS["solo"], "enemy turn", plain), player.state
    assert (player.says(*OPENINGS["solo"], "enemy turn", line), player.state) == wanted


def test_a_unit_that_leaves_its_transport_disembarks(player):
    player.says(
        *OPENINGS["solo"], "add unit rhino manoeuvre transport", "havocs ride in the rhino", "enemy turn"
    )
    player.says("the havocs have left the rhino")
    assert player.state["units"]["havocs"]["place"] == "table"


def test_half_a_line_is_not_taken_for_a_new_name(player):
    player.says(*OPENINGS["solo"], "enemy turn", "havocs")
    assert "no unit called" not in player.table.say("just measured and it's seven inches to the target").reply


def test_a_count_is_not_taken_for_a_blip(board):
    board.says("blip one is three genestealers", "blip two is three genestealers")
    assert "1 left" in board.says("two stealers from blip one are dead")
    board.says("new blip rolled four")
    assert board.says("blip three is three genestealers and I killed one").endswith("2 left.")
    assert board.is_refused("I killed one").endswith("Say: blip 1 is dead, or: blip 3 lost 1.")
    assert list(board.dice) == [1, 2, 3]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("hulk", "blip two has gone left"),
        ("hulk", "I will kill blip two"),
        ("hulk", "next turn I'll try and torch the nest"),
        ("hulk", "what if we start a new game"),
        ("hulk", "what happens next"),
        ("hulk", "my marine two is dead"),
        ("hulk", "three more marines came on"),
        ("hulk", "blip two is two squares from the door"),
        ("solo", "the cultists' target is falling back"),
        ("solo", "my squad is pinned by the havocs"),
        ("solo", "I rolled a two against the cultists"),
        ("solo", "the cultists are six inches from the table edge"),
        ("maniple", "controller two got shot at"),
        ("hulk", "it's your turn to make the tea"),
        ("solo", "those berserkers are dead hard in combat"),
        ("solo", "I shot the marines, do they go to ground"),
        ("solo", "I'm going to wipe out the cultists"),
        ("solo", "my rhino is immobilised"),
        ("solo", "my marines are falling back"),
        ("solo", "the havocs shot my tank, it's a wreck"),
        ("maniple", "bravo, well played"),
        ("maniple", "I'm absolutely wrecked"),
    ],
)
@pytest.mark.parametrize("spoken", [False, True])
def test_talk_changes_nothing(player, game, line, spoken):
    player.says(f"try the {game} example", "next turn")
    before = player.state
    player.table.hear(Speech([Candidate(line)], verbatim=Candidate(line))) if spoken else player.table.say(
        line
    )
    assert player.state == before
    assert len(player.store.saves()) == 1


@pytest.mark.parametrize(
    ("game", "line", "plain"),
    [
        ("hulk", "all but blip two are dead", "blips one, three and four are dead"),
        ("maniple", "everyone but alpha is wrecked", "bravo, charlie and delta are destroyed"),
        ("hulk", "lip one is toast", "blip one is dead"),
        ("hulk", "I took out blip too", "blip two is dead"),
        ("hulk", "blip one's toast, hang on, no, it's blip two that's toast", "blip two is dead"),
        ("hulk", "blip one is dead, no, blip two is dead", "blip two is dead"),
        ("hulk", "torched blip one, and that's my turn over", "blip one is dead, genestealer turn"),
        ("hulk", "flipped blip one and it's a pair of stealers", "blip one is two genestealers"),
        ("solo", "the cultests have legged it", "cultists are falling back"),
        (
            "solo",
            "the havocs go for objectives, so do the berserkers",
            "havocs and berserkers order objective",
        ),
        ("solo", "keep the havocs in reserve", "havocs in reserve"),
        ("solo", "enemy turn two", "enemy turn, it's turn two"),
        ("hulk", "three fresh blips, sorry, only two", "two new blips"),
        ("hulk", "treat blips one and two as one group", "merge one and two"),
        ("solo", "the havocs are history, I mean the cultists are", "cultists are destroyed"),
        ("solo", "the havocs are history, and now it's my go", "havocs are destroyed, my turn"),
        ("maniple", "delta's scrap, no, just immobilised", "delta is immobilised"),
        ("hulk", "blip one is two stealers no hang on three", "blip one is three genestealers"),
        ("hulk", "one more blip and I rolled a four for it", "new blip rolled four"),
        ("hulk", "flipped blip one and it's a blank", "blip one was a blank"),
        ("hulk", "go on then your turn", "genestealer turn"),
        ("hulk", "uh one's toast", "blip one is dead"),
        ("solo", "killed off the havocs uh no the berserkers", "berserkers are destroyed"),
        ("maniple", "they've wrecked delta no make that charlie", "charlie is destroyed"),
        ("hulk", "I rolled a five and killed blip one", "blip one is dead"),
        ("hulk", "flipped one and it's three stealers", "blip one is three genestealers"),
        ("hulk", "that's one and two gone", "blips one and two are dead"),
        ("hulk", "one is revealed and it's three genestealers", "blip one is three genestealers"),
        ("maniple", "delta hunts vehicles", "delta destroy vehicles"),
        ("maniple", "charlie is going to secure the reactor", "charlie secure the reactor"),
        ("maniple", "read the maniple back to me", "check the maniple"),
        ("maniple", "charlie's dead and delta's wrecked too", "charlie is destroyed, delta is destroyed"),
        ("maniple", "delta is immobilised, or no, charlie", "charlie is immobilised"),
        ("hulk", "lump one and two together would you", "merge one and two"),
        ("hulk", "could we have four fresh blips", "four new blips"),
        ("hulk", "that's one, two and three all wiped out", "blips one, two and three are dead"),
        ("hulk", "that ends my turn", "genestealer turn"),
    ],
)
def test_it_comes_to_the_same_as_the_plain_wording(player, game, line, plain):
    wanted = player.says(*OPENINGS[game], plain), player.state
    assert (player.says(*OPENINGS[game], line), player.state) == wanted


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("nah he's miles away", "no"),
        ("yeah he's right next to it", "yes"),
        ("no, about twelve squares", "no"),
    ],
)
def test_an_answer_may_have_a_tail(player, line, plain):
    def after(answer):
        player.says("play space hulk", "new blip rolled two", "genestealer turn")
        assert "within six" in player.question
        player.says(answer)
        return player.dice, player.question

    assert after(line) == after(plain)


@pytest.mark.parametrize("line", ["two and three are, yeah", "it's two and three that are close enough"])
def test_a_list_of_blips_answers_one_question_and_no_more(player, line):
    def after(answer):
        player.says("play space hulk", "new blips rolled 2, 2 and 2", "genestealer turn", answer)
        return player.state

    assert after(line) == after("two and three")


def test_a_likely_answer_is_an_answer(hulk):
    hulk.says("new blips rolled 1, 1 and 5")
    assert hulk.question
    hulk.says("probably two")
    assert not hulk.question


def test_it_asks_for_the_rest_of_a_line_and_takes_it(board):
    board.says("new blip rolled one")
    assert board.is_unclear("blips one and two zib frob") == "Blips one and two: what about them?"
    board.says("they are dead")
    assert list(board.dice) == [3]


def test_it_is_in_doubt_after_a_line_that_was_not_understood(board):
    board.says("new blip rolled five", "one", "three has caught up with one")
    board.is_unclear("zib frob wug")
    assert board.is_unclear("overwatch got it").startswith("Which")


def test_a_kill_is_not_lost_beside_what_is_only_noted(board):
    exchange = board.table.say("my sergeant killed blip two and then blip one killed him")
    if exchange.guess:
        board.says("yes")
    assert list(board.dice) == [1]


def test_talk_about_a_piece_gets_no_question(board):
    assert board.is_unclear("I want blip two dead") == "I did not understand that. I took it for talk."


def test_undo_after_a_noted_line_takes_nothing_back_at_first(board):
    board.says("blip one is dead", "I missed")
    assert board.says("undo").startswith("That line changed nothing.")
    assert list(board.dice) == [2]
    board.says("undo")
    assert list(board.dice) == [1, 2]


@pytest.fixture
def battle(solo):
    solo.says("add unit assault squad melee", "add unit tacticals manoeuvre range 24 half 12", "you roll")
    solo.says("enemy turn", "tacticals rolled 4")
    return solo


def test_my_is_never_the_enemys(battle):
    battle.table.say("my infantry squad is 8 inches away")
    assert battle.unit("assault squad")["action"] is None


def test_a_correction_may_name_the_wrong_piece_first(battle):
    battle.says("I wiped out the tacticals", "oops, not the tacticals, the assault squad")
    assert list(battle.state["units"]) == ["tacticals"]


def test_assault_is_the_phase(battle):
    battle.says("assault")
    assert battle.state["phase"] == "assault"


def test_a_fraction_is_a_distance(battle):
    wanted = battle.says("target is 7.5 inches away")
    assert battle.says("undo", "target is 7 1/2 inches away") == wanted


def test_a_name_that_is_not_known_is_not_taken_for_the_last_piece(battle):
    before = battle.state
    assert battle.table.say("the wibblers have been pinned down").state == before


def test_a_query_gets_its_own_answer_or_none(battle):
    assert battle.says("how many did I kill") == "I do not keep track of that."
    assert battle.says("what guns have the tacticals got") == battle.says("describe the tacticals")


def test_a_lost_gun_is_not_a_lost_unit(player):
    player.says("try the solo example", "the rhino's gun is destroyed")
    assert player.state["units"]["rhino"]["conditions"] == ["disarmed"]
