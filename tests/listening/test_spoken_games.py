"""Whole runs through `--audio`, on synthetic speech."""

import pytest

from companion.audio.sound import Sound
from tests.support.command import Running, rows, run
from tests.support.room import Room
from tests.support.speech import record

THREE_TURNS = [
    ("companion, add asset nest", {}),
    ("companion, genestealer turn", {}),
    ("companion, new blip rolled six", {"1": 6}),
    ("companion, new blip rolled three", {"1": 6, "2": 3}),
    ("yes", {"1": 6, "2": 3}),
    ("companion, marine turn", {"1": 6, "2": 3}),
    ("companion, genestealer turn", {"1": 6, "2": 2}),
    ("no", {"1": 6, "2": 2}),
    ("companion, marine turn", {"1": 6, "2": 2}),
    ("companion, blip one is within six", {"1": 1, "2": 2}),
    ("companion, blip one is dead", {"2": 2}),
    ("companion, genestealer turn", {"2": 1}),
]


def dice(exchange):
    return {number: blip["die"] for number, blip in exchange["state"]["blips"].items()}


@pytest.fixture
def play(tmp_path, engine):
    def play(*parts, options=()):
        clip = record(tmp_path / "game.wav", *parts)
        return rows("play", "hulk", "--json", "--audio", clip, *engine, *options)[1:]

    return play


def test_three_turns_with_spoken_replies(play, tmp_path):
    exchanges = play(*(line for line, _ in THREE_TURNS), options=["--say-to", tmp_path / "replies"])
    assert [(e["status"], dice(e)) for e in exchanges] == [("ok", after) for _, after in THREE_TURNS], (
        exchanges
    )
    assert exchanges[-1]["state"]["turn"] == 3
    replies = [Sound.read(file) for file in (tmp_path / "replies").iterdir()]
    assert len(replies) == 1 + len(exchanges)
    assert all(reply.seconds > 0.5 and reply.samples.std() > 0.02 for reply in replies)


def test_only_what_is_meant_for_it_gets_an_answer(play):
    exchanges = play(
        "genestealer turn",
        "shall I put the kettle on",
        "companion, new blip rolled three",
        "blip one is dead",
        15,
        "no",
        "companion",
        "no",
        "undo",
    )
    assert [dice(exchange) for exchange in exchanges] == [{"1": 3}, {"1": 2}, {"1": 3}], exchanges


def test_asleep_it_hears_only_the_call_to_wake(play):
    exchanges = play(
        "companion, go to sleep", "companion, new blip", "companion, wake up", "companion, new blip"
    )
    assert [len(dice(exchange)) for exchange in exchanges] == [0, 0, 1], exchanges


@pytest.mark.parametrize(
    ("wake_word", "line"), [("off", "new blip rolled four"), ("Computer", "computer, new blip rolled four")]
)
def test_the_wake_word_can_be_changed_or_dropped(play, wake_word, line):
    assert [dice(exchange) for exchange in play(line, options=["--wake-word", wake_word])] == [{"1": 4}]


@pytest.mark.parametrize("pause", [0.3, 0.6])
def test_a_sentence_with_a_pause_in_it_is_one_sentence(tmp_path, engine, pause):
    set_up = (
        "add unit cultists manoeuvre range 24 half 12\nadd unit havocs support range 48\nenemy turn\nhavocs"
    )
    rows("play", "solo", "--text", "--json", "--seed", 1, typed=set_up)
    parts = "companion, target is twenty", pause, "five", 3, "companion, cultists", pause, "are destroyed", 2
    exchanges = rows("play", "--json", "--audio", record(tmp_path / "game.wav", *parts, gap=0), *engine)
    assert "twenty five" in exchanges[1]["heard"]
    assert list(exchanges[-1]["state"]["units"]) == ["havocs"]
    undone = rows("play", "--text", "--json", typed="undo")[-1]
    assert undone["state"]["units"]["cultists"]["action"] is None


def test_talk_with_a_pause_in_it_does_not_replace_an_earlier_command(tmp_path, engine):
    talk = "blip two is dead", 0.3, "and blip three is dead", 2
    parts = "companion, three new blips", 2, "companion, blip one is dead", 3, *talk
    exchanges = rows(
        "play",
        "hulk",
        "--json",
        "--seed",
        3,
        "--audio",
        record(tmp_path / "game.wav", *parts, gap=0),
        *engine,
    )
    assert list(dice(exchanges[-1])) == ["2", "3"]


def test_a_question_is_answered_and_not_obeyed(play):
    _, answer = play("companion, three new blips", "companion, is blip three dead", options=["--seed", 1])
    assert (answer["status"], len(dice(answer))) == ("ok", 3)
    assert answer["reply"].startswith("Not as far as I know")


def test_free_words_are_acted_on(tmp_path, whisper):
    said = "companion, new blip rolled one", "companion, blip one has been wiped off the map"
    *_, taken = rows("play", "hulk", "--json", "--audio", record(tmp_path / "game.wav", *said, voice="rms"))
    assert (taken["status"], dice(taken)) == ("ok", {})


def test_doubtful_words_are_asked_about_and_a_bare_yes_takes_them(tmp_path, whisper):
    clip = record(
        tmp_path / "game.wav",
        "companion, new blip rolled one",
        "companion, blip one is demolished",
        1,
        "yes",
        voice="rms",
    )
    _, _, asked, taken = rows("play", "hulk", "--json", "--audio", clip)
    assert (asked["status"], dice(asked), "blip" in asked["guess"]) == ("unclear", {"1": 1}, True)
    assert (taken["status"], dice(taken), taken["guess"]) == ("ok", {}, None)


@pytest.mark.parametrize("content", [b"", b"This is not audio.", b"RIFF\x24\0\0\0WAVEfmt "])
def test_a_file_that_is_not_audio_starts_no_game(tmp_path, content):
    (tmp_path / "notes.wav").write_bytes(content)
    done = run("play", "hulk", "--audio", tmp_path / "notes.wav")
    assert (done.returncode, done.stdout) == (1, "")
    assert "notes.wav is not audio" in done.stderr
    assert rows("games", "--json") == []


def test_three_turns_through_a_sound_device():
    with (
        Room() as room,
        Running("play", "hulk", "--port", 0, "--engine", "sphinx", "--rate", 200, env=room.env) as companion,
    ):
        companion.exchange()
        companion.notice("Listening")
        assert room.hear_reply() > 1
        for line, after in THREE_TURNS:
            room.say(line)
            exchange = companion.exchange()
            assert (exchange["status"], dice(exchange)) == ("ok", after), exchange
            assert room.hear_reply() > 0.3
