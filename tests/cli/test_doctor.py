import json
import re
import socket

import pytest

from tests.support.command import run
from tests.support.room import Room


def faults(*options, **how):
    done = run("doctor", "--json", *options, **how)
    found = {row["check"]: row for row in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == (not all(row["ok"] for row in found.values()))
    return {check: f"{row['detail']} {row['cure']}" for check, row in found.items() if not row["ok"]}, found


def test_it_hears_its_own_phrase_in_a_room_that_works(whisper):
    with Room(echo=True) as room:
        found, checks = faults("--port", 0, env=room.env)
    assert found == {}
    assert re.fullmatch(
        r"Whisper took \d+ ms over [\d.]+ seconds of speech.", checks["second pass"]["detail"]
    )
    assert {"microphone", "speaker", "level", "clipping", "model", "voice", "storage", "round trip"} < set(
        checks
    )


@pytest.mark.parametrize(
    ("gain", "check", "cure"),
    [("0%", "level", "Unmute"), ("20%", "level", "gain up"), ("300%", "clipping", "gain down")],
)
def test_a_microphone_whose_gain_is_wrong(gain, check, cure):
    with Room(echo=True) as room:
        assert room.pactl("set-source-volume", "room.monitor", gain)
        assert cure in faults("--port", 0, env=room.env)[0][check]


def test_every_fault_has_a_cure(tmp_path):
    (tmp_path / "companion.sqlite3").write_text("Not a database, whatever its name says.")
    (tmp_path / "settings.toml").write_text("rate = 0")
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        found, _ = faults("--data-dir", tmp_path, "--port", port, "--model", tmp_path, "--voice", "nobody")
    assert set(found) == {"settings", "storage", "port", "microphone", "speaker", "model", "voice"}
    assert (tmp_path / "companion.sqlite3").read_text().startswith("Not a database")
