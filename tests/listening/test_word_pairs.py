from companion.listening.grammar import Arc, Grammar
from companion.listening.word_pairs import samples

ARCS = [
    (0, 1, "it"),
    (0, 1, "zorg"),
    (1, 2, "is"),
    (1, 2, "'s"),
    (2, 3, "dead"),
    (2, 3, "near"),
    (0, 4, "lost"),
]
GRAMMAR = Grammar(tuple(Arc(*arc) for arc in ARCS), frozenset({3}), 0)


def test_the_samples_are_whole_sentences_in_words_that_the_model_has():
    sentences = samples(GRAMMAR, lambda word: None if "zorg" in word or word == "'s" else word)
    assert sorted(set(sentences)) == ["it is dead", "it is near", "it's dead", "it's near"]
