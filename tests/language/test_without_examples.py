"""A game of someone else's may have no examples."""

import pytest

from companion.dialogue import arbiter
from companion.language import sentences, words
from companion.language.language import Language
from companion.table.game import COMMON_SENTENCES

SENTENCES = """
language: en
lists: {guard: {range: {from: 1, to: 9}}}
intents:
  kill: {data: [{sentences: ["guard {guard} is dead"]}]}
  alarm: {data: [{sentences: [raise the alarm]}]}
  where: {data: [{sentences: ["where is guard {guard}"]}]}
"""


@pytest.fixture
def verdict_on(tmp_path):
    (tmp_path / "sentences.yaml").write_text(SENTENCES)
    language = Language(sentences.load(COMMON_SENTENCES, tmp_path / "sentences.yaml"))
    return lambda line: arbiter.on_typing(language, line, arbiter.as_said)


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("raise the blasted alarm", "raise the alarm"),
        ("guard two is stone dead", "guard two is dead"),
    ],
)
def test_a_spare_word_gives_a_guess_that_asks(verdict_on, line, plain):
    verdict = verdict_on(line)
    assert (words.join(words.spoken(words.split(verdict.wording))), verdict.is_sure) == (plain, False)


@pytest.mark.parametrize("line", ["guard two is nearly dead", "guard two is dead near four"])
def test_no_doubt_or_number_is_passed_over(verdict_on, line):
    assert "kill" not in [command.intent for command in verdict_on(line).commands]


def test_free_wordings_of_the_tables_own_commands_need_no_examples_of_the_games(verdict_on):
    verdict = verdict_on("could you say that one more time")
    assert (verdict.commands[0].intent, verdict.is_sure) == ("repeat", True)


RAID = """
language: en
lists: {foe: {values: []}, place: {values: [gate, well]}, inches: {range: {from: 1, to: 36}}}
pieces: {piece: [foe], place: [place]}
intents:
  destroyed: {data: [{sentences: ["{foe} is destroyed"]}]}
  lost: {data: [{sentences: ["{foe} lost {few} models"]}]}
  rolled: {data: [{sentences: ["{foe} rolled {die}"]}]}
  distance: {data: [{sentences: ["{foe} is {inches} inches away"]}]}
  blind: {data: [{sentences: ["{foe} can't see anything"]}]}
  arrived: {data: [{sentences: ["{foe} is on the {place}"]}]}
  turn: {data: [{sentences: [enemy turn]}]}
"""


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("my knights have wiped out the goblins", "goblins is destroyed"),
        ("killed three of the goblins", "goblins lost three models"),
        ("the die came up four for the ogre", "ogre rolled four"),
        ("there's nobody in sight for the ogre", "ogre can't see anything"),
        ("the goblins made it to the well", "goblins is on the well"),
        ("that's me finished, you're up", "enemy turn"),
        ("the ogre has wiped out my knights", None),
        ("the goblins are pinned down", None),
    ],
)
def test_the_common_meanings_belong_to_any_game(tmp_path, line, plain):
    (tmp_path / "sentences.yaml").write_text(RAID)
    known = sentences.load(COMMON_SENTENCES, tmp_path / "sentences.yaml")
    language = Language(known, names={"foe": {"goblins": "goblins", "ogre": "ogre"}})
    verdict = arbiter.on_typing(language, line, arbiter.as_said)
    reports = [command for command in verdict.commands if command.source != "table"]
    assert verdict.wording == plain if plain else not reports
