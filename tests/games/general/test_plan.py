"""What it chooses, and how briefly it says so."""

import re

import pytest

from tests.support.player import Player

TWELVE = [
    "10 boyz",
    "20 boyz",
    "5 nobz",
    "3 warbikers",
    "5 flash gitz",
    "11 gretchin",
    "5 stormboyz",
    "unit deff dread",
    "unit battlewagon",
    "3 meganobz",
    "3 killa kans",
    "10 kommandos",
]


@pytest.fixture
def battle(player):
    player.table.start("general")
    player.says("play on hard")
    return player


def test_it_keeps_a_unit_on_each_objective_that_it_holds(general):
    general.says("enemy turn", "the gretchin are on the bridge", "my turn", "enemy turn", "movement phase")
    assert general.orders["Gretchin"] == "stay on the bridge."
    assert general.orders["Flash gitz"] == "stay on the ruin."


def test_it_sends_control_and_not_a_gun_to_a_contested_objective(battle):
    battle.says("add 20 termagants", "add unit tyrannofex", "add my unit 5 scouts", "the objectives are hill")
    battle.says("my turn", "my scouts are on the hill", "enemy turn")
    assert battle.unit("termagants")["heading_for"] == "hill"
    assert "you hold the hill with" in battle.says("why the termagants")


def test_each_gun_is_given_the_target_that_it_would_hurt_most(battle):
    battle.says(
        "add unit gladiator lancer", "add 5 infernus squad", "add my unit 20 boyz", "add my unit battlewagon"
    )
    battle.says("enemy turn")
    best = {name: unit["targets"][0] for name, unit in battle.state["units"].items()}
    assert best == {"gladiator lancer": "battlewagon", "infernus squad": "boyz"}


def test_they_do_not_all_shoot_at_what_one_would_destroy(battle):
    battle.says(*["add 10 hellblasters"] * 3, "add my unit 3 meganobz", "add my unit 5 nobz", "enemy turn")
    assert len({unit["targets"][0] for unit in battle.state["units"].values()}) == 2


def test_it_charges_only_when_that_pays(battle):
    battle.says("add 5 nobz", "add 11 gretchin", "add my unit 5 assault terminators", "add my unit 5 scouts")
    battle.says("enemy turn", "my turn", "enemy turn", "charge phase")
    assert battle.orders["Nobz"].startswith("charge your")
    assert "terminators" not in battle.orders.get("Gretchin", "")


def test_with_no_list_of_the_players_it_names_kinds_of_target(battle):
    battle.says("add unit gladiator lancer", "enemy turn", "shooting phase")
    assert battle.orders["Gladiator lancer"].startswith("shoot your vehicles")


def test_a_target_that_cannot_be_seen_gives_way_to_the_next(general):
    general.says("enemy turn", "shooting phase")
    first, second = general.unit("flash gitz")["targets"][:2]
    assert f"shoot your {second}" in general.says(f"the flash gitz can't see my {first}")


def test_a_roll_among_near_equals_keeps_it_from_being_foreseen(tmp_path):
    plans = set()
    for seed in range(4):
        with Player(tmp_path / str(seed), seed) as player:
            player.table.start("general")
            plans.add(player.says("set up the example", "deploy"))
    assert len(plans) > 1


@pytest.mark.parametrize(("units", "most"), [(TWELVE[:4], 120), (TWELVE, 250)])
def test_a_whole_turn_is_brief(battle, units, most):
    battle.says(*(f"add {unit}" for unit in units), "the objectives are ruin and tower and bridge and crater")
    battle.says(*(f"add my unit {unit}" for unit in ("5 terminators", "5 hellblasters", "land raider")))
    for _ in range(5):
        said = [battle.says(line) for line in ("enemy turn", *["next phase"] * 4, "my turn")]
        questions = 0
        while battle.question and questions <= 3:
            said.append(battle.says("no"))
            questions += 1
        without_the_dice = re.sub(r", rolling \d+", "", " ".join(said))
        assert len(without_the_dice.split()) <= most
        assert questions <= 3
