"""Named objectives, joined characters, and the opponent's choices in the player's turn."""

import pytest


@pytest.fixture
def army(solo):
    solo.says("add unit havocs support range 48", "add unit berserkers melee")
    solo.says("add unit cultists manoeuvre range 24", "add unit captain hybrid range 12")
    solo.says("everyone on objective")
    return solo


@pytest.fixture
def battle(army):
    army.says("the objectives are ruin and tower", "enemy turn")
    return army


def holders(player):
    return {name: objective["holder"] for name, objective in player.state["objectives"].items()}


def test_a_unit_chooses_by_a_logged_roll_that_undo_does_not_reroll(battle):
    order = battle.says("cultists rolled 4")
    goal = battle.unit("cultists")["heading_for"]
    assert f"Make for the {goal}" in order
    assert f"Objective of the cultists: {['ruin', 'tower'].index(goal) + 1}" in battle.table.latest.rolls
    assert f"It chose the {goal}" in battle.says("why")
    battle.says("undo")
    assert battle.unit("cultists")["heading_for"] is None
    battle.says("cultists rolled 4")
    assert battle.unit("cultists")["heading_for"] == goal


def test_units_spread_out_and_keep_their_choice_from_turn_to_turn(battle):
    battle.says("cultists rolled 4", "havocs rolled 1")
    goals = [battle.unit(name)["heading_for"] for name in ("cultists", "havocs")]
    assert sorted(goals) == ["ruin", "tower"]
    battle.says("my turn", "enemy turn")
    battle.restart()
    assert f"Make for the {goals[1]}" in battle.says("havocs rolled 1")


def test_a_unit_turns_away_from_one_that_a_friend_has_taken(battle):
    battle.says("cultists rolled 4")
    goal = battle.unit("cultists")["heading_for"]
    (other,) = {"ruin", "tower"} - {goal}
    assert f"Make for the {other}" in battle.says(f"havocs are on the {goal}")
    assert battle.unit("cultists")["heading_for"] == other


@pytest.mark.parametrize(("roll", "goal"), [(1, "ruin"), (6, "tower")])
def test_a_unit_prefers_its_own_zone(army, roll, goal):
    army.says("the objectives are ruin and tower", "the ruin is on the left", "the tower is on the right")
    army.says(f"deploy cultists rolled {roll}", "enemy turn")
    assert f"Make for the {goal}" in army.says("cultists rolled 4")


def test_the_player_can_send_a_unit_even_to_one_that_is_held(battle):
    battle.says("havocs are on the ruin", "cultists head for the ruin")
    assert "Make for the ruin" in battle.says("cultists rolled 4")
    assert "You sent it to the ruin" in battle.says("why")
    assert battle.says("who holds the ruin") == "The ruin: held by the havocs, with the cultists on the way."
    battle.says("cultists are on the objective")
    assert (battle.unit("cultists")["objective"], battle.unit("cultists")["heading_for"]) == ("ruin", None)


def test_the_side_with_more_units_holds_it(battle):
    for line, holder, words in [
        ("havocs are on the ruin", "enemy", "held by the havocs"),
        ("I have a unit on the ruin", None, "contested"),
        ("I have two units on the ruin", "player", "yours"),
        ("I left the ruin", "enemy", "held by the havocs"),
        ("havocs left the ruin", None, "free"),
    ]:
        battle.says(line)
        assert holders(battle) == {"ruin": holder, "tower": None}
        assert battle.says("who holds the ruin") == f"The ruin: {words}."


@pytest.mark.parametrize("fate", ["destroyed", "falling back"])
def test_a_beaten_unit_holds_nothing_until_that_is_undone(battle, fate):
    battle.says("havocs are on the ruin", f"havocs are {fate}")
    assert holders(battle)["ruin"] is None
    battle.says("undo")
    assert holders(battle)["ruin"] == "enemy"


def test_the_score_changes_nothing(battle):
    battle.says("havocs are on the ruin", "I hold the tower")
    assert battle.says("what's the score") == (
        "You hold 1, and the opponent 1. The ruin: held by the havocs. The tower: yours."
    )
    assert "I hold the tower" in battle.says("undo")


@pytest.mark.parametrize("line", ["havocs are on an objective", "havocs are on objective five"])
def test_no_unit_holds_an_objective_that_the_score_would_miss(battle, line):
    assert battle.says(battle.is_refused(line).split(": ")[1]) == "Havocs: on the ruin, in control."


def test_the_only_objective_needs_no_naming(army):
    army.says("add objective ruin", "enemy turn", "havocs are on an objective")
    assert holders(army) == {"ruin": "enemy"}
    assert "already" in army.is_refused("add objective ruin")


@pytest.mark.parametrize(
    ("lines", "winner", "verdict"),
    [
        (["I hold the tower", "end the game"], "player", "You win. You hold 1, and the opponent none."),
        (["havocs are on the ruin", "end the game"], "enemy", "The opponent wins. You hold none"),
        (["havocs are on the ruin", "I hold the tower", "end the game"], "draw", "It is a draw."),
        (["I hold the tower", "I lost the game"], "enemy", "The opponent wins."),
        (["havocs, berserkers, cultists and captain are destroyed"], "player", "You win"),
    ],
)
def test_the_result_is_declared_and_can_be_undone(battle, lines, winner, verdict):
    assert verdict in battle.says(*lines)
    assert (battle.state["phase"], battle.state["winner"]) == ("over", winner)
    assert verdict in battle.says("who is winning")
    battle.says("undo")
    assert (battle.state["phase"], battle.state["winner"]) == ("movement", None)


def test_the_last_turn_ends_with_the_result(battle):
    battle.says("I hold the tower", "it's turn seven", "my turn")
    assert "You win." in battle.says("enemy turn")


def test_playing_on_drops_a_declared_result(battle):
    battle.says("I lost the game")
    battle.is_refused("my turn")
    battle.says("do it anyway", "I hold the tower", "it's turn seven", "enemy turn")
    assert battle.state["winner"] == "player"


def test_with_no_named_objectives_nothing_is_chosen_or_scored(army):
    assert "the nearest free objective" in army.says("enemy turn", "cultists rolled 4")
    assert list(army.table.latest.rolls) == ["Action of the cultists: 4"]
    assert army.says("havocs are on objective two") == "Havocs: on objective 2, in control."
    assert army.says("what's the score") == "I do not keep track of that."
    assert army.says("end the game") == "The game is over after turn 1."
    assert army.state["winner"] is None


def test_a_joined_character_has_no_roll_or_order_until_it_leaves(army):
    army.says("captain joins the berserkers", "you roll", "enemy turn", "roll for everyone")
    assert (army.unit("captain")["joined"], army.unit("captain")["action"]) == ("berserkers", None)
    assert "captain" not in army.table.latest.reply.lower()
    assert "with the berserkers" in army.says("why captain")
    assert "with the berserkers" in army.is_refused("captain rolled 3")
    assert "with the berserkers" in army.is_refused("captain leaves the havocs")
    army.says("captain leaves the berserkers", "captain rolled 3")
    assert (army.unit("captain")["joined"], army.unit("captain")["action"]) == (None, "move_and_fire")


@pytest.mark.parametrize(
    ("away", "place", "back"),
    [
        ("berserkers ride in the rhino", "embarked", ["berserkers disembark"]),
        ("berserkers in reserve", "reserve", ["it's turn two", "berserkers arrive"]),
    ],
)
def test_a_joined_character_goes_where_its_unit_does(army, away, place, back):
    army.says("add unit rhino support transport", "captain joins the berserkers", away)
    assert army.unit("captain")["place"] == place
    army.says("enemy turn", *back)
    assert army.unit("captain")["place"] == "table"


@pytest.mark.parametrize(
    "line", ["captain joins the rhino", "havocs join the captain", "havocs join the havocs"]
)
def test_who_cannot_be_joined(army, line):
    army.says("add unit rhino support transport", "captain joins the berserkers")
    army.is_refused(line)


def test_a_character_and_its_unit_count_as_one_on_an_objective(battle):
    battle.says("captain joins the berserkers", "captain heads for the tower")
    assert battle.unit("berserkers")["heading_for"] == "tower"
    battle.says("captain and berserkers are on the tower")
    assert battle.says("I have a unit on the tower") == "The tower: contested."


def test_a_character_that_outlives_its_unit_keeps_the_objective(battle):
    battle.says("captain joins the berserkers", "berserkers are on the ruin", "berserkers are destroyed")
    assert battle.unit("captain")["joined"] is None
    assert battle.says("who holds the ruin") == "The ruin: held by the captain."


@pytest.mark.parametrize(
    ("unit_type", "answers"),
    [
        ("support", "yes no no no"),
        ("melee", "yes no yes yes"),
        ("manoeuvre", "yes yes no no"),
        ("hybrid", "yes no yes no"),
    ],
)
def test_choices_in_the_players_turn_go_by_type(solo, unit_type, answers):
    solo.says(f"add unit scouts {unit_type} range 24", "my turn")
    before = solo.state
    choices = "fire overwatch", "go to ground", "accept the challenge", "issue a challenge"
    for choice, answer in zip(choices, answers.split(), strict=True):
        assert solo.says(f"do the scouts {choice}").startswith(f"Scouts: {answer}, ")
    assert solo.says("why").endswith(f"goes by its type: {unit_type}.")
    assert solo.state == before


@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("havocs are pinned", "do the havocs fire overwatch", "Havocs: no, not while pinned."),
        ("cultists are locked", "do the cultists go to ground", "Cultists: no, not while in combat."),
        ("havocs lost their gun", "do the havocs fire overwatch", "Havocs: no, not without guns."),
        ("add unit rhino manoeuvre vehicle", "does the rhino go to ground", "Rhino: no, a vehicle cannot."),
        ("captain joins the havocs", "does the captain go to ground", "Havocs: no, stay standing."),
        (
            "captain joins the havocs",
            "does the captain accept a challenge",
            "Captain: yes, accept the challenge.",
        ),
    ],
)
def test_a_choice_takes_in_how_the_unit_stands(army, fact, question, answer):
    assert army.says("my turn", fact, question) == answer


def test_any_but_melee_goes_to_ground_to_keep_an_objective(battle):
    battle.says("havocs are on the ruin", "berserkers are on the tower", "my turn")
    assert battle.says("do the berserkers go to ground").startswith("Berserkers: no")
    battle.says(battle.says("do the havocs go to ground").split("say: ")[1])
    assert battle.unit("havocs")["conditions"] == ["pinned"]
