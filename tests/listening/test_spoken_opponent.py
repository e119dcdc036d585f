"""A new opponent's own names and words, through `--audio`, on synthetic speech."""

import pytest

from companion.games.skirmish import files
from companion.language import words
from tests.support.command import rows
from tests.support.opponents import PACK
from tests.support.speech import STEADY, record

LINES = "add a wolf", "enemy turn", "wolf one rolled four", "the wolf is tangled", "attack phase"


def test_it_is_played_by_voice_with_no_training(tmp_path, whisper, first_pass):
    (file := tmp_path / "pack.yaml").write_text(PACK + "conditions: {tangled: {}}")
    clip = record(tmp_path / "game.wav", *(f"companion, {line}" for line in LINES), voice=STEADY)
    exchanges = rows("play", "--opponent", file, "--json", "--audio", clip, *first_pass)[1:]
    assert [exchange["status"] for exchange in exchanges] == ["ok"] * len(LINES), [
        e["heard"] for e in exchanges
    ]
    wolf = exchanges[-1]["state"]["units"]["wolf 1"]
    assert (wolf["action"], wolf["conditions"], exchanges[-1]["state"]["phase"]) == (
        "lunge",
        ["tangled"],
        "attack",
    )


@pytest.mark.parametrize("denial", ["it isn't tangled", "it is not tangled"])
def test_a_denial_is_known_for_the_opposite_of_its_statement(denial):
    assert words.affirmed(words.split(denial)) == ("it", "is", "tangled")
    assert words.affirmed(("can't", "cannot", "hasn't")) == ("can", "can", "has")


def test_a_fact_is_taken_without_its_article(player):
    text = PACK.replace("facts:\n", "facts:\n  perched: Is {name} on a ledge?\n")
    player.table.start("skirmish", files.imported(text.encode(), "pack"))
    player.says("add a wolf")
    in_full, state = player.says("the wolf is on a ledge"), player.state
    assert (player.says("undo", "wolf is on ledge"), player.state) == (in_full, state)
