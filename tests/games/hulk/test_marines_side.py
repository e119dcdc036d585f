"""Shots, jams, overwatch, command points, doors and the timer; and the pressure and the campaign."""

import re
import threading

import pytest

from companion.dialogue.machine import Timer
from tests.support.player import Player


@pytest.fixture
def squad(hulk):
    hulk.says("load mission one")
    return hulk


def test_a_flamer_runs_dry_and_is_then_no_heavy_weapon(squad):
    assert squad.says("Osric fires the flamer") == "Osric has 5 shots left."
    squad.says("Osric has one shot left", "Osric fires the flamer")
    assert squad.state["marines"]["osric"] == {"heavy": False, "shots": 0}
    squad.is_refused("Osric fires the flamer")


def test_an_assault_cannon_has_one_reload(squad):
    assert squad.says("Osric fires the cannon") == "Osric has 9 shots left, and a reload."
    assert "Osric has 10 shots left." in squad.says("Osric reloads")
    assert "only one reload" in squad.is_refused("Osric reloads")


def test_overwatch_and_command_points_and_jams_last_one_turn(squad):
    squad.says("I have four command points", "Hale is on overwatch", "genestealer turn", "Hale is jammed")
    assert squad.says("spend a command point") == "3 command points left."
    assert squad.says("who is on overwatch") == "On overwatch: Hale. Jammed: Hale."
    assert squad.is_refused("spend four command points") == "You have 3 left."
    squad.says("marine turn")
    assert squad.state["command_points"] is None
    assert squad.says("who is on overwatch") == "Nobody is on overwatch."
    assert (
        squad.says("Hale is jammed", "Hale cleared the jam", "who is on overwatch")
        == "Nobody is on overwatch."
    )


def test_doors_are_kept_by_place_or_number(squad):
    squad.says("the gallery door is open", "door two is destroyed", "the gallery door is closed")
    assert squad.says("which doors are open") == "Closed: the gallery door. Destroyed: door 2."


def test_the_timer_stops_when_the_genestealers_turn_begins(squad):
    squad.says("start the timer")
    assert squad.table.machine.timer.left > 60
    squad.says("genestealer turn")
    assert squad.table.machine.timer.left == 0


def test_the_timer_speaks_when_the_time_is_up():
    said, is_up = [], threading.Event()
    Timer(0.01, lambda call: (said.append(call), is_up.set()), None)
    assert is_up.wait(30)
    assert said == ["Time is up."]


def test_the_difficulty_tells_from_the_first_turn(hulk):
    blips = []
    for difficulty in "easy", "normal", "hard":
        hulk.says("new game", f"play on {difficulty}", "load mission two", "genestealer turn")
        blips.append(len(hulk.state["blips"]))
    assert blips == [blips[0], blips[0] + 1, blips[0] + 2]


@pytest.mark.parametrize("rule", ["on", "off"])
def test_surprises_come_only_when_asked_for(squad, rule):
    squad.says(f"surprises {rule}")
    said = [squad.says("genestealer turn") for _ in range(10)]
    assert any("Surprise." in each for each in said) == (rule == "on")


def test_the_campaign_carries_only_the_survivors_on(hulk):
    hulk.says("start the campaign", "genestealer turn", "Osric is dead")
    assert "not won yet" in hulk.is_refused("next mission")
    assert "next mission" in hulk.says("the squad is at the lift")
    hulk.says("next mission")
    assert (hulk.state["mission"], [*hulk.state["marines"]]) == (
        "Burn the Brood",
        ["corvin", "hale", "tobias", "varro"],
    )
    assert hulk.state["marines"]["corvin"]["heavy"]


@pytest.mark.parametrize("seed", range(4))
def test_a_routine_turn_with_eight_blips_is_brief(tmp_path, seed):
    with Player(tmp_path, seed) as player:
        player.table.start("hulk")
        player.says("load mission two")
        lengths = []
        for turn in range(1, 9):
            said = [player.says("genestealer turn")]
            while (question := player.question) and len(said) < 6:
                others = (
                    number for number in player.state["blips"] if number not in re.findall(r"\d+", question)
                )
                said.append(player.says(f"blip {next(others)}" if "nearest" in question else "none"))
            lengths += [len(" ".join(said).split())] * (turn > 4 and len(player.dice) == 8)
            for number in sorted(player.dice)[:-6]:
                player.says(f"blip {number} is dead")
        assert 0 < max(lengths) <= 70
