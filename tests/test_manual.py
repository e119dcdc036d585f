"""The conversations in the manual are real: each is replayed with seed 1."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CONVERSATIONS = [
    pytest.param(game, text, id=f"{page.name}:{game}")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for game, text in re.findall(r"^```text (\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
]


def test_the_readme_has_one():
    assert CONVERSATIONS[0].id.startswith("README")


@pytest.mark.parametrize(("game", "text"), CONVERSATIONS)
def test_a_conversation_goes_as_printed(player, game, text):
    player.table.start(game)
    for exchange in re.split(r"^> ", text, flags=re.M)[1:]:
        line, reply = exchange.split("\n", 1)
        assert player.says(line) == " ".join(reply.split())
