import pickle
import random
from dataclasses import replace

import pytest

from companion.games import installed
from companion.language import words
from companion.language.reading import read
from companion.listening import grammar
from companion.listening.paths import Paths
from tests.support.sentences import sentences_of


def walks(paths, count, rng):
    for _ in range(count):
        place, said = paths.start, ()
        while (onward := paths.onward(place)) and (not paths.ends(place) or rng.random() < 0.3):
            said += (rng.choice(sorted(onward)),)
            place = onward[said[-1]]
        if paths.ends(place):
            yield words.join(said)


@pytest.mark.parametrize("game", installed())
def test_whatever_the_first_pass_can_hear_can_be_understood_after_some_question(player, game):
    player.table.start(game)
    language = player.table.language
    topics = {topic for form in language.sentences.forms for topic in form.only_after}
    moments = [language, *(replace(language, asked=topic) for topic in sorted(topics))]
    for sentence in sentences_of(grammar.build(language), 300, random.Random(1)):
        said = sentence.split()
        verbs = [at for at, word in enumerate(said[:2]) if word in grammar.ASKING]  # It may follow a filler.
        statement = " ".join(said[verbs[0] + 1 :]) if verbs else sentence
        assert any(read(moment, text, typed=False) for moment in moments for text in (sentence, statement)), (
            sentence
        )


@pytest.mark.parametrize("game", installed())
def test_whatever_the_second_pass_can_hear_can_be_understood_now(player, game):
    player.says(f"try the {installed()[game].called[0]} example")
    language = player.table.language
    for sentence in walks(Paths(language), 300, random.Random(1)):
        assert read(language, sentence, typed=False), sentence


def test_the_paths_follow_the_question_and_the_names_in_play(hulk):
    def first_words():
        paths = Paths(pickle.loads(pickle.dumps(hulk.table.language)))
        return set(paths.onward(paths.start))

    assert not {"only", "dave"} & first_words()
    hulk.says("new blip rolled 2", "call blip 1 dave", "genestealer turn")
    assert {"only", "dave"} <= first_words()


def test_the_first_passes_grammar_has_every_answer_and_the_names_in_play(hulk):
    def known():
        return {arc.word for arc in grammar.build(hulk.table.language).arcs}

    assert {"except", "dave"} & known() == {"except"}
    hulk.says("new blip rolled 2", "call blip 1 dave")
    assert "dave" in known()
