"""Runs of facts that once gave a wrong order. Lines are separated by "/"."""

import pytest

NEST = "add asset nest / "
MARINES = "add unit marines hybrid range 24 half 12 / enemy turn / marines rolled 4 / "
RHINO = "add unit rhino manoeuvre transport range 24 / add unit marines hybrid / marines ride in rhino / "
ROBOTS = "add controller / a and b assault / slave a and b / c secure the reactor / my turn / "


def play(player, lines):
    return player.says(*lines.split(" / "))


def test_a_reinforcer_that_joins_any_blip_has_finished(hulk):
    play(hulk, NEST + "new blips rolled six and one / new blip rolled five / I don't know")
    hulk.says("blip three joins up with blip one")
    assert hulk.dice == {1: 4, 2: 1, 3: 4}
    assert "has joined" in hulk.says("why")


def test_an_unanswered_reinforcer_is_asked_about_next_turn(hulk):
    play(hulk, "new blips rolled 1, 1 and 5 / marine turn / genestealer turn")
    assert hulk.question == "Which blip is nearest for blip 3 to join?"


@pytest.mark.parametrize(
    ("roll", "entry"), [(6, "nearest the nest"), (2, "ahead or to the side"), (1, "closest entry")]
)
def test_a_new_blip_is_placed_by_its_own_roll(hulk, roll, entry):
    play(hulk, f"{NEST}new blips rolled {roll} and five")
    assert hulk.orders["New blip 1"].startswith("lurk.")
    assert entry in hulk.orders["New blip 1"]


def test_a_reinforcers_only_target_gets_one_order(hulk):
    hulk.says("new blip rolled 1", "1 blip per turn")
    while not hulk.says("genestealer turn").count("reinforce blip 1"):
        hulk.says("no" if hulk.question else "why", f"blip {max(hulk.dice)} is dead")
    assert [part.text[:4] for part in hulk.table.latest.parts if "blip-1" in part.pieces] == ["lurk"]


def test_a_question_passes_to_the_survivor_of_a_group(hulk):
    play(
        hulk,
        "new blips rolled 3 and 3 / yes / merge 1 and 2 / genestealer turn / blip 1 is dead",
    )
    assert hulk.question == "Is blip 2 within six squares of a Marine?"
    hulk.says("yes")
    assert hulk.dice == {2: 1}


def test_why_knows_who_posted_a_guard(hulk):
    why = play(hulk, "add assets nest and hive / new blip rolled 6 / blip 1 guards the hive / why")
    assert ("You chose" in why, "room" in why) == (True, False)
    assert "You chose" not in play(hulk, "rank the hive last / why blip 1")


def test_a_reroll_is_logged_even_if_it_repeats_the_face(hulk):
    hulk.says("new blip rolled 4", "blip 1 rolled 4")
    assert hulk.table.latest.rolls == ("Blip 1: 4",)
    for _ in range(12):
        hulk.says("reroll blip 1")
        assert len(hulk.table.latest.rolls) == 1


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        (
            "add unit marines hybrid range 24 order objective / marines are on the objective / enemy turn / "
            "marines rolled 2 / target is 20 inches away / shooting phase",
            "fire at the target.",
        ),
        (MARINES + "nothing in sight / shooting phase", "fire at infantry within 24 inches, or else run."),
        (
            MARINES + "nothing in sight / shooting phase / marines target is 14 inches away",
            "fire at the target.",
        ),
        (
            MARINES + "shooting phase / marines can't see anything / marines have a shot",
            "fire at the target.",
        ),
        (MARINES + "shooting phase / marines have a shot / marines are out of range", "run towards"),
        (
            MARINES + "they are not in cover / target is 20 inches away",
            "engage. Move towards the closest infantry.",
        ),
        (
            "add unit marines manoeuvre range 8 order objective / enemy turn / marines rolled 4 / "
            "target is 7 inches away / shooting phase",
            "run towards the objective.",
        ),
        (
            "add unit marines hybrid range 24 on bikes / enemy turn / marines rolled 4 / shooting",
            "fire at infantry within 24 inches, or else move again.",
        ),
    ],
)
def test_a_unit_is_told_what_the_latest_facts_allow(solo, lines, order):
    play(solo, lines)
    assert solo.orders["Marines"].startswith(order)


def test_it_moves_on_the_target_that_it_chose(solo):
    play(solo, MARINES + "they are not in cover / a tank at thirty")
    assert solo.orders["Marines"] == "engage. Move towards the target."


def test_a_unit_that_backs_off_has_left_its_objective_and_says_why(solo):
    play(
        solo, "add unit scouts manoeuvre range 24 order objective / scouts are on the objective / enemy turn"
    )
    assert "nearer than 12" in play(solo, "scouts rolled 4 / target is 5 inches away / why")
    solo.says("shooting phase")
    assert not solo.unit("scouts")["on_objective"]


def test_whoever_ran_does_not_charge(player):
    play(player, "play solo / " + MARINES + "shooting phase / marines are out of range / assault phase")
    assert player.says("marines target is 10 inches away") == "Marines: no charge."
    assert "It ran" in player.says("why")
    play(player, "play maniple / " + ROBOTS + "shooting phase / alpha sees nothing / assault phase")
    assert player.says("alpha can charge") == "Alpha and Bravo: nothing to do."


def test_why_gives_what_now_holds_a_piece_back(player):
    assert "cover" in play(
        player, "play solo / " + MARINES + "they are in cover / target is 20 inches away / why"
    )
    assert "now pinned" in play(player, "marines are pinned / why")
    assert "locked in combat" in play(player, "play maniple / " + ROBOTS + "c is locked in combat / why c")


def test_passengers_go_back_with_a_transport_that_scatters(solo):
    play(solo, RHINO + "rhino deep strike / enemy turn / enemy turn / rhino arrives / yes")
    assert solo.says("rhino scattered onto terrain") == "Rhino and marines: back in reserve."
    assert [solo.unit(name)["place"] for name in ("rhino", "marines")] == ["reserve", "embarked"]


def test_words_fit_the_unit(solo):
    said = [play(solo, RHINO + "add unit bikes hybrid range 24 / enemy turn / rhino rolled 3 / no")]
    assert solo.says("what is the rhino doing").startswith("Rhino: close in.")
    said += map(solo.says, ["bikes rolled 2", "shooting phase"])
    assert not any(" run" in order for order in solo.orders.values())
    solo.says("assault phase")
    assert list(solo.orders) == ["Bikes"]
    assert "passengers" in solo.says("rhino is immobilised", "enemy turn")
    assert solo.question is None


@pytest.mark.parametrize(
    ("damage", "move", "shot", "lasts"),
    [
        ("is shaken", "move and fire", "snap fire at", False),
        ("is stunned", "hold", "snap fire at", False),
        ("lost its gun", "advance", "move again", True),
    ],
)
def test_damage_changes_the_orders(solo, damage, move, shot, lasts):
    play(solo, f"add unit rhino manoeuvre vehicle range 24 / my turn / the rhino {damage} / enemy turn")
    if move != "hold":
        solo.says("rhino rolled 4")
    assert solo.orders["Rhino"].startswith(move)
    solo.says("shooting phase")
    assert solo.orders["Rhino"].startswith(shot)
    solo.says("my turn", "enemy turn")
    assert bool(solo.unit("rhino")["conditions"]) == lasts


def test_a_walk_through_names_its_unit_and_closes_when_another_acts(solo):
    play(solo, "add unit havocs support range 48 / " + MARINES + "walk me through it")
    assert solo.question.startswith("Marines: ")
    solo.says("havocs rolled 6")
    assert solo.question is None


def test_a_robots_objective_can_be_blown_up(maniple):
    play(maniple, ROBOTS + "they blew up the reactor")
    assert maniple.question == "Which objective is closest to Charlie?"


def test_a_robot_that_was_left_behind_fights_alone(maniple):
    play(maniple, ROBOTS + "a is immobilised / a is locked in combat")
    assert [maniple.robot(letter)["locked"] for letter in "ab"] == [True, False]


def test_a_new_contester_is_not_taken_to_be_in_combat(maniple):
    play(maniple, ROBOTS + "shooting phase / the enemy on the reactor is in combat / reactor clear")
    assert maniple.says("reactor contested").startswith("Charlie: fire at the unit on the reactor")


def test_targets_keep_their_own_spelling_and_every_order_has_a_verb(maniple):
    play(maniple, "add controller / a destroy carnifexes / b destroy batteries / my turn")
    assert "move towards the closest carnifexes;" in maniple.orders["Alpha"]
    assert "move towards the closest batteries;" in maniple.orders["Bravo"]


@pytest.mark.parametrize("line", ["what about terrain for the havocs", "can the havocs go through the ruins"])
def test_a_units_terrain_rule_is_its_own_in_the_players_turn(player, line):
    assert "go round difficult terrain" in player.says("try the combined example", "my turn", line)
