"""Playing a mission: entries, the secret stack, the squad, and how it ends."""

from collections import Counter

import pytest

from companion.games.hulk import mission_file
from companion.games.hulk.rules import deck
from companion.storage import backups
from tests.support.player import Player

# Squares to   west lock  chimney  drain  east lock
#   gate            3         8      14       16
#   hall            8         3       9       11
#   kiln           13         8       4        6
#   vault          17        12       8        2
FOUNDRY = '''
assets = ["vault", "gate"]
start = "gate"
map = """
        C
        .
        .
W..g....h....k...v.E
             .
             .
             .
             D
"""
[entries]
W = "west lock"
C = "chimney"
D = "drain"
E = "east lock"
[places]
g = "gate"
h = "hall"
k = "kiln"
v = "vault"
'''
SQUAD = 'squad = ["Sergeant Brandt", "Ivo", "Marek"]\nheavy = "Marek"\n'


def begin(player, text=FOUNDRY):
    player.table.start("hulk", mission_file.imported(text.encode(), "foundry.toml"))
    return player


@pytest.fixture
def foundry(player):
    return begin(player)


@pytest.fixture
def squad(player):
    return begin(player, SQUAD + FOUNDRY)


def entries(player):
    return [blip["entry"] for blip in player.state["blips"].values()]


def walk(player, route):
    for place in route.split():
        player.says(f"the squad is at the {place}")


# Entries


@pytest.mark.parametrize(
    ("rows", "squares"),
    [
        (("a..b",), 3),
        (("a..", "...", "..b"), 2),
        (("a.", " b"), 2),
        (("a b", ". .", "..."), 6),
        (("a#-b",), 3),
        (("a ", " b"), float("inf")),
    ],
    ids=["straight", "diagonal", "corner", "round a wall", "any character", "corners that touch"],
)
def test_distance_is_the_shortest_walk_and_cuts_no_corner(rows, squares):
    assert deck.distance(rows, "a", "b") == deck.distance(rows, "b", "a") == squares


@pytest.mark.parametrize(
    ("route", "roll", "die", "entry"),
    [
        pytest.param("", 6, 6, "east lock", id="protect: nearest its asset"),
        pytest.param("", 4, 4, "west lock", id="lurk: nearest the squad"),
        pytest.param("kiln", 4, 4, "drain", id="lurk: after a move"),
        pytest.param("", 1, 1, "west lock", id="attack: nearest the squad"),
        pytest.param("hall", 1, 1, "chimney", id="attack: after a move"),
        pytest.param("hall kiln", 3, 3, "chimney", id="harass: the nearest behind"),
        pytest.param("kiln", 3, 3, "west lock", id="harass: equally near is not behind"),
        pytest.param("kiln hall", 3, 3, "drain", id="harass: the squad has turned back"),
        pytest.param("hall hall", 3, 3, "west lock", id="harass: a place said twice is one move"),
        pytest.param("", 3, 2, "chimney", id="harass: none is behind until the squad moves"),
        pytest.param("", 2, 2, "chimney", id="pincer: not under six squares"),
        pytest.param("kiln", 2, 2, "east lock", id="pincer: six is far enough"),
        pytest.param("hall", 2, 2, "drain", id="pincer: not behind"),
    ],
)
def test_each_behaviour_has_its_entry_and_nothing_is_asked(foundry, route, roll, die, entry):
    walk(foundry, route)
    assert f"by the {entry}" in foundry.says(f"new blip rolled {roll}")
    assert (foundry.dice, entries(foundry), foundry.question) == ({1: die}, [entry], None)


def test_a_guard_comes_on_by_the_asset_that_it_is_to_guard(foundry):
    foundry.says("make the gate the most important", "new blip rolled 6")
    assert entries(foundry) == ["west lock"]


def test_a_reinforcer_follows_its_target_or_comes_as_near_as_it_can(foundry):
    foundry.says("new blip rolled 2", "genestealer turn", "none", "marine turn", "we are at the vault")
    foundry.says("new blip rolled 5")
    assert entries(foundry) == ["chimney", "chimney"]
    foundry.says("undo", "seal the chimney", "new blip rolled 5")
    assert entries(foundry) == ["chimney", "west lock"]


def test_a_reinforcer_with_a_choice_of_targets_gets_its_entry_with_the_answer(foundry):
    foundry.says("new blips rolled 1, 2 and 5")
    assert "nearest for blip 3" in foundry.question
    assert entries(foundry) == ["west lock", "chimney", None]
    assert "by the chimney" in foundry.says("blip 2")


def test_a_pincer_with_no_entry_ahead_uses_the_farthest(foundry):
    walk(foundry, "hall kiln")
    foundry.says("seal the east lock", "new blip rolled 2")
    assert entries(foundry) == ["west lock"]
    assert "the farthest entry, at 13 squares" in foundry.says("why")


def test_a_lurker_waits_only_if_its_entry_is_under_six_squares_off(foundry):
    assert "Wait there" in foundry.says("we are at the kiln", "new blip rolled 4")
    assert "by the east lock. Move towards" in foundry.says("seal the drain", "new blip rolled 4")


def test_the_nearest_part_of_a_split_squad_counts(foundry):
    foundry.says("some of us are at the vault", "new blip rolled 1")
    assert (foundry.state["squad_at"], entries(foundry)) == (["gate", "vault"], ["east lock"])
    foundry.says("seal the east lock", "new blip rolled 1")
    assert entries(foundry)[-1] == "west lock"


def test_a_tie_is_rolled(foundry):
    foundry.says("we are at the gate and the hall", *["new blip rolled 1"] * 10)
    assert set(entries(foundry)) == {"west lock", "chimney"}
    assert "on a roll of" in foundry.says("why")


def test_a_sealed_entry_is_never_used(foundry):
    foundry.says("seal the west lock and the east lock", "seal the chimney", "we are at the hall")
    foundry.says(*(f"new blip rolled {roll}" for roll in (6, 5, 4, 3, 2, 1)))
    assert entries(foundry) == ["drain"] * 6
    assert "sealed" in foundry.is_refused("blip 6 comes on by the chimney")
    foundry.says("unseal the chimney", "new blip rolled 1")
    assert entries(foundry)[-1] == "chimney"


def test_with_every_entry_sealed_no_blip_comes_on(player):
    begin(player, 'blips_per_turn = 1\nentries = ["drain"]').says("seal the drain")
    assert "Every entry is sealed" in player.says("genestealer turn")
    assert "Every entry is sealed" in player.is_refused("new blip")
    assert player.dice == {}


def test_the_player_can_overrule_an_entry(foundry):
    assert "by the drain" in foundry.says("new blip rolled 1", "it comes on by the drain")
    foundry.says("we are at the hall")
    assert entries(foundry) == ["drain"]
    assert "your choice" in foundry.says("why blip 1")


def test_ruling_out_an_entry_moves_only_the_blip_that_was_sent_there(foundry):
    foundry.says("new blips rolled 1 and 6", "not the west lock")
    assert entries(foundry) == ["chimney", "east lock"]


def test_ruling_out_an_entry_that_is_not_in_use_is_acknowledged_and_kept(foundry):
    reply = foundry.says("new blip rolled 1", "not the chimney")
    assert reply.startswith("Blip 1 will not use the chimney.")
    assert entries(foundry) == ["west lock"]
    foundry.says("not the west lock")
    assert entries(foundry) == ["drain"]


def test_a_harasser_that_cannot_use_the_only_entry_behind_becomes_a_pincer(foundry):
    foundry.says("we are at the hall", "new blip rolled 3", "not the west lock")
    assert (foundry.dice, entries(foundry)) == ({1: 2}, ["drain"])


def test_with_no_map_an_entry_is_rolled_among_those_that_are_left(hulk):
    hulk.says("the entries are north duct and south duct and east hatch", "seal the east hatch")
    hulk.says(*["new blip rolled 1"] * 10)
    assert set(entries(hulk)) == {"north duct", "south duct"}
    first = entries(hulk)[-1]
    hulk.says(f"not the {first}")
    assert {first, entries(hulk)[-1]} == {"north duct", "south duct"}
    assert "no entry" in hulk.is_refused(f"not the {entries(hulk)[-1]}")


def test_with_no_entries_the_player_is_given_the_rule(hulk):
    assert "closest entry" in hulk.says("new blip rolled 1")
    hulk.says("new blip rolled 3")
    assert entries(hulk) == [None, None]
    assert "behind" in hulk.question


def test_a_map_does_not_say_who_is_within_six(foundry):
    foundry.says("new blip rolled 6", "genestealer turn")
    assert "within six" in foundry.question


def test_the_starting_blips_come_on_with_those_of_the_first_turn(player):
    begin(player, "blips_at_start = 3\nblips_per_turn = 1\n" + FOUNDRY).says("marine turn")
    assert player.dice == {}
    player.says("genestealer turn")
    assert len(player.dice) == 4
    player.says("genestealer turn", "marine turn")
    assert len(player.dice) == 5


# The stack


def drawn(player, count):
    """What is under each of so many new blips."""
    first = len(player.dice) + 1
    for number in range(first, first + count):
        player.says("new blip rolled 1", f"reveal blip {number}")
    return [blip["models"] for blip in player.state["blips"].values()][first - 1 :]


def test_the_stack_is_drawn_without_replacement_and_reshuffled_when_empty(player):
    begin(player, "stack = [1, 1, 2, 3, 4]")
    passes = [tuple(drawn(player, 5)) for _ in range(3)]
    assert all(Counter(each) == {1: 2, 2: 1, 3: 1, 4: 1} for each in passes)
    assert len(set(passes)) > 1


def test_nothing_tells_one_stack_from_another_until_a_reveal(tmp_path):
    lines = "genestealer turn", "why", "what are the orders", "blip 2 is dead", "undo", "what's the mission"
    seen = []
    for models in 1, 3:
        with Player(tmp_path / str(models)) as player:
            begin(player, f"blips_at_start = 3\nstack = [{models}]\n{FOUNDRY}")
            seen.append([(player.says(line), player.state, player.table.board) for line in lines])
            assert player.says("reveal blip 2").startswith(f"Blip 2 is {models} Genestealer")
            assert [blip["models"] for blip in player.state["blips"].values()] == [None, models, None]
    assert seen[0] == seen[1]


def test_neither_undo_nor_another_roll_nor_a_restart_redraws(player):
    first = drawn(begin(player, "stack = [1, 2, 3, 4, 5, 6]"), 4)
    player.says(*["undo"] * 8, "new blip", "reroll blip 1", "reveal blip 1")
    player.restart()
    assert [player.state["blips"]["1"]["models"], *drawn(player, 3)] == first


def test_a_counter_with_nothing_under_it_is_removed(player):
    assert "is nothing" in begin(player, "stack = [0]").says("new blip rolled 1", "reveal blip 1")
    assert player.dice == {}


def test_the_player_s_own_counter_counts_for_more_than_the_stack(player):
    begin(player, "stack = [1]").says("new blip rolled 1", "blip 1 is 3 genestealers")
    assert player.says("reveal blip 1") == "Blip 1 is 3 Genestealers."


# The squad


def test_a_marine_answers_to_any_word_of_his_name_and_to_his_weapon(squad):
    assert squad.says("the sergeant is dead") == "Sergeant Brandt: dead."
    assert squad.says("the flamer is dead") == "Marek: dead."
    assert list(squad.state["marines"]) == ["ivo"]


@pytest.mark.parametrize("line", ["a marine died", "blip 1 killed a marine"])
def test_an_unnamed_death_asks_which_marine(squad, line):
    squad.says("new blip")
    assert squad.table.say(line).reply == "Which Marine?"
    assert squad.says("Ivo") == "Ivo: dead."
    assert list(squad.state["marines"]) == ["sergeant brandt", "marek"]


def test_an_unnamed_death_does_not_hold_up_the_rest_of_its_line(squad):
    reply = squad.says("new blip", "the sergeant is dead", "blip 1 is dead and a marine died")
    assert reply == "Blip 1 dead. Which Marine? Say, for example: Ivo is dead."
    assert list(squad.state["marines"]) == ["ivo", "marek"]


def test_a_blip_kills_a_marine_and_lives(squad):
    assert squad.says("new blip", "blip 1 killed Ivo") == "Ivo: dead."
    assert list(squad.dice) == [1]


def test_with_no_squad_a_death_is_only_noted(foundry):
    assert foundry.says("a marine died").startswith("Noted")


def test_a_living_marine_kills_blips(squad):
    squad.says("new blips rolled 1, 1 and 1", "Marek burns 1 and 2", "Marek is dead")
    assert squad.is_refused("Marek burns 3") == "Marek is dead."
    assert list(squad.dice) == [3]


@pytest.mark.parametrize("loss", ["Marek is dead", "Marek is out of ammo", "no heavy weapons left"])
def test_orders_mention_a_heavy_weapon_only_while_there_is_one(squad, loss):
    squad.says("new blip rolled 1", "genestealer turn")
    assert "heavy weapon" in squad.says("what is blip 1 doing")
    assert "heavy weapon" not in squad.says(loss, "what is blip 1 doing")
    assert "heavy weapon" in squad.says("Ivo has the flamer", "what is blip 1 doing")


def test_another_heavy_weapon_does_not_bring_back_one_that_was_gone(squad):
    squad.says("no heavy weapons left", "Ivo has the flamer")
    assert [name for name, marine in squad.state["marines"].items() if marine["heavy"]] == ["ivo"]


def test_a_mission_made_by_word_can_be_saved_and_played_again(hulk):
    hulk.says("add entry north duct", "add marines corvin and osric", "osric has the flamer")
    hulk.says("we win if we survive turn 1", "save the mission as short watch")
    made = hulk.state
    hulk.table.start("hulk")
    hulk.says("load mission short watch")
    assert (hulk.state["entries"], hulk.state["marines"]) == (made["entries"], made["marines"])
    assert "You win" in hulk.says("genestealer turn", "marine turn")


def test_a_saved_mission_is_not_taken_for_damage(hulk):
    hulk.says("add entry north duct", "save the mission as short watch")
    assert not backups.is_amiss(hulk.folder)


# The end


def turns(count):
    return ["genestealer turn", "marine turn"] * count


@pytest.mark.parametrize(
    ("mission", "lines", "winner", "ending"),
    [
        (1, [*turns(1), "we are at the gallery", *turns(1), "we reached the lift"], "player", "You win"),
        (1, turns(12), "enemy", "Time has run out"),
        (
            2,
            ["we are at the nest", *turns(1), "i burned the nest", "we are at the dock"],
            "player",
            "You win",
        ),
        (
            2,
            [*turns(1), "corvin and hale are dead", "osric and tobias are dead", "varro is dead"],
            "enemy",
            "The squad is lost",
        ),
        (3, ["hale is dead", *turns(8)], "player", "You win"),
        (3, [*turns(2), "tobias is dead"], "enemy", "Tobias had to live"),
    ],
    ids=["lift won", "lift lost", "brood won", "brood lost", "beacon won", "beacon lost"],
)
def test_each_shipped_mission_is_won_and_lost(hulk, mission, lines, winner, ending):
    for line in f"load mission {mission}", *lines[:-1]:
        hulk.says(line)
        assert hulk.state["winner"] is None, line
    assert ending in hulk.says(lines[-1])
    assert (hulk.state["winner"], hulk.state["phase"], hulk.question) == (winner, "over", None)
    assert entries(hulk)
    assert set(entries(hulk)) <= set(hulk.state["entries"])


def test_every_goal_must_hold_at_once(player):
    begin(player, FOUNDRY + '[win]\nreach = "hall"\ndestroy = "vault"\nsurvive = 1')
    player.says("we are at the hall", *turns(1), "we are at the vault", "the vault is destroyed")
    assert player.state["winner"] is None
    assert "You win" in player.says("we are at the hall")


def test_an_ending_can_be_taken_back_or_played_past(squad):
    assert "had to live" in squad.says("Ivo must live", "Ivo is dead")
    squad.says("Ivo is alive")
    assert squad.state["winner"] is None
    squad.says("we win if we reach the hall", "we are at the hall")
    assert "The mission is over" in squad.is_refused("genestealer turn")
    squad.says("do it anyway")
    assert (squad.state["winner"], squad.state["phase"]) == ("player", "genestealer")


def test_a_mission_cannot_replace_a_game_under_way(hulk):
    hulk.says("genestealer turn")
    assert "The game has begun" in hulk.is_refused("load mission 1")
