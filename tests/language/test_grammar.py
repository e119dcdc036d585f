import random
from collections import defaultdict

import pytest

from companion.games import installed
from companion.language import grammar
from companion.language.reading import read


def sentences_of(built, count):
    leaving = defaultdict(list)
    for arc in built.arcs:
        leaving[arc.source].append(arc)
    rng = random.Random(1)
    for _ in range(count):
        state, said = 0, []
        while state not in built.finals or (leaving[state] and rng.random() < 0.3):
            arc = rng.choices(leaving[state], [arc.weight for arc in leaving[state]])[0]
            state = arc.target
            said.append(arc.word)
        yield " ".join(said)


@pytest.mark.parametrize("game", installed())
def test_whatever_can_be_heard_can_be_understood(player, game):
    player.table.start(game)
    language = player.table.language
    for sentence in sentences_of(grammar.build(language), 400):
        assert read(language, sentence, typed=False), sentence


def test_the_grammar_follows_the_question_and_the_names_in_play(hulk):
    def words():
        return {arc.word for arc in grammar.build(hulk.table.language).arcs}

    assert not {"except", "dave"} & words()
    hulk.says("new blip rolled 2", "call blip 1 dave", "genestealer turn")
    assert {"except", "dave"} <= words()
