from importlib import import_module

import pytest
import yaml
from hassil import Intents, recognize_all
from hassil.util import merge_dict

from companion.dialogue import forces
from companion.dialogue.step import HANDLERS, NOT_FOR_GAMES
from companion.games import installed
from companion.language import sentences
from companion.language.language import Language
from companion.language.reading import read
from companion.table import objectives, phases
from companion.table.game import COMMON_SENTENCES, MUSTER
from companion.table.move import ORDER_OF

GAMES = pytest.mark.parametrize("game", installed().values(), ids=lambda game: game.name)
BY_BUTTON_OR_ANSWER = "fork", "die_table", "carried_near", "house_rule", "not_yet"


def examples(game):
    loaded = sentences.load(COMMON_SENTENCES, *game.sentences)
    return [
        (form, Language(loaded, next(iter(form.only_after), None))) for form in loaded.forms if form.example
    ]


@GAMES
@pytest.mark.parametrize("typed", [True, False])
def test_every_example_in_the_help_means_what_it_is_shown_for(game, typed):
    for form, language in examples(game):
        readings = read(language, form.example, typed=typed)
        meanings = [[command.intent for command in reading.commands] for reading in readings]
        assert [form.intent] in meanings[: 2 if game.name == "battle" else 1], form.example


@pytest.mark.parametrize("name", ["hulk", "solo", "maniple", "skirmish"])
def test_hassil_itself_reads_the_examples_the_same_way(name):
    game, merged = installed()[name], {}
    for file in COMMON_SENTENCES, *game.sentences:
        merge_dict(merged, yaml.safe_load(file.read_text("utf-8")))
    intents = Intents.from_dict(merged | {"skip_words": []})
    for form, language in examples(game):
        if "'" not in form.example:  # Our words part at an apostrophe, and hassil's do not.
            results = recognize_all(form.example, intents, intent_context={"asked": language.asked})
            assert any(result.intent.name == form.intent for result in results), form.example


@pytest.mark.parametrize("name", ["hulk", "solo", "maniple", "skirmish", "general"])
def test_every_intent_has_something_that_handles_it(name):
    intents = {form.intent for form in sentences.load(COMMON_SENTENCES, *installed()[name].sentences).forms}
    handled = {*HANDLERS, *import_module(f"companion.games.{name}.commands").Move.handlers}
    assert intents - handled <= {*NOT_FOR_GAMES}
    between_games = phases.FOLLOW, objectives.FOLLOW, objectives.COUNT_YOURS
    assert handled - intents <= {MUSTER, ORDER_OF, *between_games, *forces.HANDLERS, *BY_BUTTON_OR_ANSWER}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("intents: [", "not valid YAML"),
        ("just some words", "not a hassil sentence file"),
        ("language: en\nintents: {a: {data: [{sentences: ['<x>']}]}}", "<x>"),
        ("language: en\nintents: {a: {data: [{sentences: ['{x}']}]}}", "{x}"),
        ("#" * 2_000_000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(sentences.BadSentences) as refusal:
        sentences.load(tmp_path / "bad.yaml")
    assert cause in str(refusal.value)
