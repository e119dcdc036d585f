"""Deciding for the other side, the opening of the battle report, and the player's record."""

import re

import pytest

from companion.web.app import create_app


def decision(player):
    (roll,) = player.table.latest.rolls
    return int(roll.removeprefix("Decision: "))


def fetch(player, path):
    with create_app(player.table).test_client().get(path) as response:
        assert response.status_code == 200
        return response.text


def record(player):
    rows = re.findall(r'<tr><th scope="row">(.*?)</tr>', fetch(player, "/games"))
    return sorted(" ".join(re.sub("<.*?>", " ", row).split()) for row in rows)


@pytest.mark.parametrize(("odds", "needs"), [("", 4), ("likely", 3), ("unlikely", 5)])
def test_yes_or_no_follows_the_die(hulk, odds, needs):
    answers = {hulk.says(f"decide for them {odds}") for _ in range(40)}
    assert answers == {f"{'Yes' if n >= needs else 'No'}: rolled {n}, needing {needs}." for n in range(1, 7)}


def test_one_of_several(hulk):
    answers = {(hulk.says("decide between left or right or back"), decision(hulk)) for _ in range(20)}
    assert answers == {("Left.", 1), ("Right.", 2), ("Back.", 3)}
    assert hulk.says("decide between four") == f"Number {decision(hulk)}, from your left."
    assert "2 to 20" in hulk.is_refused("decide between one")


@pytest.mark.parametrize("game", ["hulk", "solo", "maniple", "battle"])
def test_a_decision_is_logged_in_any_game_and_changes_nothing(player, game):
    before = player.table.start(game).state
    player.says("decide for them")
    assert player.state == before
    assert f"Roll. Decision: {decision(player)}" in fetch(player, "/games/1.md")
    player.says("undo")
    assert "Decision" not in fetch(player, "/games/1.md")


def test_a_decision_needs_a_game(player):
    assert "No game" in player.is_refused("decide for them")


def test_neither_undo_nor_a_restart_rerolls_a_decision(hulk):
    first = [hulk.says("decide for them") for _ in range(5)]
    hulk.says("go back five steps")
    hulk.restart()
    assert [hulk.says("decide for them") for _ in range(5)] == first


def test_why_and_reroll_are_about_the_decision_just_made(hulk):
    answer = hulk.says("new blip rolled 4", "decide for them unlikely")
    assert hulk.says("why") == f"The rules leave it open, so I rolled for it. {answer}"
    assert "needing 5" in hulk.says("reroll")
    assert hulk.dice == {1: 4}


def test_a_decision_leaves_the_games_question_open(hulk):
    hulk.says("new blip rolled 3")
    assert (question := hulk.question)
    hulk.says("decide for them")
    assert hulk.question == question
    hulk.says("yes")
    assert hulk.question is None


def test_the_report_opens_with_the_result_and_each_turn(solo):
    solo.says("add unit havocs support", "add unit cultists manoeuvre", "add objective ruin", "enemy turn")
    solo.says("havocs are on the ruin", "rename cultists to scouts", "my turn", "enemy turn")
    assert "**No result yet.**" in fetch(solo, "/games/1.md")
    solo.says("havocs are destroyed", "I hold the ruin", "end the game")
    _, result, _, turns, steps = fetch(solo, "/games/1.md").split("\n\n")[:5]
    assert result == "**You win. You hold 1, and the opponent none.**"
    assert turns.splitlines() == [
        "- Turn 1. No losses. You hold none, and the opponent 1. The ruin: held by the havocs.",
        "- Turn 2. Units lost: havocs. You hold 1, and the opponent none. The ruin: yours.",
    ]
    assert steps == "## Setting up"


def test_the_report_of_a_mission_names_it_and_both_sides_losses(hulk):
    hulk.says("load mission one", "genestealer turn", "marine turn", "blip one is dead", "Hale is dead")
    hulk.says("I lost the game")
    opening = fetch(hulk, "/games/1.md").split("\n## ")[0]
    for words in (
        "**The Genestealers win.**",
        "Last Lift.",
        "New blips: 1",
        "Blips lost: 1.",
        "Marines lost: hale.",
    ):
        assert words.lower() in opening.lower()


def test_games_shows_the_record_for_each_mission_and_army(solo):
    solo.says("add unit havocs support", "save the army as red")
    assert "Your record" not in fetch(solo, "/games")
    for game, *lines in [
        ("solo", "load army one", "enemy turn", "I won the game"),
        ("solo", "load army one", "add objective ruin", "enemy turn", "end the game"),
        ("solo", "load army one", "enemy turn"),
        ("hulk", "load mission one", "genestealer turn", "I won the game"),
        ("hulk", "load mission one", "genestealer turn", "I lost the game"),
    ]:
        solo.table.start(game)
        solo.says(*lines)
    assert record(solo) == ["Last Lift Space Hulk 1 0 1", "Red 40k solo 1 1 0"]
    solo.says("undo")
    assert record(solo)[0] == "Last Lift Space Hulk 1 0 0"
