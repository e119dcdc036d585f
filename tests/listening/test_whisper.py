"""The second pass by itself, with the real model."""

import os
import subprocess
import sys
from collections import Counter
from itertools import product

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from companion.games import installed
from companion.language import sentences, words
from companion.language.language import Language
from companion.listening.stages import Belief, Wanted
from companion.listening.whisper import ADAPTER, PREPARED
from companion.listening.whisper.engine import Whisper
from companion.listening.whisper.free_text import FreeText
from companion.listening.whisper.network import Encoder, Network, Transcripts
from companion.listening.whisper.phrasing import Phrasing, SoFar
from companion.listening.whisper.prompt import prompt
from companion.listening.whisper.spelling import END, NO_TIMES, START, Speller
from companion.table.game import COMMON_SENTENCES
from tests.support.speech import RATE, recording
from tests.support.tools import whisper_model

OPENING = (START, NO_TIMES)


@pytest.fixture(scope="module")
def network():
    return Network(whisper_model() / PREPARED)


@pytest.fixture(scope="module")
def speller():
    return Speller(whisper_model() / PREPARED)


@pytest.fixture(scope="module")
def engine():
    return Whisper(whisper_model())


def speech(text):
    return recording(text, voice="rms", gap=0.2).samples


@pytest.mark.parametrize("encode", [Encoder.encode, Encoder.encode_in_full])
@pytest.mark.parametrize("text", ["seven", "please close the window before you leave"])
def test_a_short_encoding_writes_what_the_full_one_does_and_stops(network, speller, encode, text):
    transcripts, written = Transcripts(network, *encode(network.encoder, speech(text))), OPENING
    while (
        len(written) < 30 and (token := int(transcripts.after([written])[written][: END + 1].argmax())) != END
    ):
        written += (token,)
    assert words.spoken(words.split(speller.text(written[2:]))) == words.split(text)


def test_hypotheses_that_share_a_cache_do_not_see_each_other(network, speller):
    sound = speech("the red door")
    red, blue = (OPENING + speller.tokens(text) for text in (" The red", " A big blue"))
    together, apart = network.hear(sound).after([blue, red]), network.hear(sound).after([red])
    [door] = speller.tokens(" door")
    assert together[red][door] == pytest.approx(apart[red][door], abs=0.2)
    assert together[red][door] > together[blue][door]


def test_a_word_has_all_its_spellings(speller):
    assert {"2", "two", "Two", "to", "too"} <= set(map(speller.text, speller.ways(("two",))))
    assert set(map(speller.text, speller.ways(("twenty", "five")))) == {"25"}


def test_it_gives_the_games_sentences_and_its_own_free_text(engine, hulk):
    engine.expect(hulk.table.language, ("companion",))
    heard = engine.hear(speech("companion, blip four is dead"), Wanted.CALL)
    assert heard.text == "blip four is dead"
    assert (
        engine.hear(speech("companion, please close the window"), Wanted.CALL).text.lower().endswith("window")
    )


@pytest.mark.parametrize(
    "text",
    ["my companion said blip two is dead", "champion blip two is dead", "come on then", "company, halt"],
)
def test_it_checks_the_wake_word(engine, hulk, text):
    engine.expect(hulk.table.language, ("companion",))
    assert engine.check(speech(text)) == Belief.NONE
    assert engine.check(speech("companion")) == Belief.SURE


def test_the_examples_favour_the_games_own_phrasing(speller, hulk):
    phrasing = Phrasing(hulk.table.language, speller)

    def score(text):
        spot, total = SoFar(), 0
        for token in (*speller.tokens(f" {text}"), END):
            spot, more = phrasing.after(spot, token)
            total += more
        return total

    assert score("that's blip two gone") > score("that's lift you gone") + 5
    assert score("blip two is dead") > score("two dead is blip") + 5


def test_the_led_text_has_fewer_wrong_words_than_the_plain(network, speller, hulk):
    lines = (
        "that's blip two wiped out",
        "the flamer fried blip three",
        "over to the stealers",
        "blip four lurks",
    )
    phrasing, wrong = Phrasing(hulk.table.language, speller), Counter()
    for line, voice in product(lines, ["awb", "slt"]):
        transcripts = network.hear(recording(line, voice=voice, gap=0.2).samples)
        free = FreeText(OPENING, speller, phrasing)
        while free.unfinished and len(free.unfinished[0]) < 20:
            free.write(transcripts.after(list(dict.fromkeys(free.unfinished))))
        for kind, text in ("plain", free.plain), ("led", free.led):
            wrong[kind] += Levenshtein.distance(words.of_name(free.spelt(text)), words.of_name(line))
    assert wrong["led"] < 0.75 * wrong["plain"]


def test_noise_is_not_taken_for_an_answer(engine, hulk):
    hulk.says("new blip rolled 3")
    engine.expect(hulk.table.language, ("companion",))
    knocks = np.random.default_rng(1).standard_normal(RATE, np.float32) * np.exp(
        -(np.arange(RATE) % 5000) / 700
    )
    assert not engine.hear(knocks.astype(np.float32), Wanted.REPLY).candidates


def test_a_name_in_any_script_does_no_harm(engine, solo):
    solo.says("add unit жнецы melee", "add unit éclaireurs hybrid")
    engine.expect(solo.table.language, ("companion",))
    assert engine.hear(speech("companion, enemy turn"), Wanted.CALL).text == "enemy turn"


def test_telemetry_is_off_before_the_runtime_can_load():
    program = "import os, companion; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | {"ORT_DISABLE_TELEMETRY": "0"}, capture_output=True
    )
    assert done.stdout.strip() == b"1"


def test_the_prompt_has_more_examples_of_a_game_that_the_adapter_does_not_know(speller, solo, tmp_path):
    def shown(language):
        return speller.text(prompt(language, ("companion",), speller, frozenset({"table", "solo"}))).lower()

    (own := tmp_path / "sentences.yaml").write_text(
        "language: en\nintents: {fly: {data: [{sentences: [launch the zeppelin]}]}}"
    )
    assert "launch the zeppelin" in shown(Language(sentences.load(COMMON_SENTENCES, own)))
    solo.says("add unit jackals melee")
    assert "add unit" in shown(solo.table.language)
    solo.says("enemy turn")
    assert "jackals" in shown(solo.table.language)
    assert "add unit" not in shown(solo.table.language)


def test_the_adapter_makes_the_games_words_likelier_and_leaves_other_words_heard(network, speller):
    def gain(text):
        heard, written = network.hear(speech(f"companion, {text}")), [speller.tokens(f" {text}.")]
        called = OPENING + speller.tokens(" Companion,")
        return heard.scores(called, written)[0] - heard.unadapted().scores(called, written)[0]

    assert gain("genestealer turn") > 5
    assert gain("the cultists are pinned") > 1
    assert gain("please close the window") > -1


def test_the_adapter_knows_every_shipped_game():
    """An opponent file's words are its author's, so the prompt has to teach those."""
    files = (file for game in installed().values() if not game.variant for file in game.sentences)
    with np.load(ADAPTER) as adapter:
        assert {form.source for form in sentences.load(COMMON_SENTENCES, *files).forms} == {
            *adapter["sources"]
        }
