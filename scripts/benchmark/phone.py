"""Speech through the page in Chromium, over TLS, beside the same speech from a file."""

import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np

from scripts.benchmark.bench import SET_UPS, playing, share
from tests.support.browser import chromium
from tests.support.phone import MOUTH, on_the_network, phone, say, talk, until_quiet
from tests.support.speech import VOICES

LINES = (
    *("blip three is dead", "blips one and two are within six", "blip four is two genestealers"),
    *("merge two and three", "new blip rolled five", "genestealer turn", "the nest is threatened"),
    *("two blips per turn", "we gunned down number two", "turn blip one to six"),
)
CHUNK = 50
"""Milliseconds. The longest that sound waits in the page."""
UPLOADS = "performance.getEntriesByType('resource').filter(each => each.name.includes('/sound'))"


def phone_beside_a_file(bench):
    clips = [(line, bench.said(f"companion, {line}", voice)) for line, voice in product(LINES, VOICES)]
    clips, wanted, from_a_file = clips[:: bench.every], {}, 0
    for line, samples in clips:
        with playing("hulk") as typing, playing("hulk") as speaking:
            wanted[line] = typing.table.say(line).state
            bench.play(samples, speaking.table)
            from_a_file += speaking.state == wanted[line]
    with (
        tempfile.TemporaryDirectory() as folder,
        on_the_network("hulk", Path(folder), *bench.options) as companion,
        chromium() as browser,
        phone(browser, companion, MOUTH) as page,
    ):
        talk(page)
        down = [_until_played(companion, page) for _ in range(12)][2:]
        companion.type("speaker off")
        through_the_page, up = 0, []
        for line, samples in clips:
            for each in "play space hulk", *SET_UPS["hulk"]:
                companion.type(each)
            page.evaluate("performance.clearResourceTimings()")
            say(page, samples)
            heard = [*iter(lambda: companion.exchange_within(1.5), None)]
            through_the_page += bool(heard) and heard[-1]["state"] == wanted[line]
            up += page.evaluate(f"{UPLOADS}.map(each => each.duration)")
    bench.report(
        "Through the page",
        f"right {share(through_the_page, len(clips))}, and from a file {share(from_a_file, len(clips))}; "
        f"it adds up to {CHUNK} ms in the page, {np.median(up):.0f} ms up and {np.median(down):.0f} ms down",
    )


def _until_played(companion, page):
    """Milliseconds from a reply that has been spoken before to its first sound."""
    until_quiet(page)
    count = page.evaluate("played.length")
    companion.type("nothing happened")
    replied = 1000 * time.time()
    page.wait_for_function("count => played.length > count", arg=count)
    return page.evaluate("count => played[count].at", count) - replied
