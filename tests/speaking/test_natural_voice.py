"""The offer of Piper, with the real voice served from this machine."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import tomlkit
from playwright.sync_api import expect

from companion import bundled
from companion.dialogue.preferences import Delivery
from companion.speaking import voices
from companion.speaking.narrator import Narrator
from companion.speaking.piper import Piper
from tests.support.browser import chromium
from tests.support.command import Running, run
from tests.support.tools import fetched


@pytest.fixture
def mirror():
    voice = bundled.read("voices/catalogue.toml")["voice"][0]
    handler = partial(SimpleHTTPRequestHandler, directory=fetched("voices", "john"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for file in voice["files"]:
            file["addresses"] = [f"http://127.0.0.1:{server.server_port}/{file['name']}"]
        Path(os.environ["COMPANION_CATALOGUE"]).write_text(tomlkit.dumps({"voice": [voice]}))
        yield
        server.shutdown()


@pytest.mark.usefixtures("mirror")
def test_the_terminal_names_the_size_and_the_licences_and_asks_first():
    declined = run("voices", "offer", typed="n\n", check=True).stdout
    assert all(part in declined for part in ("64 MB", "GPL", "MODEL_CARD"))
    assert voices.installed() == []
    run("voices", "offer", typed="y\n", check=True)
    assert len(voices.installed()) == 1
    assert run("voices", "offer").stdout == ""


@pytest.mark.usefixtures("mirror")
def test_the_page_installs_it_and_it_takes_over_at_once():
    with Running("play", "--port", 0, "--engine", "sphinx") as companion, chromium() as browser:
        (page := browser.new_page()).goto(companion.address)
        expect(page.locator("#natural-voice")).to_contain_text("64 MB")
        page.get_by_role("button", name="Install the natural voice").click()
        companion.notice("This is my new voice")
        expect(page.locator("#natural-voice")).to_have_count(0, timeout=20_000)
        assert len(voices.installed()) == 1


def test_common_sentences_are_rendered_before_they_are_wanted():
    rendered, is_ready = [], threading.Event()

    class Watched(Piper):
        def render(self, text, speed):
            rendered.append(text)
            is_ready.set() if len(rendered) > 3 else None
            return super().render(text, speed)

    narrator = Narrator(Watched(fetched("voices", "john")), None, print)
    narrator.keep_ready()
    assert is_ready.wait(60)
    [sound] = narrator.read(["Undone."], Delivery())
    narrator.close()
    assert (sound.seconds > 0.3, rendered.count("Undone.")) == (True, 1)
