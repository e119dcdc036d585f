import pytest


@pytest.fixture
def shooting(solo):
    solo.says(
        "add unit marines hybrid range 24 strength 4", "enemy turn", "marines rolled 4", "shooting phase"
    )
    return solo


@pytest.mark.parametrize(
    ("seen", "choice"),
    [
        ("infantry in cover at ten, a vehicle in the open at eight", "the vehicle at 8"),
        ("infantry in the open at 20, a vehicle in the open at 8", "the infantry at 20"),
        ("a vehicle in cover at 5, infantry in cover at 20", "the infantry at 20"),
        ("a vehicle in cover at 5, infantry in the open at 25", "the vehicle at 5"),
        ("infantry at 24, infantry at 12", "the infantry at 12"),
        ("infantry at 9 out of sight, infantry at 24", "the infantry at 24"),
        ("infantry at 9 toughness 7, infantry at 20", "the infantry at 9"),
        ("infantry at 9 toughness 8, infantry at 20", "the infantry at 20"),
        ("a tank at 9 armour 10, infantry in cover at 20", "the vehicle at 9"),
        ("a tank at 9 armour 11, infantry in cover at 20", "the infantry at 20"),
        ("a tank at 9 it can't hurt", "none of those"),
        ("infantry at 9 under half can fire, infantry at 20", "the infantry at 20"),
        ("infantry at 9 half can fire, infantry at 20", "the infantry at 9"),
        ("infantry at 9 under half can fire, infantry at 20 half can fire", "the infantry at 9"),
    ],
)
def test_the_target_is_picked_by_priority(shooting, seen, choice):
    assert shooting.says(seen) == f"Marines: fire at {choice}."


def test_a_target_can_be_passed_over_afterwards(shooting):
    assert "at 20" in shooting.says("infantry at 9, infantry at 20", "under half can fire")


def test_a_unit_with_no_secondary_ignores_vehicles(shooting):
    assert "at 20" in shooting.says("marines can't hurt vehicles", "a tank at 3, infantry in cover at 20")


def test_shooting_and_melee_are_judged_apart(shooting):
    seen = "infantry in cover at 10, a walker in the open at 6 it can't hurt in melee"
    assert "vehicle" in shooting.says(seen)
    assert shooting.says("assault phase", f"marines see {seen}") == "Marines: charge the infantry at 10."


def test_an_exact_tie_is_broken_at_random(shooting):
    assert len({shooting.says("infantry at 9, infantry at 9") for _ in range(8)}) == 2


@pytest.mark.parametrize(
    ("defence", "answer"),
    [
        ("toughness 7", "Yes, it wounds on a 6"),
        ("toughness eight", "No"),
        ("armour 10", "Yes"),
        ("armor 11", "No"),
    ],
)
def test_it_says_what_a_strength_can_hurt(solo, defence, answer):
    assert solo.says(f"can strength four hurt {defence}?").startswith(answer)


def test_it_moves_on_one_target_and_fires_at_another(solo):
    solo.says("add unit havocs support range 48", "enemy turn", "havocs rolled 1")
    reply = solo.says("infantry at 70, a tank at 20")
    assert "move on the infantry at 70; fire at the vehicle at 20" in reply
    assert solo.says("shooting phase").endswith("Havocs: fire at the target if it is in sight.")


def test_targets_can_be_reported_one_at_a_time(solo):
    solo.says(
        "add unit havocs support range 48", "enemy turn", "havocs rolled 6", "infantry in the open at 10"
    )
    assert "the infantry at 10" in solo.says("a vehicle in the open at 5")
    assert "the vehicle at 5" in solo.says("forget the targets", "a vehicle in the open at 5")
    assert "from your left" in solo.says("pick one")


def test_a_unit_that_backs_off_is_not_first_told_to_move_on_its_target(solo):
    solo.says("add unit havocs support range 48", "enemy turn", "havocs rolled 1")
    assert solo.says("infantry at nine").startswith(
        "Target: the infantry at 9. Havocs: move and fire. Back off"
    )
