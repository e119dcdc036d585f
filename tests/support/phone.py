"""Chromium as a phone whose microphone says what it is told to."""

import base64
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from companion.audio.sound import pcm
from tests.support.command import Running
from tests.support.speech import RATE

LAN = "127.0.0.2"
"""It stands in for the machine's address on the home network."""
FAKE_MICROPHONE = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"

# Notes the start and length of each sound that the page plays.
EARS = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
    const at = Date.now() + 1000 * (when - this.context.currentTime);
    if (this.context !== window.room) played.push({ at, seconds: this.buffer.duration });
    return start.call(this, when);
};"""
# Chromium's own fake microphone can only loop one file, so a conversation is played into a stream instead.
MOUTH = f"""
navigator.mediaDevices.getUserMedia = async () => {{
    window.room = new AudioContext();
    window.air = room.createMediaStreamDestination();
    return air.stream;
}};
window.say = (encoded) => new Promise((done) => {{
    const samples = new Int16Array(Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt()).buffer);
    const buffer = room.createBuffer(1, samples.length, {RATE});
    const source = new AudioBufferSourceNode(room, {{ buffer }});
    source.buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    source.connect(air);
    source.onended = () => done(Date.now());
    source.start(0);
}});"""


@contextmanager
def on_the_network(game, folder, *options):
    """A companion with no sound devices of its own. Its `link` pairs a phone."""
    (settings := folder / "settings.toml").write_text(f'lan_address = "{LAN}"')
    with Running(
        "play",
        game,
        "--lan",
        "--port",
        0,
        "--seed",
        1,
        "--data-dir",
        folder,
        "--settings",
        settings,
        *options,
    ) as companion:
        companion.exchange()
        address, code = re.findall(r"https\S+|\d{6}$", companion.notice(r"On a phone: .*"))
        companion.secure_address, companion.link = address, f"{address}pair?code={code}"
        yield companion


@contextmanager
def phone(browser, companion, *scripts):
    with browser.new_page(viewport={"width": 360, "height": 740}, ignore_https_errors=True) as page:
        for script in EARS, *scripts:
            page.add_init_script(script)
        page.goto(companion.link)
        yield page


def talk(page):
    page.get_by_role("button", name="Talk through this device").click()
    is_listening(page)


def is_listening(page):
    expect(page.locator("#talk-state")).to_contain_text("Listening")
    expect(page.locator(".microphone")).to_contain_text("Listening", timeout=60_000)


def say(page, samples):
    """Gives the moment at which it had been said, in milliseconds."""
    return page.evaluate("say", base64.b64encode(pcm(samples)).decode())


def until_quiet(page):
    is_quiet = "() => played.every(({ at, seconds }) => Date.now() > at + 1000 * seconds + 900)"
    while not page.evaluate(is_quiet):
        page.wait_for_timeout(100)
