from contextlib import closing

import pytest

from companion.dialogue.context import Delivery
from companion.speaking.narrator import Narrator
from companion.speaking.system_voice import SystemVoice
from companion.speaking.voice import script
from tests.support.command import Running
from tests.support.room import Room
from tests.support.tools import need


@pytest.fixture
def narrator():
    need("espeak-ng")
    with closing(Narrator(SystemVoice(), "companion", pytest.fail)) as narrator:
        yield narrator


def test_it_never_says_its_wake_word():
    assert script("Blip 1 is called Companion. Genestealer turn.", "companion") == [
        "Blip 1 is called .",
        "jean-stealer turn.",
    ]


def test_pace_and_volume_are_heard(narrator):
    usual, slow, quiet = (
        next(narrator.read(["Blip one attacks."], delivery))
        for delivery in (Delivery(), Delivery(-2), Delivery(0, -2))
    )
    assert slow.seconds > 1.15 * usual.seconds
    assert quiet.samples.std() < 0.6 * usual.samples.std()


def test_every_sentence_is_rendered_whole(narrator):
    seconds = [
        sound.seconds for sound in narrator.read(["Go. Advance on the Marines now. " * 20], Delivery())
    ]
    assert len(seconds) == 40
    assert max(seconds[::2]) < 1 < min(seconds[1::2])


def test_stop_cuts_a_reply_short():
    with (
        Room() as room,
        Running("play", "hulk", "--port", 0, "--engine", "sphinx", env=room.env) as companion,
    ):
        companion.exchange()
        assert len(companion.type("12 new blips")["reply"].split()) > 80
        companion.type("stop")
        assert room.hear_reply() < 8
