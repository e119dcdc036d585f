"""The page in Chromium: how soon it follows the game, and whether a crowd of pages loses anything."""

import tempfile
import time

import numpy as np
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.command import Running

PAGES, COMMANDS, TRIALS = 20, 500, 50

# Notes when each new reply is on show.
WATCH = """() => {
    window.shown = [];
    new MutationObserver(() => shown.push(Date.now())).observe(announcer, { childList: true });
}"""
# Types its share of the commands, each when the one before has been answered.
PLAY = """count => {
    window.waits = [];
    (async () => {
        for (let sent = 0; sent < count; sent++) {
            const began = performance.now();
            const body = new URLSearchParams({ text: "genestealer turn", once: Math.random() });
            const headers = { "X-Requested-With": "fetch" };
            const response = await fetch("/", { method: "POST", body, headers });
            waits.push(response.ok ? performance.now() - began : Infinity);
        }
    })();
}"""


def crowd(bench):
    with (
        tempfile.TemporaryDirectory() as folder,
        Running("play", "--port", 0, "--data-dir", folder, *bench.options) as companion,
        chromium() as browser,
    ):
        companion.exchange()
        companion.type("speaker off")
        companion.type("try the solo example")
        pages = [_opened(browser, companion) for _ in range(2)]
        bench.report("Typed line to both of two pages", _lag(companion, pages))
        pages += (_opened(browser, companion) for _ in range(PAGES - 2))
        companion.type("try the hulk example")
        companion.type("no blips per turn")
        for page in pages:
            page.evaluate(PLAY, COMMANDS // PAGES)
        turns = [companion.exchange()["state"]["turn"] for _ in range(COMMANDS)]
        for page in pages:
            expect(page.get_by_role("heading", level=1)).to_contain_text(f"Turn {turns[-1]},", timeout=60_000)
        waits = [wait for page in pages for wait in page.evaluate("waits")]
        fewest = min(len(page.evaluate("shown")) for page in pages)
        bench.report(
            f"{PAGES} pages, {COMMANDS} commands",
            f"{COMMANDS - len(set(turns))} lost; "
            f"answered in {np.median(waits):.0f} ms, at worst {max(waits):.0f}; "
            f"every page ended on the last, after {fewest} or more updates",
        )


def _opened(browser, companion):
    page = browser.new_page()
    page.goto(companion.address)
    page.evaluate(WATCH)
    return page


def _lag(companion, pages):
    lags = []
    for trial in range(TRIALS):
        began = 1000 * time.time()
        companion.type(f"it's turn {2 + trial % 2}")
        time.sleep(0.5)
        lags.append(max(page.evaluate("at => shown[at] ?? Infinity", trial) for page in pages) - began)
    return f"median {np.median(lags):.0f}, p95 {np.percentile(lags, 95):.0f} ms"
