import socket

import pexpect
import pytest
import requests

from tests.support.command import COMMAND, Running, rows, run

PLAY = "play", "hulk", "--text", "--json", "--seed", 1


def test_each_line_gives_one_exchange_after_the_greeting():
    greeting, *exchanges = rows(*PLAY, typed="new blip rolled 3\n\nwibble\nblip 9 is dead\n")
    assert list(greeting) == ["heard", "status", "reply", "question", "state", "guess", "parts", "rolls"]
    assert greeting["heard"] is None
    assert [exchange["status"] for exchange in exchanges] == ["ok", "unclear", "refused"]
    assert {"game", "turn", "phase", "blips", "units", "controllers", "robots"} <= set(greeting["state"])


def test_with_no_name_it_resumes_the_last_game():
    last = rows(*PLAY, typed="3 new blips")[-1]
    rows(*PLAY)
    assert [game["id"] for game in rows("games", "--json")] == [2, 1]
    assert rows("play", "--resume", 1, "--text", "--json")[0]["state"] == last["state"]
    assert rows("--text", "--json")[0]["state"] == last["state"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_script_works_as_editors_save_it(encoding, end):
    exchanges = rows(*PLAY, typed=f"new blip rolled 1{end}{end}marine turn".encode(encoding))
    assert [exchange["heard"] for exchange in exchanges] == [None, "new blip rolled 1", "marine turn"]


def test_a_megabyte_line_and_invalid_utf8_get_one_answer_each():
    exchanges = rows(*PLAY, typed=b"new blip " * 120_000 + b"\nnew blip \xff\xfe\nnew blip\n")[1:]
    assert [(e["status"], len(e["state"]["blips"])) for e in exchanges] == [("unclear", 0)] * 2 + [("ok", 1)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "hulk"),
        (["play", "--text", "--resume", 5], "no saved game 5"),
        (["play", "hulk", "--wake-word", "!?"], "--wake-word"),
        (["play", "hulk", "--text", "--data-dir", "/dev/null/games"], "Cannot use"),
        (["hear", "--model", ".", "clip.wav"], "not a Vosk model"),
        (["hear", "--engine", "vosk", "clip.wav"], "models fetch"),
    ],
)
def test_a_mistaken_command_says_what_is_wrong(arguments, cause):
    done = run(*arguments)
    assert done.returncode
    assert cause in done.stderr


def test_with_no_devices_it_says_so_once_and_outlives_its_input():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        Running("--port", taken.getsockname()[1]) as companion,
    ):
        assert companion.exchange()["question"]
        companion.type("play space hulk")
        companion.type("new blip rolled 4")
        companion.process.stdin.close()
        assert requests.get(f"{companion.address}api/state").json()["blips"]["1"]["die"] == 4
        requests.post(f"{companion.address}api/say", json={"text": "quit"})
        assert companion.process.wait(20) == 0
        notices = companion.all_notices()
    assert [notices.count(about) for about in ("No microphone", "No speaker", "is not free")] == [1, 1, 1]


def test_the_terminal_has_editing_history_and_a_table(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    with pexpect.spawn(
        COMMAND, ["play", "hulk", "--text"], encoding="utf-8", dimensions=(40, 200)
    ) as terminal:
        terminal.expect(">")
        terminal.send("blip rolled 1\x01new \r")
        terminal.expect(r"│\S* Blip 1 +\S*│\S* 1 +\S*│\S* Attack")
        terminal.expect(">")
        terminal.send("\x1b[A\r")
        terminal.expect(r"│\S* Blip 2 +\S*│\S* 1 +\S*│\S* Attack")
        terminal.send("quit\r")
        terminal.expect("Goodbye")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0


def test_phrases_lists_what_can_be_said():
    assert {"  blip three is dead", "  undo"} <= set(run("phrases", "hulk").stdout.splitlines())
