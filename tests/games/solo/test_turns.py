import pytest

TABLE = {"support": "MMMHHH", "melee": "HMMCCC", "manoeuvre": "HECMMM", "hybrid": "HCMEEE"}


@pytest.fixture
def battle(solo):
    solo.says(
        "add unit havocs support range 48", "add unit berserkers melee", "add unit marines hybrid range 24"
    )
    return solo


@pytest.mark.parametrize(("unit_type", "row"), TABLE.items())
def test_the_action_table(solo, unit_type, row):
    solo.says(f"add unit scouts {unit_type} range 24", "enemy turn")
    for roll, action in enumerate(row, 1):
        solo.says(f"scouts rolled {roll}")
        assert solo.unit("scouts")["action"][0].upper() == action
        solo.says("undo")


def test_one_roll_a_turn_which_is_kept_through_the_phases(battle):
    battle.says("enemy turn", "havocs rolled 4", "shooting phase")
    assert "One roll" in battle.is_refused("havocs rolled 1")
    assert "1 to 6" in battle.is_refused("marines rolled 7")
    assert battle.unit("havocs")["action"] == "hold"
    battle.says("my turn", "enemy turn")
    assert (battle.state["turn"], battle.unit("havocs")["action"]) == (2, None)


def test_next_leads_through_a_whole_turn_with_no_questions(battle):
    battle.says("you roll", "enemy turn")
    seen = [(battle.says("next").split(":")[0].split(".")[0], battle.question) for _ in range(6)]
    assert seen == [
        (s, None) for s in ("Havocs", "Berserkers", "Marines", "Shooting", "Assault", "Your turn")
    ]


def test_later_phases_name_only_those_with_something_to_do(battle):
    battle.says(
        "enemy turn", "havocs rolled 4", "berserkers rolled 6", "target is 8 inches away", "marines rolled 1"
    )
    battle.says("marines can't see anything")
    assert battle.says("shooting phase").endswith("move. Havocs: fire at infantry within 48 inches.")
    assert battle.says("assault phase") == "Assault. Berserkers: charge the closest target."


def test_a_command_order_changes_before_any_move_or_on_insisting(battle):
    battle.says("enemy turn", "havocs on objective, everyone else on enemy", "marines rolled 1")
    assert "start of a turn" in battle.is_refused("berserkers order objective")
    battle.says("do it anyway", "my turn", "enemy turn")
    assert [unit["command"] for unit in battle.state["units"].values()] == ["objective", "objective", "enemy"]


@pytest.mark.parametrize(
    ("condition", "cure"),
    [
        ("locked in combat", "marines won the combat"),
        ("falling back", "marines regrouped"),
        ("pinned", "enemy turn"),
    ],
)
def test_some_units_do_not_roll(battle, condition, cure):
    battle.says("my turn", f"marines are {condition}", "enemy turn")
    assert condition in battle.is_refused("marines rolled 3")
    battle.says(cure, "marines rolled 3")


def test_immobilised_means_hold(battle):
    battle.says("my turn", "havocs are immobilised", "enemy turn", "havocs rolled 1")
    assert battle.unit("havocs")["action"] == "hold"


def test_objective_hold_lasts_until_released(battle):
    battle.says("marines hold the objective", "enemy turn", "enemy turn")
    assert "holding an objective" in battle.is_refused("marines rolled 2")
    battle.says("release the marines", "marines rolled 2")
    assert battle.unit("marines")["action"] == "charge"


def test_control_takes_more_units_than_the_player_has_there(battle):
    assert "not in control" in battle.says("marines are on objective 1", "I have a unit on that objective")
    assert ", in control" in battle.says("havocs are on objective 1")
    order = battle.says("berserkers order objective", "enemy turn", "berserkers rolled 2")
    assert "not the one held by the havocs or marines" in order


@pytest.mark.parametrize(
    ("turn", "roll", "phase"), [(5, 2, "over"), (5, 3, "movement"), (6, 3, "over"), (6, 4, "movement")]
)
def test_the_game_goes_on_by_a_roll(battle, turn, roll, phase):
    battle.says("enemy turn", f"it's turn {turn}", "my turn", "enemy turn", str(roll))
    assert (battle.state["phase"], battle.state["turn"]) == (phase, turn + (phase != "over"))


def test_it_ends_after_turn_seven(battle):
    assert "over" in battle.says("enemy turn", "it's turn 7", "my turn", "enemy turn")
    battle.is_refused("next turn")


def test_reserves_come_on_three_from_turn_two_and_on_turn_four_regardless(battle):
    battle.says("marines in reserve", "berserkers deep strike", "enemy turn")
    assert "from turn 2" in battle.is_refused("marines arrive")
    battle.says("enemy turn", "berserkers rolled 2")
    assert "full move" in battle.says("marines rolled 3")
    assert "new to the table" in battle.is_refused("marines rolled 3")
    assert "Marines" not in battle.says("assault phase")
    battle.says("enemy turn", "2", "enemy turn")
    assert battle.unit("berserkers")["place"] == "table"
    battle.says("berserkers scattered onto terrain")
    assert battle.unit("berserkers")["place"] == "reserve"


@pytest.fixture
def mounted(battle):
    battle.says("add unit rhino manoeuvre transport range 24 with hatches", "marines ride in rhino")
    return battle


@pytest.mark.parametrize(
    ("command", "report", "place"),
    [
        ("enemy", "yes", "table"),
        ("enemy", "no", "embarked"),
        ("enemy", "target is 12 inches away", "table"),
        ("enemy", "target is 12.5 inches away", "embarked"),
        ("enemy", "it's within twelve of the objective", "embarked"),
        ("objective", "it's within twelve of the objective", "table"),
        ("objective", "target is 5 inches away", "embarked"),
    ],
)
def test_passengers_get_out_near_what_they_were_sent_for(mounted, command, report, place):
    mounted.says(f"marines order {command}", "enemy turn", "rhino rolled 5")
    assert command in mounted.question
    mounted.says(report)
    assert mounted.unit("marines")["place"] == place


def test_passengers_fire_from_hatches(mounted):
    assert "fire from the rhino" in mounted.says("enemy turn", "shooting phase")
    assert "Marines" not in mounted.says("rhino has no hatches", "shooting phase")


@pytest.mark.parametrize("way_out", ["marines disembark", "rhino is wrecked"])
def test_once_out_they_roll_from_the_next_turn_and_never_remount(mounted, way_out):
    mounted.says("add unit truck manoeuvre transport", "enemy turn", way_out)
    mounted.is_refused("marines rolled 4")
    mounted.says("enemy turn", "marines rolled 4")
    assert "never gets back in" in mounted.is_refused("marines ride in the truck")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("frag or krak", "two or more"),
        ("the blast covers 2 models", "Frag"),
        ("the blast covers 1 model", "Krak"),
        ("what about terrain", "dangerous"),
        ("who do I remove", "Characters"),
        ("where do the marines consolidate", "closest enemy"),
    ],
)
def test_the_standing_rules_are_there_for_the_asking(battle, question, answer):
    assert answer in battle.says(question)


def test_cover_keeps_a_unit_still_only_with_a_shot(solo):
    solo.says("add unit havocs support range 48", "enemy turn", "havocs rolled 1")
    assert "Stay in cover" not in solo.says("they are in cover")
    assert "Stay in cover." in solo.says("target is 30 inches away")
    assert "Close to 48" in solo.says("target is 70 inches away")


def test_passengers_are_not_ruled_out_by_where_the_transport_starts(solo):
    solo.says(
        "add unit rhino manoeuvre transport range 24", "add unit marines hybrid", "marines ride in rhino"
    )
    solo.says("enemy turn", "rhino rolled 3", "target is 15 inches away")
    assert "within 12 inches" in solo.question
    solo.says("yes 9 inches")
    assert solo.unit("marines")["place"] == "table"
    solo.says("undo", "the rhino and its passengers are destroyed")
    assert solo.state["units"] == {}


def test_the_roll_to_go_on_outlasts_a_phase(solo):
    solo.says("add unit havocs support range 48", "enemy turn", "it's turn 5", "my turn", "enemy turn")
    solo.says("shooting phase", "rolled 2")
    assert solo.state["phase"] == "over"


def test_a_unit_that_is_pinned_after_it_has_acted_sits_out_its_next_turn(solo):
    solo.says("add unit havocs support range 48", "enemy turn", "havocs rolled 4", "havocs are pinned")
    solo.says("my turn", "enemy turn")
    solo.is_refused("havocs rolled 4")
    solo.says("my turn", "enemy turn", "havocs rolled 4")


def test_a_chosen_action_is_a_move_and_equal_orders_are_given_together(solo):
    solo.says("add unit raptors melee", "add unit daemons melee", "enemy turn")
    assert solo.says("set raptors and daemons to charge").startswith("Raptors and daemons: charge.")
    solo.is_refused("daemons order objective")
    assert solo.says("raptors failed their charge", "assault phase").startswith("Assault. Daemons:")


def test_a_unit_on_objective_consolidates_towards_it_and_can_leave_it(solo):
    solo.says("add unit cultists manoeuvre order objective", "enemy turn", "cultists are on the objective")
    assert "towards the nearest objective" in solo.says("cultists won the combat")
    solo.says("cultists left the objective")
    assert not solo.unit("cultists")["on_objective"]
