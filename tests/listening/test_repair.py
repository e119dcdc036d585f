import pytest

from companion.language import words
from companion.listening import grammar
from companion.listening.repair import Repairer


@pytest.mark.parametrize(
    ("guess", "sentence"),
    [
        ("blip one is dead", "blip one is dead"),
        ("up blip one is dead the", "blip one is dead"),
        ("new blip rolled four [unk]", "new blip rolled four"),
        ("house roll ticking off", "house rule ticking off"),
        ("blip one is not split", None),
        ("what if blip one is dead", None),
        ("[unk] blip one is dead", None),
    ],
)
def test_a_near_miss_becomes_its_sentence_but_never_its_opposite(hulk, guess, sentence):
    repaired = Repairer(grammar.build(hulk.table.language)).nearest(words.split(guess))
    assert (repaired and words.join(repaired.sentence)) == sentence
