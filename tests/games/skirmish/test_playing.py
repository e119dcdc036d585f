"""Games against opponent files."""

import pytest

from tests.support.opponents import PACK, against

HUNT = "add unit grey wolf", "enemy turn", "grey rolled four"


def test_the_conditional_order_the_facts_and_the_walk_through_agree(player):
    assert against(player, PACK, *HUNT) == (
        "Grey: lunge. If it can see you and you are within 7 inches, leap at the nearest throat; "
        "failing that, if it cannot see you, follow the trail; otherwise lope 7 inches closer."
    )
    assert player.says("walk me through it") == "Can grey see you?"
    assert player.says("yes") == "Is grey within 7 inches of you?"
    assert player.says("no") == "Grey: lope 7 inches closer."
    assert (
        player.says("go back 3 steps", "grey can see me, grey is 7.5 inches away")
        == "It can see you. 7.5 inches. Grey: lope 7 inches closer."
    )
    assert player.says("grey is seven inches away") == "7 inches. Grey: leap at the nearest throat."
    assert player.says("why").startswith("Grey. It rolled 4, which for wolf is lunge. You told me:")


def test_a_fact_is_forgotten_once_the_piece_has_acted(player):
    against(player, PACK, *HUNT, "grey is 20 inches away")
    assert player.says("attack phase") == "Attack. Grey: if you are within 7 inches, bite."


def test_a_fact_from_the_players_turn_holds_for_the_next(player):
    against(player, PACK, "add unit boss alpha wolf", "my turn", "boss can't see me")
    assert player.says("enemy turn") == "Turn 1, enemy. Boss: follow the trail."


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I finally put grey down for good", None),
        ("grey has a clear view of my men", {"scent": True}),
        ("grey is about a foot away from me", {"near": False}),
    ],
)
def test_players_own_words_need_no_examples(player, line, expected):
    against(player, PACK, *HUNT)
    if player.table.say(line).guess:
        player.says("yes")
    assert player.state["units"].get("grey", {}).get("facts") == expected


WOODS = PACK.replace(
    "types:",
    """\
  hidden: {ask: "Is {name} in the trees?", when: it is in the trees, say: [has gone to ground], lasts: game}
  cornered: {say: [has nowhere to go], implies: near}
conditions:
  snared: {order: nothing, lasts: turn, means: and will lose a turn}
  lame: {over: healed}
types:""",
).replace(
    "      - {if: near, do: bite}",
    "      - {if: lame, do: whine}\n      - {if: [near, not hidden], do: bite}",
)


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("grey is in the trees", {"hidden": True}),
        ("it isn't in the trees", {"hidden": False}),
        ("grey has gone to ground", {"hidden": True}),
        ("in the trees", {"hidden": True}),
        ("grey is not hidden", {"hidden": False}),
    ],
)
def test_a_fact_is_volunteered_in_the_files_words(player, line, facts):
    against(player, WOODS, *HUNT, line)
    assert player.unit("grey")["facts"] == facts


def test_what_a_fact_implies_holds_both_ways_and_the_later_report_wins(player):
    against(player, WOODS, *HUNT, "grey can see me")
    assert player.says("grey has nowhere to go") == "It is cornered. Grey: leap at the nearest throat."
    assert player.says("grey is 30 inches away") == "30 inches. Grey: lope 7 inches closer."
    assert "cornered" not in player.unit("grey")["facts"]


def test_a_condition_takes_the_place_of_one_turn_or_changes_a_line(player):
    against(player, WOODS, *HUNT, "grey is lame")
    assert player.says("next") == "Attack. Grey: whine."
    assert player.says("grey is healed, grey is snared").startswith(
        "Grey: healed. Grey: snared, and will lose a turn."
    )
    assert player.says("my turn", "enemy turn") == "Turn 2, enemy. Grey: snared."
    player.is_refused("grey rolled four")
    player.says("enemy turn", "grey rolled one")
    assert (player.unit("grey")["conditions"], player.unit("grey")["action"]) == ([], "circle")


@pytest.mark.parametrize(
    ("table", "turn", "roll", "order"),
    [
        ("die: D3, roll: {1: circle, 2-3: lunge}", 1, "two", "lunge"),
        ("die: 2D6, roll: {2-7: circle, 8+: lunge}", 1, "a five and a three", "lunge"),
        ("die: d10, roll: {1-9: circle, 10: lunge}", 1, "ten", "lunge"),
        ("die: D100, roll: {01-95: circle, 96-00: lunge}", 1, "ninety six", "lunge"),
        ("modifier: {3: +2}, roll: {1-6: circle, 7+: lunge}", 2, "six", "circle"),
        ("modifier: {3: +2}, roll: {1-6: circle, 7+: lunge}", 3, "five", "lunge"),
        ("modifier: turn, roll: {1-5: circle, 6: lunge}", 9, "one", "lunge"),
        ("modifier: -3, roll: {1: circle, 2-6: lunge}", 1, "two", "circle"),
    ],
)
def test_any_die_with_a_modifier_by_round(player, table, turn, roll, order):
    text = PACK.replace("roll: {1-2: circle, 3-6: lunge}", table)
    against(player, text, "I roll the dice", "add unit grey wolf", "enemy turn", f"it's turn {turn}", "next")
    assert "not 101" in player.is_refused("grey rolled 101")
    player.says(roll)
    assert player.unit("grey")["action"] == order


def test_a_standing_order_is_chosen_at_set_up_and_then_fixed(player):
    against(player, PACK.replace("order: lunge", "standing: [circle, lunge]"))
    assert player.is_unclear("add unit boss alpha wolf") == "Which standing order: circle or lunge?"
    assert player.says("circle", "enemy turn") == "Turn 1, enemy. Boss: keep its distance."
    assert "do it anyway" in player.is_refused("set boss to lunge")
    assert player.says("do it anyway", "enemy turn").startswith("Turn 2, enemy. Boss: if it can see you")


def test_a_piece_can_have_its_own_value(player):
    against(player, PACK, "add unit grey wolf leap 12", *HUNT[1:])
    assert (
        player.says("grey can see me and it is 11 inches away")
        == "It can see you. 11 inches. Grey: leap at the nearest throat."
    )


def test_a_brief_is_all_that_is_said_after_the_first_time(player):
    against(player, PACK.replace("  lunge:\n", "  lunge:\n    brief: close in\n"), "add unit boss alpha wolf")
    assert "follow the trail" in player.says("enemy turn")
    assert player.says("enemy turn") == "Turn 2, enemy. Boss: close in."
    assert "follow the trail" in player.says("boss")


def test_numbered_questions_are_steps_that_name_each_other(player):
    steps = "steps:\n  q1: [{if: near, do: q2}, wait]\n  q2: [{if: scent, do: bite}, sniff]\n"
    against(player, PACK.replace("{if: near, do: bite}", "q1") + steps, *HUNT, "next")
    asked = [player.says(line) for line in ("walk me through it", "yes", "no")]
    assert asked == ["Is grey within 7 inches of you?", "Can grey see you?", "Grey: sniff."]


def test_reserves_come_on_by_the_files_numbers(player):
    against(player, PACK + "reserves: {from: 1, needs: 5, certain: 2, order: circle}", "I roll the dice")
    assert "It takes 5 or more" in player.says("add unit grey wolf in reserve", "enemy turn")
    assert player.says("four") == "Grey: in reserve."
    assert player.says("enemy turn") == "Turn 2, enemy. Coming on: grey. Grey: keep its distance."


WAVES = (
    "waves: {until: 2, at: ford, modifier: {2: +3}, roll: {1-3: nothing, 4-6: 2 wolf, 7+: an alpha wolf}}\n"
)


def test_waves_bring_on_numbered_pieces_until_they_end(player):
    against(player, PACK + WAVES, "I roll the dice", "enemy turn")
    assert "do it anyway" in player.is_refused("my turn")
    assert player.says("five") == "New at the ford: wolves 1 and 2."
    player.says("wolves one and two are dead")
    assert player.state["winner"] is None
    assert player.says("enemy turn", "four").startswith(
        "New at the ford: alpha wolf 1. Alpha wolf 1: if it can"
    )
    assert player.says("it is dead").endswith("You win: the opponent has no pieces left.")


def test_a_number_answers_which_by_the_name_and_not_by_the_place_in_the_list(player):
    against(player, PACK, "add three wolves", "enemy turn", "wolf one is dead")
    assert player.is_unclear("the wolf is dead") == "Which unit: wolf 2 or wolf 3?"
    player.says("two")
    assert [*player.state["units"]] == ["wolf 3"]


def test_no_surprise_comes_twice_before_the_deck_has_run_out(player):
    cards = "surprises: [Rain., Mist., {say: A horn., everyone: circle}, {say: A howl., bring: a wolf}]"
    against(player, PACK + cards, "add unit boss alpha wolf")
    turns = sorted(player.says("enemy turn").partition("Surprise. ")[2] for _ in range(4))
    assert [turn.partition(".")[0] for turn in turns] == ["A horn", "A howl", "Mist", "Rain"]
    assert "keep its distance" in turns[0]
    assert "New: wolf 1." in turns[1]
    assert "Surprise." in player.says("enemy turn")


@pytest.mark.parametrize(
    ("rules", "lines", "winner"),
    [
        ("win: {kills: 2}", ["grey is dead", "black is dead"], "player"),
        ("win: {destroy: alpha wolf}", ["grey is dead", "boss is dead"], "player"),
        ("win: {survive: 2}", ["enemy turn", "my turn", "enemy turn"], "player"),
        ("win: {hold: [den, ford]}", ["I hold the den", "I hold the ford"], "player"),
        ("lose: {hold: 1}", ["I hold the den", "grey is on the den", "black is on the den"], "enemy"),
        ("lose: {pieces: 5}", ["add a wolf", "add a wolf"], "enemy"),
        ("turns: 1", ["grey is on the den", "enemy turn"], "enemy"),
        ("turns: 1", ["enemy turn"], "draw"),
        ("turns: 1\nwin: {hold: 2}", ["I hold the den", "enemy turn"], "enemy"),
        ("turns: 1\nlose: {hold: 2}", ["grey is on the den", "enemy turn"], "player"),
    ],
)
def test_each_way_to_win(player, rules, lines, winner):
    text = f"{PACK}objectives: [den, ford]\nstart: {{grey: wolf, black: wolf, boss: alpha wolf}}\n{rules}"
    against(player, text, "enemy turn", *lines[:-1])
    assert player.state["winner"] is None
    player.says(lines[-1])
    assert (player.state["winner"], player.state["phase"]) == (winner, "over")
    player.says("undo")
    assert player.state["winner"] is None


def test_models_are_counted_down_to_the_last(player):
    text = PACK.replace("leap: 7", "models: 4, leap: 7").replace(
        "{if: near, do: bite}", "{if: half strength, do: flee}"
    )
    against(player, text, "add unit black wolf", *HUNT)
    assert player.says("grey lost one", "grey has two left") == "Grey: 2 models left."
    assert "Grey: flee." in player.says("attack phase")
    player.is_refused("grey lost three")
    assert player.says("grey lost two") == "Grey: destroyed."


def test_pieces_share_out_the_objectives_that_their_words_name(player):
    text = PACK.replace("follow the trail", '"run for {objective}"') + "objectives: [den, ford]"
    against(player, text, "add two alpha wolves", "enemy turn")
    assert {unit["heading_for"] for unit in player.state["units"].values()} == {"den", "ford"}


def test_a_saved_opponent_is_a_game_by_its_name_and_outlives_the_library(player):
    against(player, PACK, *HUNT, "play space hulk")
    assert "Wolf Pack. Its types" in player.says("play wolf pack")
    player.says("delete opponent wolf pack", "yes")
    assert "Back to Wolf Pack, game 1." in player.says("resume game one")
    player.restart()
    assert player.says("grey can't see me") == "It cannot see you. Grey: follow the trail."
    assert "Wolf Pack. Its types" in player.says("new game")


def test_an_opponent_cannot_take_the_name_of_a_built_in_game(player):
    against(player, PACK.replace("Wolf Pack", "Space Hulk"), "play space hulk")
    assert player.state["game"] == "hulk"


def test_the_help_has_the_files_own_words_and_each_is_taken(player):
    against(player, WOODS, "add unit grey wolf", "enemy turn")
    offered = player.says("help").removeprefix("You can say: ").partition(". At any time")[0].split("; ")
    assert "grey can see me" in offered
    player.says(*offered)


@pytest.mark.parametrize("name", ["Free Company", "Last Light"])
def test_a_shipped_opponent_plays_to_a_result_by_next_alone(player, name):
    replies = [player.says(f"try the {name} example")]
    while player.state["phase"] != "over":
        replies.append(player.says("next"))
    assert player.state["winner"]
    assert "Surprise." in " ".join(replies)
    assert "{" not in " ".join(replies)


def test_a_flowchart_is_typed_as_it_is_printed(player):
    chart = """\
name: Bandits
you: villager
facts:
  close: Is a villager within 5 inches of {name}?
  seen: Can {name} see a villager?
  armed: Is it armed?
types: {bandit: {order: rob}}
orders: {rob: go to question 1}
steps:
  1: {if: close or armed, yes: go to 2, no: hide}
  2: {if: seen, yes: demand money, no: search}
start: [2 bandits, Ned the bandit]
"""
    against(player, chart, "enemy turn")
    assert [*player.state["units"]] == ["bandit 1", "bandit 2", "ned"]
    assert (
        player.says("a villager is four inches from ned, he can see a villager")
        == "4 inches. It can see a villager. Ned: demand money."
    )
    assert (
        player.says("no villager within five of bandit one, it isn't armed")
        == "Over 5 inches. It is not armed. Bandit 1: hide."
    )


def test_a_type_names_its_one_piece_and_its_plural_names_them_all(player):
    against(player, PACK, "add unit boss alpha wolf", "add unit grey wolf", "add five wolves", "enemy turn")
    player.says("wolves two to four are dead")
    assert player.says("how many wolves are left") == "3 wolves: grey, wolf 1 and wolf 5."
    player.says("all the wolves are dead")
    assert [*player.state["units"]] == ["boss"]
    player.says("the alpha wolf is dead")
    assert player.says("how many have I killed") == "You have destroyed 7."


def test_a_correction_takes_up_a_game_that_a_report_had_ended(player):
    against(player, PACK + "objectives: den\nlose: {hold: den}", *HUNT, "grey is on the den")
    assert player.says("I have two units on the den").endswith("The game goes on.")
    assert (player.state["winner"], player.state["phase"]) == (None, "movement")


def test_a_wave_can_roll_its_size_and_bring_a_leader_only_once(player):
    against(player, PACK + "waves: {roll: {1-6: the alpha wolf + D3 wolves}}", *["enemy turn"] * 4)
    types = [unit["type"] for unit in player.state["units"].values()]
    assert (types.count("alpha wolf"), 4 < types.count("wolf") < 12) == (1, True)


def test_a_wave_that_the_player_hands_back_still_gets_its_orders(player):
    against(player, PACK + "waves: {roll: {1-6: an alpha wolf}}", "I roll the dice", "enemy turn")
    assert "Alpha wolf 1: if it can see you" in player.says("you roll")


def test_one_distance_is_not_asked_when_another_has_settled_it(player):
    text = PACK.replace("types:", "  far: Is {name} within 20 inches of you?\ntypes:")
    against(
        player,
        text.replace("- {if: near, do: bite}", "[{if: [far, scent], do: howl}, {if: near, do: bite}]"),
        *HUNT,
    )
    assert player.says("next", "walk me through it", "no") == "Grey: nothing in this phase."


def test_a_first_line_of_doing_nothing_is_not_mistaken_for_the_rest(player):
    lines = "[{if: scent, do: nothing}, {if: near, do: bite}, growl]"
    reply = against(player, PACK.replace("- {if: near, do: bite}", lines), *HUNT, "next")
    assert reply.startswith("Attack. Grey: if it can see you, do nothing; otherwise if you are within 7")
