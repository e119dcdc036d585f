"""What Whisper writes for a name that it has never met."""

import pytest

from companion.language import words
from companion.language.words import Candidate
from companion.listening.paths import Paths
from companion.listening.whisper.respelling import Respelling, respelt


@pytest.fixture
def as_meant(player):
    player.table.start("solo")
    player.says(*(f"add unit {name} melee" for name in ("kroot", "thessaly", "karn", "korn")))
    paths = Paths(player.table.language)

    def as_meant(written, fittest=""):
        found = respelt(words.split(written), words.split(fittest), paths, paths.start)
        return found and words.join(found.said)

    return as_meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [("crude rolled four", "kroot rolled four"), ("the sally is destroyed", "thessaly is destroyed")],
)
def test_words_that_sound_like_a_name_are_that_name(as_meant, written, meant):
    assert as_meant(written, fittest=meant) == meant


def test_a_faint_likeness_counts_only_in_the_sentence_that_fits_the_sound_best(as_meant):
    assert as_meant("fruit rolled four", fittest="kroot rolled four") == "kroot rolled four"
    assert as_meant("fruit rolled four", fittest="thessaly rolled four") is None


@pytest.mark.parametrize(
    "written",
    [
        "my kroot is destroyed",
        "kern is destroyed",
        "pizza is destroyed",
        "kroot is red",
        "if the sally is destroyed",
        "kroot not dead",
    ],
)
def test_no_other_line_is_made_a_sentence(as_meant, written):
    assert as_meant(written) is None


def test_a_denial_with_the_same_name_stays_as_close_a_rival_as_it_was():
    heard = [
        Candidate("kroot is locked", -6),
        Candidate("kroot isn't locked", -7),
        Candidate("karn is locked", -8),
    ]
    raised = Respelling(("kroot", "is", "locked"), {"kroot": 1}).raising(heard, -1)
    assert [score for _, score in raised] == [-1, -2, -8]
