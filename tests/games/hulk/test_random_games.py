import tempfile
from itertools import pairwise
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.hulk import reasons
from companion.games.hulk.rules.state import Topic
from tests.support.player import Player

LINES = [
    *["genestealer turn", "new blip", "new blip rolled {die}"] * 3,
    *["marine turn", "{die} blips per turn", "I roll", "you roll", "reroll", "yes", "no", "none", "{a}"],
    *["blip {a} is dead", "merge {a} and {b}", "split {a}", "{a} reinforces {b}", "set {a} to {die}"],
    *[
        "{a} is {die} squares away",
        "{a} is {b} genestealers",
        "{a} lost one",
        "don't tick {a}",
        "no way behind",
    ],
    *["add asset nest", "add asset hive", "nest is destroyed", "hive is threatened", "{a} guards the hive"],
    *["walk me through it", "why", "help", "where were we", "I don't know", "it is dead", "call {a} red"],
]
numbers = st.integers(1, 4)
games = st.lists(
    st.builds(str.format, st.sampled_from(LINES), a=numbers, b=numbers, die=st.integers(1, 7)),
    min_size=25,
    max_size=50,
)


def whole_state(player):
    save = player.store.saves()[0]
    return player.store.step(save, save.head).state


@settings(max_examples=settings().max_examples // 2)
@given(games, st.integers(0, 999))
def test_any_game_keeps_its_promises(lines, seed):
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder), seed) as player:
        player.table.start("hulk")
        history = [(whole_state(player), player.state)]
        lost = set()
        for line in lines:
            exchange = player.table.say(line)
            assert exchange.reply
            if (state := whole_state(player)) != history[-1][0]:
                assert exchange.status == "ok"
                history.append((state, exchange.state))
            assert exchange.state == history[-1][1]
            check_dice(exchange.state["blips"])
            told = [key for part in exchange.parts for key in part.pieces]
            assert len(told) == len(set(told)) or "turn" in line, exchange.reply
            with player.table.held() as now:
                game = now.match.moment.state
            if line == "genestealer turn":
                lost &= without_target(game)
                assert lost <= set(game.asked_about(Topic.TARGET)), "Nobody asks whom these reinforce."
            lost = without_target(game)
            check_reasons(game)

        live = player.state, player.question
        player.restart()
        assert (player.state, player.question) == live

        for earlier in reversed(history[:-1]):
            player.says("undo")
            assert (whole_state(player), player.state) == earlier
        for later in history[1:]:
            player.says("redo")
            assert player.state == later[1]


def without_target(game):
    return {brood.lead for brood in game.broods if brood.die == 5 and not brood.reinforcing}


def check_reasons(game):
    """The story that "why" tells is unbroken, and ends at the die that is showing."""
    for brood in game.broods:
        assert brood.story[-1].became == brood.die
        assert all(later.was == earlier.became for earlier, later in pairwise(brood.story))
        if "had no room" in reasons.why(game, [brood]):
            assert brood.guarding != game.assets[0].name


def check_dice(blips):
    for blip in blips.values():
        assert 1 <= blip["die"] <= 6
        assert {blips[str(other)]["die"] for other in blip["group"]} == {blip["die"]}
        assert blip["die"] == 6 or blip["guarding"] is None
        assert blip["reinforcing"] is None or blips[str(blip["reinforcing"])]["die"] != 5
    for asset in {blip["guarding"] for blip in blips.values()} - {None}:
        assert sum(blip["models"] or 1 for blip in blips.values() if blip["guarding"] == asset) <= 4
