import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from companion import downloads
from companion.listening import models
from tests.support.command import rows, run
from tests.support.speech import record

ARCHIVE = (Path(__file__).parents[1] / "data" / "vosk-model-mini-en.zip").read_bytes()
BODIES = {"/good": ARCHIVE, "/altered": ARCHIVE[::-1], "/cut": ARCHIVE[:99_999], "/endless": ARCHIVE * 2}


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/silent":
            self.server.over.wait(30)
        elif self.path in BODIES:
            self.send_response(200)
            self.send_header("Content-Length", str(max(len(ARCHIVE), len(BODIES[self.path]))))
            self.end_headers()
            self.wfile.write(BODIES[self.path])
        else:
            self.send_error(403)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path):
    """Lists the test model at these paths of a loopback server, and gives the paths that were asked for."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Mirror)
    server.asked, server.over, server.handle_error = [], threading.Event(), lambda *_: None
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def publish(*paths):
        addresses = [f"http://127.0.0.1:{server.server_port}/{path}" for path in paths]
        (tmp_path / "catalogue.toml").write_text(
            f'[[model]]\nname = "vosk-model-mini-en"\nmaker = "us"\nlicence = "MIT"\nbytes = {len(ARCHIVE)}\n'
            f'sha256 = "{hashlib.sha256(ARCHIVE).hexdigest()}"\naddresses = {addresses}\n'
        )
        return server.asked

    yield publish
    server.over.set()
    server.shutdown()
    server.server_close()


FAULTS = {
    "refused": "answered 403",
    "altered": "wrong checksum",
    "cut": "broke off",
    "endless": "too large",
    "silent": "did not answer",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_address_installs_nothing_and_the_next_is_tried(mirror, monkeypatch, fault):
    monkeypatch.setattr(downloads, "TIME_OUT", 1)
    mirror(fault)
    with pytest.raises(downloads.DownloadError, match=FAULTS[fault]):
        (model := models.catalogue()[0]).fetch(lambda _: None)
    assert list(model.folder.parent.iterdir()) == [model.tried]

    mirror(fault, "good")
    progress = []
    models.catalogue()[0].fetch(progress.append)
    assert list(model.folder.parent.iterdir()) == [model.folder]
    assert (model.folder / "am" / "final.mdl").exists()
    assert progress[-1] == len(ARCHIVE)


def test_the_first_run_downloads_the_model_and_listens_with_vosk(mirror, tmp_path):
    asked = mirror("good")
    clip = record(tmp_path / "clip.wav", "companion, new blip rolled four")
    for _ in range(2):
        done = run("play", "hulk", "--audio", clip)
        assert (done.stderr, "New blip 1: lurk" in done.stdout) == ("", True)
    assert asked == ["/good"]


def test_offline_it_says_so_in_one_line_and_tries_the_network_only_once(mirror, tmp_path):
    asked = mirror("refused")
    clip = record(tmp_path / "clip.wav", "companion, new blip rolled four")
    for _ in range(2):
        done = run("play", "hulk", "--audio", clip)
        assert "New blip 1: lurk" in done.stdout
        assert [line.endswith("Listening with PocketSphinx.") for line in done.stderr.splitlines()] == [True]
    assert asked == ["/refused"]

    mirror("good")
    assert "not installed" in run("models").stdout
    assert run("models", "fetch").returncode == 0
    assert run("play", "hulk", "--audio", clip).stderr == ""


def test_text_play_downloads_nothing(mirror):
    asked = mirror("good")
    rows("play", "hulk", "--text", "--json")
    assert asked == []


def test_the_bundled_catalogue_has_a_second_address(monkeypatch):
    monkeypatch.delenv("COMPANION_CATALOGUE")
    default = models.catalogue()[0]
    assert (default.name, len(default.addresses)) == ("vosk-model-small-en-us-0.15", 2)
