"""The page in WebKit, which is Safari's engine. It needs Debian's webkit2gtk-driver, xvfb and xauth."""

import base64
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import requests
from tenacity import Retrying, stop_after_delay, wait_fixed

from companion.audio.sound import pcm
from tests.support.phone import EARS, MOUTH, on_the_network
from tests.support.speech import joined

PATIENTLY = Retrying(stop=stop_after_delay(60), wait=wait_fixed(0.3), reraise=True)


def webkit(bench):
    if not shutil.which("WebKitWebDriver"):
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        on_the_network("hulk", Path(folder), *bench.options) as companion,
        _browser() as ask,
    ):

        def run(script, *arguments):
            return ask("execute/sync", script=script, args=arguments)

        def click(path):
            [element] = ask("element", using="xpath", value=path).values()
            ask(f"element/{element}/click")

        def shows(selector, text):
            assert text in run("return document.querySelector(arguments[0]).textContent", selector)

        ask("url", url=companion.link)
        PATIENTLY(click, "//button[normalize-space() = 'New blip']")
        companion.exchange()
        PATIENTLY(shows, "#blip-1", "Blip 1")
        bench.report("WebKit", "it pairs over TLS, takes a tap and follows the game")
        run(EARS + MOUTH)
        PATIENTLY(click, "//button[contains(., 'Talk through this device')]")
        PATIENTLY(shows, "#talk-state", "Listening")
        time.sleep(8)
        run("say(arguments[0])", base64.b64encode(pcm(joined("companion, new blip rolled five", 1))).decode())
        heard = companion.exchange()["heard"]
        time.sleep(2)
        bench.report(
            "WebKit", f"it heard {heard!r} through the page, and played {run('return played.length')} sounds"
        )


@contextmanager
def _browser():
    """Gives a function that posts one WebDriver command."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = psutil.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL)

    def post(path, **body):
        answer = requests.post(f"http://127.0.0.1:{port}/{path}", json=body, timeout=60)
        assert answer.ok, answer.text
        return answer.json()["value"]

    try:
        session = PATIENTLY(post, "session", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        yield lambda path, **body: post(f"session/{session['sessionId']}/{path}", **body)
    finally:
        for process in *driver.children(recursive=True), driver:
            process.kill()
