"""The edition's turn, the score, and what the player reports."""

import pytest

from tests.support.player import Player


def mine(player, name):
    return player.state["mine"][name]


def test_whoever_is_named_first_goes_first_in_every_round(general):
    general.says("my turn", "next turn")
    assert (general.state["turn"], general.state["side"]) == (1, "enemy")
    general.says("next turn")
    assert (general.state["turn"], general.state["side"], general.state["phase"]) == (2, "player", "command")
    assert general.state["command_points"] == {"player": 3, "enemy": 3}


def test_a_side_scores_in_its_own_command_phase_from_round_two_up_to_the_limit(general):
    general.says("enemy turn", "my turn", "I hold the tower", "I hold the bridge", "I hold the crater")
    assert general.state["score"] == {"player": 0, "enemy": 0}
    assert "It scores 5 for the ruin" in general.says("enemy turn")
    general.says("I hold the ruin", "my turn", "I score four")
    assert general.state["score"] == {"player": 19, "enemy": 5}


def test_the_higher_score_wins_after_five_rounds(general):
    general.says("I hold the tower", "I hold the bridge", *["enemy turn", "my turn"] * 5)
    assert "You win, 40 to 20." in general.says("next turn")
    assert (general.state["phase"], general.state["winner"]) == ("over", "player")


@pytest.mark.parametrize(("mission", "score"), [("high ground", 6 + 6), ("cull", 6 + 4)])
def test_the_other_missions_score_their_own_way(general, mission, score):
    general.says(f"the mission is {mission}", "my turn", "I hold the tower", "I hold the bridge")
    general.says("the nobz are destroyed", "enemy turn", "my turn")
    assert general.state["score"]["player"] == score


def test_my_is_the_players_when_both_armies_have_the_unit(player):
    player.table.start("general")
    player.says("add 10 boyz", "add my unit 10 boyz", "enemy turn", "my boyz lost three models")
    player.says("the boyz have four left")
    assert (player.unit("boyz")["models"], *(each["models"] for each in player.state["mine"].values())) == (
        4,
        7,
    )


def test_losses_are_kept_in_wounds_and_a_leader_outlives_its_unit(general):
    general.says("my turn")
    assert general.says("the nobz lost five wounds") == "Nobz: 4 models left, one with 1 wound."
    assert "Warboss: now alone." in general.says("the boyz are destroyed")
    assert "warboss" in general.state["units"]


def test_passengers_get_out_of_a_wreck(general):
    assert "Boyz: out of the wreck." in general.says("my turn", "the trukk is destroyed")


def test_a_shocked_unit_holds_nothing_until_it_passes(general):
    general.says("I roll the dice", "play on easy", "my turn", "the flash gitz have two left", "enemy turn")
    assert "battle-shock test of the flash gitz" in general.question
    general.says("I rolled a three", "my turn")
    assert general.unit("flash gitz")["shocked"]
    assert general.state["objectives"]["ruin"]["holder"] is None


@pytest.mark.parametrize(("edition", "is_tested"), [("eleventh", True), ("tenth", False)])
def test_half_strength_is_tested_only_in_eleventh(general, edition, is_tested):
    general.says(f"play {edition} edition", "enemy turn", "my ballistus dreadnought has six wounds left")
    assert ("for battle-shock" in general.says("my turn")) == is_tested


def test_it_spends_a_command_point_to_keep_an_objective_but_only_once(general):
    general.says("enemy turn", "my turn", "the flash gitz have two left")
    assert "Insane Bravery, to steady the flash gitz" in general.says("enemy turn")
    assert "steady" not in general.says("my turn", "enemy turn")


def test_reserves_come_in_round_two_and_the_players_are_lost_after_round_three(general):
    general.says("the nobz will deep strike", "my terminators are in reserve", "enemy turn", "movement phase")
    assert "Nobz" not in " ".join(general.orders)
    general.says("my turn", "enemy turn", "movement phase")
    assert "over 8 inches from you" in general.orders["Nobz"]
    assert "Your terminators: lost in reserve." in general.says(
        "my turn", "enemy turn", "my turn", "enemy turn"
    )


def test_a_unit_that_advanced_does_not_charge(general):
    general.says("enemy turn", "my turn", "enemy turn", "movement phase", "the nobz advanced", "charge phase")
    assert "Nobz" not in " ".join(general.orders)
    assert "cannot charge after advancing" in general.says("why the nobz")


def test_the_charger_fights_first(general):
    general.says("my turn", "my terminators charged the nobz")
    assert "You fight with your terminators." in general.says("fight phase")
    general.says("I have fought")
    assert general.orders == {"Nobz": "fight your terminators."}


def test_naming_a_target_rolls_the_attacks_and_logs_them(general):
    general.says("enemy turn", "shooting phase")
    reply = general.says("the flash gitz shoot my hellblasters at ten inches")
    assert reply.startswith("Flash gitz on your hellblasters:")
    assert "Make your saves." in reply
    assert "already shot" in general.is_refused("the flash gitz shoot my terminators")


def test_a_player_who_rolls_is_told_what_is_needed(general):
    general.says("I roll the dice", "enemy turn", "shooting phase")
    plain, harder = (
        general.says(f"what do the flash gitz need against my hellblasters {more}")
        for more in ("", "in cover")
    )
    assert "hitting on 4" in plain or "hitting on 5" in plain
    assert plain != harder


def test_it_rolls_its_saves_and_damage_does_not_spill(general):
    general.says("my turn", "three wounds on the nobz at minus four damage three")
    assert general.unit("nobz")["models"] == 2
    general.says("the nobz take three mortal wounds")
    assert general.unit("nobz")["models"] == 1


def test_the_player_may_give_it_an_objective_or_say_that_a_unit_fell_short(general):
    general.says("send the warbikers to the crater", "enemy turn", "movement phase")
    general.says("the warbikers did not reach the objective", "my turn")
    assert "warbikers" not in (general.question or "")
    general.says("my terminators are on the ruin", "the ruin is yours")
    assert general.state["objectives"]["ruin"]["holder"] == "enemy"


@pytest.mark.parametrize(("turns", "score"), [(["my turn"], (0, 0)), (["my turn", "enemy turn"], (5, 5))])
def test_an_arrival_that_is_confirmed_late_puts_the_score_right(player, turns, score):
    player.table.start("general")
    player.says("add 10 intercessors", "add my unit 5 terminators", "the objectives are hill")
    player.says(
        "enemy turn", "my turn", "my terminators are on the hill", "enemy turn", "movement phase", *turns
    )
    assert player.question == "Did the intercessors reach the hill?"
    player.says("yes")
    assert (player.state["score"]["player"], player.state["score"]["enemy"]) == score


def test_wounds_in_a_fight_show_that_the_player_has_fought(general):
    general.says("my turn", "my terminators charged the nobz", "fight phase", "two wounds on the nobz")
    assert "You fight" not in general.says("the nobz fight back")


def test_the_players_own_battle_shock_roll_is_taken(general):
    general.says("enemy turn", "my hellblasters have two left", "my turn")
    assert general.says("I rolled five") == "Your hellblasters: battle-shocked."


def test_precision_reaches_the_leader_and_devastating_wounds_allow_no_save(general):
    general.says("my turn", "nine wounds on the warboss at minus four damage six precision")
    general.says("two devastating wounds on the nobz damage three")
    assert ("warboss" in general.state["units"], general.unit("boyz")["models"]) == (False, 10)
    assert general.unit("nobz")["models"] == 3
    assert general.says("how many wounds has the warboss got") == "Warboss: destroyed."


def test_a_unit_is_found_by_a_short_name_and_armed_by_its_weapons_name(player):
    player.table.start("general")
    player.says("add unit leman russ", "add my unit hive tyrant")
    assert player.question is None
    assert "Heavy venom cannon: range 36" in player.says("arm my hive tyrant with a heavy venom cannon")
    assert "no weapon called" in player.is_refused("arm my hive tyrant with a banana")


def test_a_shot_is_used_up_by_firing_and_by_nothing_else(general):
    general.says("enemy turn", "shooting phase")
    assert "nothing can fire so far" in general.says("the flash gitz shoot my terminators at sixty inches")
    general.says("the flash gitz shoot my hellblasters", "the flash gitz can't see my terminators")
    assert "already shot" in general.is_refused("the flash gitz shoot my intercessors")
    general.says("the nobz fell back")
    assert "fell back" in general.is_refused("the nobz shoot my intercessors")


def test_passengers_are_lost_with_a_transport_that_stays_in_reserve(player):
    player.table.start("general")
    player.says("add 10 boyz", "add my unit rhino", "add my unit 5 scouts", "add my unit 5 hellblasters")
    player.says("my scouts ride in my rhino", "my rhino is in reserve", *["enemy turn", "my turn"] * 4)
    assert [*player.state["mine"]] == ["hellblasters"]


def test_a_kill_by_its_own_saves_is_scored_aloud(general):
    general.says("the mission is cull", "my turn")
    assert "Now you lead 4 to 0." in general.says("the trukk takes twenty mortal wounds")


def test_it_never_rolls_the_players_saves(general):
    general.says("my turn", "my terminators charged the nobz")
    assert "You roll your own saves" in general.is_unclear("eight wounds on my terminators at minus one")


def test_a_line_that_ends_the_battle_and_goes_on_still_gives_the_result(general):
    general.says("my turn", "enemy turn", "it's round five")
    assert "draw" in general.says("my turn, enemy turn")


def test_objectives_may_be_named_by_where_they_lie(player):
    player.table.start("general")
    player.says("the objectives are home, left, middle, right and shrine", "add an objective called pump")
    assert [*player.state["objectives"]] == ["home", "left", "middle", "right", "shrine", "pump"]


def test_to_get_into_an_enemy_is_to_charge_it(general):
    general.says("enemy turn", "the nobz get into my hellblasters")
    assert general.unit("nobz")["fighting"] == ["hellblasters"]


def test_a_single_model_cannot_lose_several(general):
    general.says("my turn")
    assert "a single model" in general.is_refused("the trukk lost two models")


def test_a_unit_that_nobody_knows_is_asked_about(player):
    player.table.start("general")
    player.says("add 3 zorblaxians")
    assert "zorblaxians" in player.question
    assert "toughness 7, save 2, 4 wounds each" in player.says("toughness seven save two wounds four")


def test_a_battle_survives_a_restart(general):
    general.says("enemy turn", "movement phase", "my hellblasters have three left")
    before = general.state
    general.restart()
    assert general.state == before


def attacks_rolled(general):
    return sum(
        int(roll.split(": ")[1].split()[0]) for roll in general.table.latest.rolls if "attacks" in roll
    )


def test_only_the_models_in_range_attack(general):
    general.says("enemy turn", "shooting phase", "the flash gitz shoot my hellblasters")
    in_all = attacks_rolled(general)
    reply = general.says("undo", "the flash gitz shoot my hellblasters with two models rerolling ones")
    assert reply.startswith("With 2 models, rerolling ones to hit.")
    assert attacks_rolled(general) == in_all * 2 / 5


def test_it_does_not_ask_whether_a_unit_that_stayed_in_a_fight_has_arrived(general):
    general.says("my turn", "my terminators charged the nobz", "enemy turn")
    assert "stay in the fight" in general.says("movement phase")
    general.says("my turn")
    while general.question:
        assert "nobz" not in general.question
        general.says("no")


def test_it_rolls_for_the_unit_that_it_has_named(general):
    general.says("my turn", "my terminators charged the gretchin", "my intercessors charged the nobz")
    named = general.says("fight phase", "I have fought", "I have fought").partition(":")[0]
    assert general.says("roll it").startswith(named)


def test_it_says_so_if_a_fight_is_left_before_it_has_struck(general):
    general.says("my turn", "my terminators charged the nobz", "fight phase")
    assert general.says("enemy turn").startswith("I did not roll for the nobz.")


@pytest.mark.parametrize("seed", range(8))
def test_in_the_first_round_units_go_the_way_that_they_were_set_up(tmp_path, seed):
    with Player(tmp_path, seed) as player:
        player.table.start("general")
        player.says("set up the example", "deploy")
        facing = {name: unit["heading_for"] for name, unit in player.state["units"].items()}
        player.says("my turn", "my terminators are on the crater", "enemy turn")
        assert {name: unit["heading_for"] for name, unit in player.state["units"].items()} == facing


def test_on_hard_only_its_own_units_reroll_ones(general):
    assert "rerolls ones" in general.says("play on hard")
    assert general.says("what do the nobz need against my terminators").startswith(
        "Rerolling ones to hit and ones to wound."
    )
    assert "eroll" not in general.says("what do my terminators need against the nobz")
    assert "eroll" not in general.says("play on normal", "what do the nobz need against my terminators")


def test_a_roll_beside_a_charge_is_not_taken_for_a_battle_shock_test(general):
    general.says("enemy turn", "my hellblasters have one left", "my turn")
    general.says("my terminators charged the gretchin, I rolled a three")
    assert not general.state["mine"]["hellblasters"]["shocked"]
    general.says("my hellblasters rolled a three for battleshock")
    assert general.state["mine"]["hellblasters"]["shocked"]
