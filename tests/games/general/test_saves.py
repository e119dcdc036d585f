"""The saves that the player rolls, and the damage that comes of them."""

from collections import Counter
from dataclasses import replace

import pytest

from companion.armies.datasheets import roll_of
from companion.games.general.game import GAME
from companion.games.general.rules import volleys
from companion.games.general.rules.volleys import Blow
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal

TERMINATORS = "my terminators"
"""Five, of three wounds each."""


@pytest.fixture
def facing(general):
    """Gives the battle with the terminators to save against so many wounds of each AP and damage."""
    general.says("enemy turn", "shooting phase")
    with general.table.held() as now:
        game = now.match.moment.state
    return lambda *wounds: volleys.imperil(
        game, TERMINATORS, Counter({Blow(ap, roll_of(damage)): count for count, ap, damage in wounds})
    )


def report(game, **slots):
    return GAME.play(game, [Command.of("failed_saves", **slots)], ()).state


@pytest.mark.parametrize(
    ("slots", "left"),
    [({"count": 3}, 10), ({"count": 0}, 15), ({"count": 3, "made": True}, 13), ({"all": True}, 9)],
)
def test_each_failed_save_does_its_damage_to_one_model(facing, slots, left):
    unit = report(facing((4, 1, "2")), **slots).unit(TERMINATORS)
    assert (unit.wounds, unit.perils) == (left, ())


def test_no_more_can_fail_than_there_were_to_make(facing):
    with pytest.raises(Illegal, match="only 2 saves"):
        report(facing((2, 1, "1")), count=3)


def test_saves_of_unlike_damage_are_reported_one_kind_at_a_time(facing):
    game = facing((3, 0, "1"), (2, 2, "3"))
    with pytest.raises(Ambiguous, match="Which damage: 1 or 3"):
        report(game, count=1)
    assert report(report(game, count=1, damage=3), count=2).unit(TERMINATORS).wounds == 10


def test_wounds_that_allow_no_save_are_taken_once(facing):
    game = report(facing((1, None, "3"), (2, 0, "1"), (1, 0, "2")), count=0, damage=1)
    assert report(game, count=0).unit(TERMINATORS).wounds == 12


def test_rolled_damage_is_rolled(facing):
    game = facing((1, 3, "D3"))
    dice = (replace(game, dice=replace(game.dice, seed=seed)) for seed in range(30))
    assert {report(each, count=1).unit(TERMINATORS).wounds for each in dice} == {12, 13, 14}


def test_losses_that_were_given_outright_are_not_taken_again(general):
    general.says(
        "enemy turn", "shooting phase", "flash gitz shoot my terminators", "my terminators lost a model"
    )
    assert "I know of no such saves" in general.table.say("I failed one").reply
    assert general.state["mine"]["terminators"]["models"] == 4


def test_with_the_players_dice_its_own_saves_are_reported_too(general):
    general.says("I roll the dice", "my turn", "four wounds on the nobz at minus one damage three")
    assert "Nobz: 3 models left." in general.says("they failed two")


def test_a_vehicle_that_may_explode_says_so(general):
    assert "On a 6, your ballistus dreadnought explodes, for D3" in general.says(
        "my turn", "my walker is dead"
    )


def test_saves_after_the_players_own_roll_are_never_the_attackers(general):
    general.says("I roll the dice", "enemy turn", "shooting phase", "flash gitz shoot my hellblasters")
    general.says("I failed two at damage two")
    assert (general.unit("flash gitz")["models"], general.state["mine"]["hellblasters"]["models"]) == (5, 3)


def test_a_leader_takes_the_precise_wounds_that_it_fails_to_save(general):
    general.says(
        "I roll the dice", "my turn", "two wounds on the warboss at minus one damage two with precision"
    )
    assert general.says("the warboss failed one").startswith("Warboss:")


def test_where_no_save_is_possible_none_is_waited_for(general):
    general.says("I roll the dice", "my turn")
    assert "Gretchin: 8 models left" in general.says("three wounds on the gretchin at minus three")


def test_another_units_loss_leaves_the_saves_to_be_reported(general):
    general.says(
        "I roll the dice", "my turn", "four wounds on the nobz damage three", "the gretchin lost two"
    )
    assert "Nobz: 4 models left." in general.says("the nobz failed one")


def test_wounds_with_no_save_are_taken_even_if_every_save_is_made(facing):
    unit = report(facing((3, 1, "1"), (1, None, "2")), count=0, none=True).unit(TERMINATORS)
    assert (unit.wounds, unit.perils) == (13, ())


def test_wounds_on_a_unit_of_the_players_are_asked_about_and_go_to_the_answer(general):
    general.says("my turn", "my terminators charged the nobz", "eight wounds on the nobz at minus three")
    wanted = general.state
    general.says("undo")
    assert general.is_unclear("eight wounds on my terminators at minus three").endswith("must save: nobz?")
    general.says("on the nobz")
    assert general.state == wanted
