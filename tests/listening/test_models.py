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


def on_the_shelf():
    return [path for path in downloads.shelf("models").iterdir() if path.name != ".lock"]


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
    assert on_the_shelf() == [model.tried]

    mirror(fault, "good")
    progress = []
    models.catalogue()[0].fetch(progress.append)
    assert on_the_shelf() == [model.folder]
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


@pytest.mark.parametrize("as_folder", [False, True])
def test_a_model_installs_from_a_file_and_is_then_used(tmp_path, mini_model, as_folder):
    (archive := tmp_path / "small (1).zip").write_bytes(ARCHIVE)
    assert run("models", "install", mini_model if as_folder else archive).returncode == 0
    assert "from a file" in run("models", "list").stdout
    done = run("play", "hulk", "--audio", record(tmp_path / "clip.wav", "companion, new blip rolled four"))
    assert (done.stderr, "New blip 1: lurk" in done.stdout) == ("", True)


def test_half_an_archive_installs_nothing(tmp_path):
    (archive := tmp_path / "model.zip").write_bytes(ARCHIVE[:99_999])
    assert "not a whole zip archive" in run("models", "install", archive).stderr
    assert "not a Vosk model" in run("models", "install", tmp_path).stderr
    assert on_the_shelf() == []


def test_a_corrupt_model_is_set_aside_and_a_half_downloaded_one_is_cleared(mirror, tmp_path):
    mirror("good")
    run("models", "fetch")
    (folder := models.catalogue()[0].folder).joinpath("am", "final.mdl").write_bytes(b"half")
    (folder.parent / ".unfinished-cut").mkdir()
    clip = record(tmp_path / "clip.wav", "companion, new blip rolled four")
    done = run("play", "hulk", "--audio", clip)
    assert "damaged, and is set aside" in done.stderr
    assert "New blip 1: lurk" in done.stdout

    assert run("play", "hulk", "--audio", clip).stderr == ""
    assert sorted(path.name for path in on_the_shelf()) == [f".damaged-{folder.name}-1", folder.name]
