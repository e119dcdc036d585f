import sys
from contextlib import closing
from unittest.mock import MagicMock

import pytest

from companion.dialogue.preferences import Delivery
from companion.speaking import pyttsx3_engine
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


def test_the_driver_for_windows_writes_one_sentence_after_another(monkeypatch):
    """pyttsx3's own driver runs, against a stand-in for Windows."""
    windows = MagicMock()
    for name in "comtypes", "comtypes.client", "comtypes.gen", "pythoncom":
        monkeypatch.setitem(sys.modules, name, windows)
    voice = windows.client.CreateObject.return_value
    voice.GetVoices.return_value = [voice.Voice]
    windows.PumpWaitingMessages.side_effect = [None] * 5  # A loop that goes on runs out of these.
    monkeypatch.setattr("pyttsx3.engine.default_engine_by_sys_platform", lambda: "sapi5")
    engine = pyttsx3_engine.Native(175)
    for text in "One.", "Two.":
        engine.save(text, "sentence.wav")
    assert [call.args[0] for call in voice.Speak.call_args_list] == ["One.", "Two."]
