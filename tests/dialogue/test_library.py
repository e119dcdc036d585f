"""Saved armies, maniples and missions change only when the player saves, corrects or deletes one."""

import io
import json
import sqlite3
from contextlib import closing

import pytest

from companion.dialogue import saves
from companion.formats import exports
from companion.games import installed
from companion.games.hulk import mission_file
from companion.rules.clock import Side
from companion.storage.database import FILE_NAME


@pytest.fixture
def red(solo):
    """In a new game, with the army red loaded."""
    solo.says(
        "add unit havocs support range 48", "add unit cultists manoeuvre range 24", "save the army as red"
    )
    solo.says("new game", "load army red")
    return solo


def ranges(player, army):
    return [unit["max_range"] for unit in json.loads(player.store.library.contents("army")[army])]


def record(player):
    with player.table.held() as now:
        return {foe: dict(wins) for (_, foe), wins in saves.record(now).items()}


def upload(player, text):
    with player.table.held() as now:
        return player.table.bring_in(now.match.game, mission_file.imported(text.encode(), "mine.toml")).reply


def test_a_correction_goes_to_the_army_that_was_last_loaded_or_saved(red):
    assert "Saved in red too" in red.says("cultists range 18")
    assert "Saved in blue too" in red.says("save the army as blue", "havocs range 36")
    assert (ranges(red, "red"), ranges(red, "blue")) == ([48, 18], [36, 18])


@pytest.mark.parametrize("saving", [["save the army as green"], ["save the army as red", "yes"]])
def test_an_army_that_was_built_by_hand_takes_corrections_once_it_is_saved(red, saving):
    red.says(
        "new game", "add unit boyz melee", "add unit lootas support range 48", *saving, "lootas range 36"
    )
    assert ranges(red, saving[0].split()[-1]) == [None, 36]


def test_undo_and_redo_never_change_a_saved_army(red):
    red.says("havocs range 36", "play hulk", "resume game 2")
    assert "To change the saved one, say: save the army as red" in red.says("undo one step")
    assert (red.unit("havocs")["max_range"], ranges(red, "red")) == (48, [36, 24])
    red.says("cultists range 18", "undo", "undo", "redo")
    assert ranges(red, "red") == [36, 18]
    assert "stays saved" in red.says("save the army as blue", "undo")
    assert ranges(red, "blue") == [48, 24]


def test_two_games_can_each_correct_one_army(red):
    red.says("new game", "load army red", "havocs range 36", "resume game 2", "cultists range 18")
    assert ranges(red, "red") == [36, 18]


def test_a_correction_never_goes_to_another_army_that_has_taken_the_name(red):
    red.says("new game", "add unit boyz hybrid range 12", "add unit grots hybrid range 6")
    red.says("save the army as red", "yes", "resume game 2")
    assert "for this game only" in red.says("havocs range 36")
    assert ranges(red, "red") == [12, 6]


def test_to_load_an_army_or_remove_a_unit_changes_nothing_saved(solo):
    solo.says("add unit rhino manoeuvre transport", "add unit marines hybrid", "marines ride in the rhino")
    solo.says("save the army as red")
    saved = solo.store.library.contents("army")
    solo.says("new game", "load army red", "remove the rhino", "add unit bikers manoeuvre", "bikers range 12")
    assert solo.store.library.contents("army") == saved


def test_a_correction_that_cannot_be_saved_in_the_army_is_not_made_in_the_game(red):
    with closing(sqlite3.connect(red.folder / FILE_NAME)) as db:
        db.executescript("CREATE TRIGGER t BEFORE INSERT ON forces BEGIN SELECT RAISE(ABORT, 'no room'); END")
    assert "no room" in red.is_refused("havocs range 36")
    red.restart()
    assert (red.unit("havocs")["max_range"], ranges(red, "red")) == (48, [48, 24])


def test_a_maniple_is_saved_as_it_began(maniple):
    maniple.says("add controller", "a secure bunker", "b assault", "my turn", "the bunker is destroyed")
    assert "as it was when the game began" in maniple.says("b is destroyed", "save the maniple as blue")
    maniple.says("new game", "load maniple blue")
    assert {letter: robot["objective"] for letter, robot in maniple.state["robots"].items()} == {
        "a": "bunker",
        "b": None,
    }


@pytest.mark.parametrize("opening", [[], ["genestealer turn", "no more blips"]])
def test_a_mission_is_saved_as_it_began_and_under_its_new_name(hulk, opening):
    hulk.says("load mission two", *opening, "osric is out of ammo", "save the mission as night watch")
    hulk.says("new game", "load mission night watch", "genestealer turn", "I won the game")
    assert (hulk.state["marines"]["osric"], hulk.state["blips_per_turn"]) == ({"heavy": True, "shots": 6}, 2)
    assert record(hulk) == {"night watch": {Side.PLAYER: 1}}


def test_the_blips_that_are_set_up_are_a_missions_starting_blips(hulk):
    hulk.says(
        "add entry vent", "three new blips", "save the mission as raid", "new game", "load mission raid"
    )
    hulk.says("genestealer turn")
    assert len(hulk.dice) == 3


@pytest.mark.parametrize("change", ["add asset idol", "no assets"])
def test_a_mission_that_would_not_load_is_not_saved_over_a_good_one(hulk, change):
    hulk.says("load mission two", "save the mission as raid", change)
    saved = hulk.store.library.contents("mission")
    assert "would not load again" in hulk.is_refused("save the mission as raid")
    assert hulk.store.library.contents("mission") == saved


def test_an_edited_mission_is_a_copy_whose_name_is_told(hulk):
    original = mission_file.shipped()["Last Lift"]
    for copy, turns in ("Last Lift 2", 9), ("Last Lift 3", 7):
        reply = upload(hulk, original.replace("after_turn = 12", f"after_turn = {turns}"))
        assert f"Saved as {copy}. Last Lift stays as it was." in reply
        assert hulk.state["mission"] == copy
    assert "Saved as last lift 4" in hulk.says("save the mission as last lift")
    assert "within 12 turns" in hulk.says("load mission one")


def test_a_shipped_mission_that_is_uploaded_unchanged_makes_no_copy(hulk):
    upload(hulk, mission_file.shipped()["Last Lift"])
    assert (hulk.state["mission"], hulk.store.library.contents("mission")) == ("Last Lift", {})


@pytest.mark.parametrize("since", [[], ["decide for them"]])
def test_a_win_counts_once_when_its_export_is_loaded_beside_it(hulk, since):
    hulk.says("load mission one", "genestealer turn", "I won the game")
    exported = "".join(exports.dump(hulk.store, hulk.store.saves()[0])).encode()
    for line in since:
        hulk.says(line)
    for _ in range(2):
        exports.load(hulk.store, installed(), io.BytesIO(exported), "game.json")
    assert record(hulk) == {"Last Lift": {Side.PLAYER: 1}}
    hulk.says("new game", "load mission one", "genestealer turn", "I won the game")
    assert record(hulk) == {"Last Lift": {Side.PLAYER: 2}}
