"""Lines from the middle of games that were once misread, each with another of its kind."""

import pytest

from companion.dialogue.arbiter import Speech
from companion.language.words import Candidate

ORKS = [
    *("play solo", "add unit boyz melee", "add unit warboss melee", "add unit kommandos hybrid range 12"),
    *("add unit warbikers manoeuvre range 18 half 9", "the objectives are bunker and bridge"),
]
OPENINGS = {
    "set-up": ORKS,
    "battle": [*ORKS, "enemy turn", "boyz rolled four"],
    "hulk": [
        "play space hulk",
        "load mission three",
        "genestealer turn",
        "new blip rolled one",
        "marine turn",
    ],
    "maniple": ["play maniple", "add controller", "a assault", "b secure the bunker", "movement phase"],
    "both": ["play combined", "add unit boyz melee", "a and b assault", "enemy turn"],
}


def after(player, opening, lines):
    reply = player.says(*OPENINGS[opening], *lines.split("; "))
    return player.state, reply


@pytest.mark.parametrize(
    ("opening", "said", "plain"),
    [
        ("set-up", "keep the kommandos off the table for now", "kommandos in reserve"),
        ("set-up", "hold the warbikers back to come on later", "warbikers in reserve"),
        ("set-up", "add objectives ruin, tower and crater", "add objectives ruin and tower and crater"),
        (
            "set-up",
            "add objectives comms tower, old mill, gate",
            "add objectives comms tower and old mill and gate",
        ),
        ("set-up", "add objectives ruin tower and crater", "add objectives ruin and tower and crater"),
        ("set-up", "remove objective bunkr", "remove objective bunker"),
        ("set-up", "add unit buggy melee; on bikes", "add unit buggy melee; buggy is on bikes"),
        ("set-up", "add unit kan melee; walker", "add unit kan melee; kan is a walker"),
        (
            "set-up",
            "add unit trukk manoeuvre; transport with hatches",
            "add unit trukk manoeuvre; trukk is a transport with hatches",
        ),
        ("battle", "target is twelve point five inches away", "target is 12.5 inches away"),
        ("battle", "thirty and a half", "30.5 inches"),
        ("battle", "target is six and a half inches away", "target is 6.5 inches away"),
        ("battle", "my lads are a foot and a half off", "target is 18 inches away"),
        ("battle", "bikes got to the bridge", "warbikers are on the bridge"),
        ("battle", "kommandos made it onto the bunker", "kommandos are on the bunker"),
        (
            "hulk",
            "blip one is two genestealers; Hale opens up and mows down both of them",
            "blip one is two genestealers; blip one is dead",
        ),
        (
            "hulk",
            "blip one is two genestealers; it lost one; Corvin finishes off the other one",
            "blip one is two genestealers; it lost one; it is dead",
        ),
        ("hulk", "blip one tears Varro to pieces", "blip one killed Varro"),
        ("hulk", "Varro tears blip one to pieces", "blip one is dead"),
        ("maniple", "override alpha; yeah, just", "override alpha; yes"),
    ],
)
def test_it_comes_to_the_same_as_the_plain_wording(player, opening, said, plain):
    assert after(player, opening, said) == after(player, opening, plain)


@pytest.mark.parametrize(
    ("opening", "line"),
    [
        ("battle", "do the boyz fall back"),
        ("battle", "did the kommandos reach the bridge"),
        ("battle", "warboss is on his last wound"),
        ("battle", "the boyz are nearly finished"),
        ("battle", "I score ten points"),
        ("battle", "infantry"),
        ("hulk", "blip one comes on by the vent"),
        ("hulk", "Hale's bolter jammed"),
        ("hulk", "describe the map"),
    ],
)
def test_it_changes_nothing_and_guesses_no_loss(player, opening, line):
    player.says(*OPENINGS[opening])
    before, exchange = player.state, player.table.say(line)
    assert exchange.state == before
    assert not any(
        word in exchange.reply for word in ("dead?", "destroyed?", "ammo?", "mean?", "opponent about")
    )


def test_a_new_unit_in_two_halves_leaves_the_one_before_alone(player):
    player.says(*ORKS)
    assert player.is_unclear("add a trukk, it's a transport").startswith("What type")
    player.says("manoeuvre")
    assert (player.unit("trukk")["transport"], player.unit("warbikers")["transport"]) == (True, False)


@pytest.mark.parametrize("first", ["boyz order objective", "boyz head for the bridge"])
def test_everyone_else_is_not_those_that_have_just_had_orders(player, first):
    player.says(*ORKS, "everyone on objective", first, "warboss order objective", "everyone else on enemy")
    assert [unit["command"] for unit in player.state["units"].values()] == ["objective"] * 2 + ["enemy"] * 2


def test_removing_an_objective_leaves_units_on_the_others(player):
    player.says(
        *OPENINGS["battle"], "boyz are on the bridge", "warboss is on the bunker", "remove objective bunker"
    )
    assert (player.unit("boyz")["objective"], player.unit("warboss")["objective"]) == ("bridge", None)


@pytest.mark.parametrize("line", ["the boyz charge alpha", "alpha is stuck in with the boyz"])
def test_a_fight_between_two_games_locks_a_piece_of_each(player, line):
    player.says(*OPENINGS["both"], line)
    assert (player.unit("boyz")["conditions"], player.robot("a")["locked"]) == (["locked"], True)


def test_reaching_an_objective_after_an_override_is_kept(player):
    player.says(*OPENINGS["maniple"], "override bravo passed", "bravo has reached the bunker", "next turn")
    assert player.robot("b")["on_objective"]


@pytest.mark.parametrize("entry", ["vent", "back stairs"])
def test_an_entry_that_the_mission_lacks_is_named(player, entry):
    player.says(*OPENINGS["hulk"])
    assert entry in player.is_refused(f"blip one comes on by the {entry}")


@pytest.mark.parametrize("line", ["a few plaguebearers next, close combat only", "plus flayed ones, support"])
def test_a_newcomer_in_set_up_does_not_change_the_unit_before_it(solo, line):
    solo.says("add unit havocs hybrid range 48")
    solo.table.say(line)
    assert solo.unit("havocs")["type"] == "hybrid"


def test_a_slip_about_the_weapon_does_not_turn_the_killer_into_the_killed(hulk):
    hulk.says("load mission one", "genestealer turn")
    hulk.table.say("Hale drops blip two with his fist, no sorry, with the storm bolter, stone dead")
    assert "hale" in hulk.state["marines"]


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("then some havocs as support, forty eight inch guns", "add unit havocs support range 48"),
        ("grey hunters, hybrid, twenty four and twelve", "add unit grey hunters hybrid range 24 half 12"),
        ("there's a close combat unit of wyches", "add unit wyches melee"),
        ("give them flayed ones, melee, in reserve", "add unit flayed ones melee in reserve"),
        ("what if I had raptors, melee", None),
        ("my own lot are guardsmen, manoeuvre, twenty four", None),
    ],
)
def test_a_unit_is_added_in_free_words(player, said, plain):
    wanted = after(player, "set-up", plain)[0] if plain else None
    player.says(*ORKS)
    before = player.state
    assert player.table.say(said).state == (wanted or before)


def test_a_new_unit_is_asked_about_if_two_words_could_be_its_name(player):
    player.says(*ORKS)
    assert player.is_unclear("snakebite clan, squighogs, melee") == "Add unit squighogs melee?"
    player.says("yes")
    assert player.unit("squighogs")["type"] == "melee"


@pytest.mark.parametrize(
    ("opening", "said", "plain"),
    [
        ("hulk", "Hale is dead; Corvin too", "Hale and Corvin are dead"),
        ("battle", "boyz are pinned; the kommandos as well", "boyz and kommandos are pinned"),
        ("battle", "what do the warbikers do", "do the warbikers"),
    ],
)
def test_a_line_that_leans_on_the_moment(player, opening, said, plain):
    assert after(player, opening, said)[0] == after(player, opening, plain)[0]


def test_the_next_controller_is_added_by_its_leadership(player):
    player.says("play maniple")
    assert "no Controller" in player.is_refused("controller two has leadership eight")
    player.says("the controller has leadership nine", "controller two has leadership seven")
    assert player.needs == [9, 7]


@pytest.mark.parametrize(
    ("opening", "lines", "guess"),
    [
        ("hulk", ["blip one is two genestealers"], "Blip one is dead?"),
        ("battle", [], "Boyz are dead?"),
        ("maniple", ["alpha can see the enemy"], "Alpha is dead?"),
    ],
)
def test_a_guess_names_the_piece(player, opening, lines, guess):
    player.says(*OPENINGS[opening], *lines)
    assert player.table.hear(Speech([Candidate("it is dead")])).reply == guess


@pytest.mark.parametrize(
    ("opening", "said", "plain"),
    [
        ("battle", "my turn; on to turn two, enemy turn", "my turn; enemy turn"),
        ("hulk", "genestealer turn; on to turn three, marine turn", "genestealer turn; marine turn"),
    ],
)
def test_a_turns_number_beside_whose_it_is_begins_one_turn(player, opening, said, plain):
    assert after(player, opening, said)[0] == after(player, opening, plain)[0]


@pytest.mark.parametrize(
    ("opening", "line"),
    [
        ("hulk", "once the door opens blip one is finished"),
        ("battle", "right, if my tank hits the boyz are dead"),
    ],
)
def test_what_follows_a_condition_has_not_happened(player, opening, line):
    player.says(*OPENINGS[opening])
    before = player.state
    assert player.table.say(line).state == before
