"""Native code that crashes, hangs or cannot keep up."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import psutil
import pytest

from companion.listening.supervisor import LAG, MOST_LOSSES
from companion.workers import Worker, WorkerLost
from tests.support.command import Running, rows
from tests.support.room import Room, wait_until
from tests.support.speech import record
from tests.support.tools import need

PLAY = "play", "hulk", "--port", 0, "--engine", "sphinx"
FAULTS = pytest.mark.parametrize("fault", [signal.SIGSEGV, signal.SIGSTOP], ids=["crashes", "hangs"])


@FAULTS
def test_the_recogniser(fault):
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.next_notice("Listening")
        companion.type("speaker off")
        (worker := companion.worker("recogniser")).suspend()  # Else it could be back before the line begins.
        room.say("companion, new blip")
        if fault == signal.SIGSEGV:
            with suppress(psutil.NoSuchProcess):  # On a slow machine, the watchdog has got there first.
                worker.send_signal(fault)
                worker.resume()
        companion.next_notice("The recogniser has (crashed|stopped answering). I am starting it again")
        companion.next_notice("I can hear you now")
        room.say("companion, marine turn")
        exchange = companion.exchange()
        assert (exchange["heard"], exchange["state"]["blips"]) == ("marine turn", {})


@FAULTS
def test_the_second_pass_is_started_again_and_asks_for_the_line(fault, whisper):
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.next_notice("Listening for")
        companion.type("speaker off")
        (old := companion.worker("second pass")).send_signal(fault)
        room.say("companion, new blip rolled six")
        companion.next_notice("The second pass has (crashed|stopped answering). I am starting it again")
        companion.next_notice("Please say that again")
        assert companion.worker("second pass") != old
        room.say("companion, new blip rolled four")
        assert [blip["die"] for blip in companion.exchange()["state"]["blips"].values()] == [4]


def test_a_second_pass_that_keeps_crashing_is_done_without(whisper):
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.type("speaker off")
        for cure in ["I am starting it again"] * (MOST_LOSSES - 1) + ["I will listen without it"]:
            companion.next_notice("Listening for")
            companion.worker("second pass").kill()
            room.say("companion")
            companion.next_notice(f"The second pass has crashed. {cure}")
        companion.next_notice("Listening for")
        room.say("companion, new blip rolled four")
        assert companion.exchange()["state"]["blips"]["1"]["die"] == 4


@FAULTS
def test_the_voice(fault):
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.type("stop")
        room.hear_reply()
        companion.worker("voice").send_signal(fault)
        companion.type("new blip rolled 4")
        wait_until(lambda: room.speaker.audible > 1.5, "the reply")


def test_speech_that_could_not_be_decoded_in_time_is_dropped():
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.notice("Listening")
        companion.type("speaker off")
        (recogniser := companion.worker("recogniser")).suspend()
        room.say("companion, new blip")
        time.sleep(LAG - 0.5)
        recogniser.resume()
        companion.notice("I fell behind")
        room.say("companion, marine turn")
        assert companion.exchange()["heard"] == "marine turn"


def test_an_unforeseen_exception_in_a_worker_is_named():
    worker = Worker("clerk", "builtins:list")
    with pytest.raises(WorkerLost, match="The clerk has failed: IndexError"):
        worker.call("pop", patience=60)
    worker.close()


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_when_it_is_ended_the_game_is_kept_and_no_worker_stays(ending, whisper):
    with Room() as room, Running(*PLAY, env=room.env) as companion:
        companion.exchange()
        companion.notice("Listening")
        state = companion.type("new blip rolled 4")["state"]
        workers = psutil.Process(companion.process.pid).children()
        companion.process.send_signal(ending)
        assert companion.process.wait(30) == (0 if ending == signal.SIGTERM else -ending)
        assert len(workers) == 5
        wait_until(lambda: not any(map(is_alive, workers)), "the workers to end")
    assert rows("play", "--text", "--json")[0]["state"] == state


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_locale_that_writes_numbers_with_a_comma(tmp_path, mini_model):
    subprocess.run([need("localedef"), "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"], check=True)
    (tmp_path / "sitecustomize.py").write_text(
        "import locale\nlocale.setlocale(locale.LC_ALL, '')\nassert locale.str(0.5) == '0,5'"
    )
    german = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8", "PYTHONPATH": str(tmp_path)}
    clip = record(tmp_path / "clip.wav", "companion, new blip rolled four")
    options = "--audio", clip, "--model", mini_model, "--say-to", tmp_path / "replies", "--json"
    assert rows("play", "hulk", *options, env=german)[1]["state"]["blips"]["1"]["die"] == 4
