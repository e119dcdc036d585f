import re

import pytest

from companion.audio.sound import Sound
from companion.cli import settings
from companion.cli.settings import Settings
from companion.files import BadFile
from tests.support.command import Running, rows, run
from tests.support.room import Room
from tests.support.speech import record


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "settings.toml").write_bytes(text.encode(encoding))
        return settings.read(tmp_path / "settings.toml")

    return read


def test_the_template_changes_nothing_and_every_line_of_it_can_be_switched_on(read):
    assert read(settings.template()) == Settings()
    assert read(re.sub(r"(?m)^# (?=\w+ = )", "", settings.template())) == Settings(lan=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_type_and_save_it(read, encoding):
    text = "[sound]\r\nWake-Word = \u201cComputer\u201d\r\n"
    text += 'leading_silence = "0,5"\r\nrate = "120%"\r\nLAN = "Yes"'
    assert read(text, encoding) == Settings(wake_word="computer", leading_silence=0.5, rate=120, lan=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('microfone = "usb"', "Did you mean microphone"),
        ("volume = 0.8", "volume takes 10 to 400 per cent"),
        ("port = 99999", "port takes 0 to 65535"),
        ('engine = "whisper"', "takes auto, vosk or sphinx"),
        ("speaker = 3", "a name in quotes"),
        ("voice = john", "Words need quotes"),
        ('lan_address = "pi"', "an address such as"),
    ],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


def test_the_file_is_obeyed_and_flags_override_it(tmp_path):
    assert "as usual" in run("settings", "--data-dir", tmp_path).stdout
    with (tmp_path / "settings.toml").open("a") as file:
        file.write('wake_word = "librarian"\nengine = "sphinx"\nrate = 60\nvolume = 30')
    clip = record(tmp_path / "clip.wav", "librarian, marine turn", 9, "companion, genestealer turn")
    runs = {"file": (), "flags": ("--wake-word", "companion", "--rate", 100, "--volume", 100)}
    for (name, flags), heard in zip(runs.items(), ["marine turn", "genestealer turn"], strict=True):
        options = "--audio", clip, "--json", "--data-dir", tmp_path, "--say-to", tmp_path / name
        assert [row["heard"] for row in rows("play", "hulk", *options, *flags)] == [None, heard]
    slow, usual = (Sound.read(tmp_path / name / "0001.wav") for name in runs)
    assert slow.seconds > 1.4 * usual.seconds
    assert slow.samples.std() < 0.5 * usual.samples.std()


def test_the_service_outlives_a_mistake_in_the_file(tmp_path):
    (tmp_path / "settings.toml").write_text("rate = fast")
    options = "--service", "--no-lan", "--port", 0, "--data-dir", tmp_path
    with Room() as room, Running("play", *options, env=room.env) as companion:
        assert companion.exchange()["reply"].startswith("Ready. No game")
        companion.notice("The settings have a mistake.*rate = fast")
