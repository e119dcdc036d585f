"""A line that fails inside the program is answered and logged, and changes nothing."""

from dataclasses import replace

import pytest

from companion.dialogue.arbiter import options
from companion.table.touch import Buttons


def broken(*_):
    raise KeyError("a fault")


def assert_it_was_logged(caplog):
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
    caplog.clear()


@pytest.mark.parametrize("by", ["typing", "touch"])
def test_a_fault_after_the_step_is_saved_takes_the_step_back(hulk, caplog, by):
    with hulk.table.held() as now:
        game = now.match.game
        now.games["hulk"] = replace(game, view=lambda state: broken() if state.broods else game.view(state))
    hulk.table.resume()
    exchange = (
        hulk.table.say("new blip") if by == "typing" else hulk.table.press(Buttons()("New", "new_blips"), {})
    )
    assert (exchange.status, exchange.state["blips"], "changed nothing" in exchange.reply) == (
        "unclear",
        {},
        True,
    )
    assert_it_was_logged(caplog)
    hulk.restart()
    assert "nothing to redo" in hulk.is_refused("redo")


def test_a_fault_in_reading_leaves_the_game_to_go_on(hulk, caplog, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(options, "interpretations", broken)
        assert "changed nothing" in hulk.is_unclear("some words or other")
    assert_it_was_logged(caplog)
    hulk.says("new blip")
