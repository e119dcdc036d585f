"""Free wordings to the general. None is among the examples."""

import pytest

from companion.games.general.game import GAME
from companion.language import words
from companion.language.masking import text_of
from companion.language.tagging import FreeLine

ITS_SHOOTING = "enemy turn", "shooting phase"
TO_SAVE = *ITS_SHOOTING, "flash gitz shoot my terminators"
MY_SHOOTING = "my turn", "shooting phase"


@pytest.mark.parametrize(
    ("before", "said", "plain"),
    [
        (
            MY_SHOOTING,
            "the hellblasters get four wounds through on the nobz, a p three and two damage",
            "4 wounds on the nobz at minus 3 damage 2",
        ),
        (
            MY_SHOOTING,
            "lascannon wounds the trukk 2 times, minus three, D6+1 damage each",
            "2 wounds on the trukk at minus 3 damage d six plus one",
        ),
        (MY_SHOOTING, "five wounds on the warbies, no AP", "5 wounds on the warbikers"),
        (TO_SAVE, "ugh, two of those get through", "I failed two"),
        (TO_SAVE, "every single one of them fails", "I failed them all"),
        (
            ITS_SHOOTING,
            "the gitz have a shot at the intercessors, eleven inches and in cover",
            "flash gitz shoot my intercessors in cover at 11 inches",
        ),
        (
            ("my turn", "charge phase"),
            "nothing is close enough for me to charge, so it's your go",
            "enemy turn",
        ),
        (("my turn",), "the terminators flatten the gretchin", "the gretchin are destroyed"),
        (("enemy turn",), "the nobz flatten the hellblasters", "my hellblasters are destroyed"),
        (
            ["enemy turn", "shooting phase"],
            "the flash gitz let fly at my terminators, twenty inches or so, and you reroll ones",
            "flash gitz shoot my terminators at 20 inches rerolling ones",
        ),
        (["my turn"], "I did four damage to the trukk", "the trukk lost 4 wounds"),
        (["my turn", "enemy turn"], "round two, my turn", "my turn"),
        (["enemy turn", "movement phase"], "enemy turn and shooting phase", "shooting phase"),
    ],
)
def test_a_free_wording_does_what_the_plain_one_does(general, before, said, plain):
    general.says(*before, plain)
    wanted = general.state
    general.says("undo", said)
    assert general.state == wanted


def test_a_hero_takes_no_article(player):
    player.table.start("general")
    player.says("add unit ghazghkull thraka", "add my unit 5 terminators", "enemy turn")
    reply = player.says("my terminators charged ghazghkull")
    assert reply.startswith("Your terminators: fighting Ghazghkull thraka.")


def gathered(general, text):
    line = FreeLine(general.table.language, words.split(text), GAME.sentences[-1]).with_its_terms_gathered()
    return line and words.join(text_of(line.tokens))


@pytest.mark.parametrize(
    ("said", "tidy"),
    [
        ("flat two, neg one, six saves for the nobz", "six saves for the nobz at minus one damage two"),
        (
            "at nine inches the nobz let fly at my captain, and he does have cover",
            "the nobz let fly at my captain at nine inches in cover",
        ),
        (
            "two on the trukk at ap three and five on the nobz, d6 damage",
            "two on the trukk at minus three and five on the nobz damage d 6",
        ),
        ("the nobz see my captain, and he is not in cover", None),
        ("one wound on the trukk, damage two, damage three", None),
        ("the nobz are on the bridge", None),
    ],
)
def test_the_terms_of_an_attack_go_to_the_end_of_its_clause(general, said, tidy):
    assert gathered(general, said) == tidy


def test_a_word_of_the_rules_is_no_name_but_most_of_a_name_is(general):
    general.says("add my unit ten battle sisters squad", "my turn", "my battle sisters lost two models")
    assert general.state["mine"]["battle sisters squad"]["models"] == 8
    assert "battle" not in general.table.language.names["unit"]
