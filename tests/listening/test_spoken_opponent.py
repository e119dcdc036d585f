"""A new opponent's own names and words, through `--audio`, on synthetic speech."""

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
