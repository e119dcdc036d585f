"""How the facts, phases and pieces of an opponent file are spoken of."""

import pytest

from companion.engine.reading import parse
from companion.language.reading import read
from companion.yaml_files import Mistake
from tests.support.opponents import PACK, against

HEIST = """\
name: Heist
phases: [move, shoot, regroup]
nicknames: {regroup: [rally]}
types:
  thief: {order: sneak, wounds: 4}
facts:
  tailed: Is a guard directly behind {name}?
  seen: Can {name} see you?
  laden: Is {name} carrying loot?
orders:
  sneak:
    move: [{if: [seen, laden, not tailed], do: bolt}, {if: tailed, do: turn round}, creep]
    shoot: throw a knife
start: [Mags the thief]
"""


def test_a_question_with_the_piece_last_is_put_and_reported_in_its_own_words(player):
    assert against(player, HEIST, "enemy turn").endswith(
        "if it can see you and it is carrying loot, unless a guard is directly behind it, bolt; "
        "failing that, if a guard is directly behind it, turn round; otherwise creep."
    )
    assert (
        player.says("my guard is directly behind mags") == "A guard is directly behind it. Mags: turn round."
    )
    assert "turn round" not in player.says("no guard is directly behind her")


@pytest.mark.parametrize(("line", "phase"), [("shooting phase", "shoot"), ("rally phase", "regroup")])
def test_a_phase_answers_to_its_usual_name_and_its_nickname(player, line, phase):
    against(player, HEIST, "enemy turn", line)
    assert player.state["phase"] == phase


@pytest.mark.parametrize(
    ("line", "left"),
    [("I wounded mags", 3), ("I put two more wounds on her", 2), ("took a wound off mags", 3)],
)
def test_a_wound_can_be_reported_as_the_players_doing(player, line, left):
    assert against(player, HEIST, "my turn", line) == f"Mags: {left} wounds left."


def test_a_piece_that_is_named_for_a_type_is_told_its_type():
    with pytest.raises(Mistake, match="That of mags is thief"):
        parse(HEIST + "win: {destroy: Mags}")


def test_a_fact_in_the_players_turn_is_echoed_with_its_piece(player):
    reply = against(player, PACK, "add a wolf", "my turn", "the wolf is over twelve inches away")
    assert reply == "Wolf 1, for its turn: over 12 inches."


@pytest.mark.parametrize("line", ["finished with the movement phase", "movement is over"])
def test_the_end_of_a_phase_leads_to_the_files_next(player, line):
    against(player, PACK, "add a wolf", "the wolves go first", line)
    assert (player.state["side"], player.state["phase"]) == ("enemy", "attack")


def test_a_name_of_the_examples_cannot_be_heard_in_place_of_a_piece(player):
    against(player, PACK, "add unit ulf wolf", "enemy turn")
    assert read(player.table.language, "ulf can see me", typed=False)
    assert not read(player.table.language, "alpha can see me", typed=False)


@pytest.mark.parametrize("line", ["rex is dead", "morgana is destroyed"])
def test_the_loss_of_a_piece_that_is_not_in_play_is_refused_and_not_noted(player, line):
    against(player, PACK)
    assert line.split()[0] in player.is_refused(line)
