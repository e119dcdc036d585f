"""The conversations in the manual are real: each is replayed with seed 1."""

import re
from pathlib import Path

import pytest

from companion.games.skirmish import files

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/new-game.md").read_text("utf-8")
CONVERSATIONS = [
    pytest.param(game, text, id=f"{page.name}:{game}")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for game, text in re.findall(r"^```text ([\w-]+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
]


def test_the_readme_has_one():
    assert CONVERSATIONS[0].id.startswith("README")


@pytest.mark.parametrize(("game", "text"), CONVERSATIONS)
def test_a_conversation_goes_as_printed(player, game, text):
    saved_as = re.search(rf"`{game}.yaml`:\n\n```yaml\n(.*?)^```", GUIDE, re.M | re.S)
    player.table.start(*(("skirmish", files.imported(saved_as[1].encode(), game)) if saved_as else (game,)))
    for exchange in re.split(r"^> ", text, flags=re.M)[1:]:
        line, reply = exchange.split("\n", 1)
        assert player.says(line) == " ".join(reply.split())


def test_the_samples_of_the_opponent_file_make_one_file():
    """With the name, the phases and the one order that the page takes for granted."""
    samples = re.findall(
        r"^```yaml\n(.*?)^```", (ROOT / "docs/opponent-files.md").read_text("utf-8"), re.M | re.S
    )
    text = "name: Samples\nphases: [movement]\n" + "".join(samples).replace("orders:\n", "orders:\n  wait:\n")
    assert len(samples) > 6
    assert files.imported(text.encode(), "samples").notes[0] == "Samples: 4 types, 2 orders and 3 facts."
