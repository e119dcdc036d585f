"""A phone as the microphone and the speaker: Chromium, the installed command, and real TLS."""

import re
import socket
import ssl
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.audio.sound import Sound
from tests.support.browser import chromium
from tests.support.phone import (
    FAKE_MICROPHONE,
    LAN,
    MOUTH,
    is_listening,
    on_the_network,
    phone,
    say,
    talk,
    until_quiet,
)
from tests.support.speech import RATE, joined

TRUSTING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TRUSTING.check_hostname, TRUSTING.verify_mode = False, ssl.CERT_NONE


@pytest.fixture
def hulk(tmp_path, whisper):
    with on_the_network("hulk", tmp_path, "--engine", "sphinx") as companion:
        companion.type("no assets")
        yield companion


def test_a_game_is_played_by_voice_through_a_phone(hulk):
    with chromium() as browser, phone(browser, hulk, MOUTH) as page:
        talk(page)
        until_quiet(page)
        before = page.evaluate("played.length")
        say(page, joined("companion, new blip rolled three", 0.5))
        assert hulk.exchange()["state"]["blips"]["1"]["die"] == 3
        page.wait_for_timeout(500)
        until_quiet(page)
        assert sum(sound["seconds"] for sound in page.evaluate("played")[before:]) > 1.5
        say(page, joined("undo", 0.5))  # A correction needs no wake word.
        assert hulk.exchange()["state"]["blips"] == {}

        page.get_by_label("Only while I hold the button").check()
        say(page, joined("companion, new blip rolled five", 0.5))
        page.get_by_role("button", name="Hold to talk").hover()
        page.mouse.down()
        say(page, joined(0.2, "new blip", 1, "rolled four"))
        page.mouse.up()
        assert [blip["die"] for blip in hulk.exchange()["state"]["blips"].values()] == [4]


def test_what_is_said_while_the_network_is_down_is_never_obeyed(hulk):
    with chromium() as browser, phone(browser, hulk, MOUTH) as page:
        talk(page)
        page.context.set_offline(True)
        expect(page.locator("#talk-state")).to_contain_text("The network has dropped")
        say(page, joined("companion, new blip rolled six"))
        page.context.set_offline(False)
        is_listening(page)
        until_quiet(page)
        say(page, joined(0.5, "companion, new blip rolled two", 0.5))
        assert [blip["die"] for blip in hulk.exchange()["state"]["blips"].values()] == [2]

        page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
        expect(page.locator("#talk-state")).to_contain_text("the screen locked")
        page.evaluate("delete document.hidden")
        is_listening(page)


def test_one_device_listens_and_speaks_at_a_time(hulk, tmp_path):
    """With Chromium's own fake microphone, and so its real capture and echo canceller."""
    Sound(joined(2, "companion, new blip rolled three", 4), RATE).write(file := tmp_path / "speech.wav")
    with (
        chromium(*FAKE_MICROPHONE, f"--use-file-for-fake-audio-capture={file}") as browser,
        phone(browser, hulk) as first,
        phone(browser, hulk, MOUTH) as second,
    ):
        talk(first)
        assert hulk.exchange()["state"]["blips"]["1"]["die"] == 3
        talk(second)
        expect(first.locator("#talk-state")).to_have_text("Another device is listening now.")
        until_quiet(second)
        before = [page.evaluate("played.length") for page in (first, second)]
        hulk.type("one blip per turn")
        second.wait_for_function("count => played.length > count", arg=before[1])
        assert first.evaluate("played.length") == before[0]


def test_the_way_in_is_explained_and_guarded(tmp_path):
    with (
        on_the_network("hulk", tmp_path, "--engine", "sphinx") as companion,
        chromium("--use-fake-device-for-media-stream", "--deny-permission-prompts") as browser,
        ExitStack() as stalled,
    ):
        address = LAN, urlsplit(companion.secure_address).port
        for _ in range(60):
            stalled.enter_context(socket.create_connection(address)).sendall(b"\x16\x03")
        for host in f"{LAN}:{address[1]}", "localhost":
            stranger = HTTPSConnection(
                *address, source_address=("127.0.0.9", 0), context=TRUSTING, timeout=30
            )
            stranger.request("POST", "/api/links?rate=16000", headers={"Host": host})
            assert stalled.enter_context(closing(stranger)).getresponse().status == 403
        assert "H T T P S" in companion.type("what is the page's address")["reply"]

        with phone(
            browser,
            companion,
            "Object.defineProperty(window, 'isSecureContext', { value: location.protocol === 'https:' })",
        ) as page:
            page.get_by_role("button", name="Talk through this device").click()
            expect(page.locator("#talk-state")).to_contain_text("The microphone was refused")
            page.goto(
                companion.link.replace(companion.secure_address, companion.address.replace("127.0.0.1", LAN))
            )
            page.get_by_role("button", name="Talk through this device").click()
            expect(page.locator("#content")).to_contain_text("The browser will warn once")
            page.get_by_role("link", name="Go to the secure page").click()
            expect(page).to_have_url(re.compile("^https:"))
            expect(page).to_have_title("Play · Companion")


def test_a_reply_is_interrupted_and_the_screen_is_kept_awake(hulk):
    watch = """
        const stop = AudioBufferSourceNode.prototype.stop;
        AudioBufferSourceNode.prototype.stop = function () { window.wasCut = true; return stop.call(this); };
        const request = WakeLock.prototype.request;
        WakeLock.prototype.request = function (of) { window.awake = of; return request.call(this, of); };
    """
    with chromium() as browser, phone(browser, hulk, MOUTH, watch) as page:
        talk(page)
        until_quiet(page)
        assert page.evaluate("[window.awake, Boolean(window.wasCut)]") == ["screen", False]
        hulk.type("help")
        say(page, joined(1.5, "companion, stop"))
        assert page.locator("#talk-level").evaluate("meter => meter.value") > 0.1
        assert hulk.exchange()["heard"] == "stop"
        page.wait_for_function("() => window.wasCut")
        expect(page.locator("#overheard")).to_have_text("stop")
