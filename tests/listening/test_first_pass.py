"""With no second pass, a new grammar must never keep a command waiting."""

import threading
from contextlib import closing

from companion.listening.first_pass import FirstPass
from companion.listening.isolated import Isolated
from companion.listening.listener import Listener
from companion.listening.passes import Passes
from scripts.benchmark.bench import framed
from tests.support.room import wait_until
from tests.support.speech import recording


def test_it_listens_on_while_a_grammar_with_new_names_is_built(solo):
    may_build, built = threading.Event(), []

    def spare():
        built.append(may_build.wait(60))
        return Isolated(None)

    def says(*parts):
        Listener(solo.table, passes).listen(framed(recording(*parts).samples))
        return solo.table.latest.heard

    solo.says("add unit havocs support range 48")
    with closing(passes := Passes(first := FirstPass(Isolated(None), ("companion",)))):
        first.spare, old = spare, first.recogniser
        assert says("companion, enemy turn", "companion, havocs", "four", "companion", "undo") == "undo"
        may_build.set()
        assert not built  # Neither a question nor a call needed another.

        may_build.clear()
        solo.says("add unit wolves melee")
        assert says("companion, havocs rolled two") == "havocs rolled two"
        may_build.set()
        wait_until(
            lambda: passes.expect(solo.table.language) or first.recogniser is not old, "the new grammar"
        )
        assert says("companion, the wolves are destroyed") == "the wolves are destroyed"
        assert built == [True]
