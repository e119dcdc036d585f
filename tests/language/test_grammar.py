import random

import pytest

from companion.games import installed
from companion.language import grammar
from companion.language.reading import read
from tests.support.sentences import sentences_of


@pytest.mark.parametrize("game", installed())
def test_whatever_can_be_heard_can_be_understood(player, game):
    player.table.start(game)
    language = player.table.language
    for sentence in sentences_of(grammar.build(language), 300, random.Random(1)):
        assert read(language, sentence, typed=False), sentence


def test_the_grammar_follows_the_question_and_the_names_in_play(hulk):
    def words():
        return {arc.word for arc in grammar.build(hulk.table.language).arcs}

    assert not {"except", "dave"} & words()
    hulk.says("new blip rolled 2", "call blip 1 dave", "genestealer turn")
    assert {"except", "dave"} <= words()
