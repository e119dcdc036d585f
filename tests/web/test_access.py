"""Screen readers, keyboards and small screens."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import answered

VIEWS = "", "pieces/unit-1", "set-up", "log", "games", "settings", "nowhere"
OTHER_GAMES = [
    (["try the general example"], "set-up"),
    (["enemy turn", "shooting phase"], "pieces/unit-6"),
    (["I won the game"], ""),
    (["play space hulk", "make me a large mission", "genestealer turn"], ""),
    ((), "map"),
]


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(page, companion, scheme):
    page.emulate_media(color_scheme=scheme)
    for line in "try the hulk example", "try the combined example", "I roll", "next":
        companion.type(line)
    for lines, view in [*(((), view) for view in VIEWS), *OTHER_GAMES]:
        for line in lines:
            companion.type(line)
        page.goto(companion.address + view)
        found = Axe().run(page).response["violations"]
        serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
        assert serious == [], view
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, view


def test_a_piece_is_played_by_keyboard(page, companion):
    companion.type("try the hulk example")
    page.locator("#blip-2").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Close", exact=True)).to_be_focused()
    for _ in "the reply", "the first button":
        page.keyboard.press("Tab")
    answered(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#announcer")).to_have_text("Blip 2 dead.")
