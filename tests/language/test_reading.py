import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games import installed
from companion.language import sentences
from companion.language.language import Language
from companion.language.reading import read
from companion.table.game import COMMON_SENTENCES

HULK = Language(sentences.load(COMMON_SENTENCES, *installed()["hulk"].sentences))


def meaning(text, **how):
    commands = [command for reading in read(HULK, text, **how)[:1] for command in reading.commands]
    return "; ".join(" ".join([c.intent, *(f"{name}={value}" for name, value in c.slots)]) for c in commands)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("blip twelve is dead", "kill blip=12"),
        ("um, okay, so I shot 2 and 5", "kill blip=2 blip=5"),
        ("three\u2019s nine away", "distance blip=3 squares=9"),
        ("b7 3sq", "distance blip=7 squares=3"),
        ("kill one, and two is within six", "kill blip=1; distance blip=2 within=6"),
        ("genestaeler turn", "genestealer_turn"),
        ("blip one is not dead", "revive blip=1"),
        ("blip one is > 6 squares away", ""),
        ("blip one is dead [unk]", ""),
    ],
)
def test_a_line_and_its_meaning(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize("text", ["udno", "b7 3sq", "add asset doohickey"])
def test_typos_shorthand_and_new_names_can_only_be_typed(text):
    assert meaning(text)
    assert not meaning(text, typed=False)


@given(st.lists(st.sampled_from(sorted(HULK.vocabulary)) | st.text(max_size=4), max_size=12))
def test_speech_outside_the_grammar_spoils_any_line(words):
    assert not read(HULK, " ".join([*words, "[unk]"]))
