import pytest


@pytest.mark.parametrize(
    ("roll", "coming_on", "on_the_board"),
    [
        (6, "guard the nest. Enter nearest the nest", "within three squares"),
        (5, "reinforce blip 1. Enter nearest to that blip", "reinforce blip 1"),
        (4, "Enter nearest the Marines", "without attacking, and end in cover"),
        (3, "Enter behind", "out of the line of fire"),
        (2, "six or more squares from the Marines, ahead or to the side", "Advance on the Marines"),
        (1, "lets it come on this turn", "in reach, go for the heavy weapon; otherwise go for the nearest"),
    ],
)
def test_each_face_has_an_order_for_coming_on_and_one_for_the_board(hulk, roll, coming_on, on_the_board):
    hulk.says("add asset nest", "there is a way behind", "add a genestealer with no die")
    assert coming_on in hulk.says(f"new blip rolled {roll}")
    hulk.says("marine turn", "what's blip 2 doing")
    assert on_the_board in hulk.says("give me the long version")


def test_orders_are_full_at_first_then_short_with_blips_named_together(hulk):
    hulk.says("new blips rolled 1 and 1")
    assert "heavy weapon" in hulk.says("genestealer turn")
    assert hulk.says("genestealer turn") == "Turn 2. Blips 1 and 2: attack."


@pytest.mark.parametrize(
    ("set_up", "fact", "answer", "order"),
    [
        (
            "new blip rolled 1, marine turn",
            "it can reach the heavy weapon",
            "yes",
            "Go for the heavy weapon.",
        ),
        ("new blip rolled 1, marine turn", "no heavy weapon in reach", "no", "Go for the nearest Marine."),
        ("new blip rolled 2", "no entry is six squares away", "no", "Use the farthest entry."),
        ("new blip rolled 4", "it is 5 squares away", "yes", "and wait there."),
        ("new blip rolled 4", "it is 6 squares away", "no", "and move towards them."),
    ],
)
def test_a_volunteered_fact_and_a_walk_through_give_the_same_definite_order(
    hulk, set_up, fact, answer, order
):
    assert hulk.says(set_up, fact).endswith(order)
    assert hulk.says("undo", "walk me through it", answer).endswith(order)


def test_why_gives_the_roll_and_the_rule(hulk):
    why = hulk.says("new blip rolled 3", "no", "why")
    assert why == "Blip 1. It rolled a 3, harass. With no way behind the Marines, harass becomes pincer."


def test_three_turns_with_eight_blips_need_few_questions(hulk):
    hulk.says("add asset nest", "2 blips per turn")
    asked = 0
    for line in ["2 new blips", *["marine turn", "genestealer turn"] * 3]:
        hulk.says(line)
        while hulk.question:
            asked += 1
            hulk.says("one" if "nearest" in hulk.question else "no")
    assert len(hulk.dice) == 8
    assert asked <= 7
