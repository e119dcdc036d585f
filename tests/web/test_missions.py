"""Missions on the page: the map, the preview, and what stays secret."""

import re

from playwright.sync_api import expect

from companion.games.hulk import mission_file
from companion.web.app import create_app
from tests.support.browser import answered, start, tap, visit
from tests.support.player import Player

TYPED = '''\
name = "Short Cut"
blips_per_turn = 1
stack = [2]
squad = ["Ivo", "Marek"]
start = "ramp"
map = """
Fr.......g.....H
"""
[entries]
F = "flue"
H = "hoist"
[places]
r = "ramp"
g = "galley"
[win]
reach = "galley"
'''
STAMPS = re.compile(r'(data-version|data-step|name="(once|step)" value)="[^"]*"|\d\d:\d\d')
"""What tells one run from another."""


def mark(page, letter):
    return page.locator("#chart svg .mark", has=page.get_by_text(letter, exact=True))


def test_a_shipped_mission_is_won_by_touch(page):
    start(page, "Space Hulk", "New game")
    visit(page, "Set-up")
    answered(page, page.get_by_role("button", name="Last Lift").first.click)
    visit(page, "Play")
    expect(mark(page, "h")).to_have_class(re.compile("squad"))

    for letter in "NSW":
        answered(page, mark(page, letter).click)
    expect(page.locator("#chart svg .sealed")).to_have_count(3)
    answered(page, mark(page, "j").click)
    expect(page.locator("#chart svg .squad")).to_have_text("j")

    tap(page, "Genestealer turn")
    expect(mark(page, "V").locator(".badge-text")).to_have_text("1,2")
    tap(page, "Marine turn")
    tap(page, "Reveal", on="Blip 1")
    expect(page.locator("#blip-1")).to_contain_text("Genestealer")
    tap(page, "Dead", on="Hale")
    expect(page.locator("a.piece", has_text="Hale")).to_have_count(0)

    answered(page, mark(page, "l").click)
    expect(page.locator(".result")).to_contain_text("You win")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_typed_mission_is_previewed_and_then_played(page):
    start(page, "Space Hulk", "New game")
    visit(page, "Set-up")
    page.get_by_text("Or type or paste it").click()
    box, preview = page.get_by_label("Its text"), page.locator("#preview")
    box.fill(TYPED.replace("g.....H", "g.. ..H"))
    expect(preview).to_contain_text("line 7: The hoist cannot be reached")
    box.fill(TYPED)
    expect(preview.locator("svg .mark")).to_have_count(4)
    expect(preview).to_contain_text("To win, be at the galley")

    tap(page, "Use this")
    visit(page, "Play")
    answered(page, mark(page, "F").click)
    answered(page, mark(page, "r").click)  # It is next to the flue, which must stay sealed.
    expect(page.locator("#chart svg .sealed")).to_have_count(1)
    tap(page, "Genestealer turn")
    expect(mark(page, "H").locator(".badge-text")).to_have_text("1")
    tap(page, "Dead", on="Ivo")
    tap(page, "Dead", on="Marek")
    expect(page.locator(".result")).to_contain_text("The squad is lost")


def test_no_page_tells_one_stack_from_another_before_a_reveal(tmp_path):
    seen = []
    for models in 2, 3:
        with Player(tmp_path / str(models)) as player:
            text = TYPED.replace("[2]", f"[{models}]")
            player.table.start("hulk", mission_file.imported(text.encode(), "cut.toml"))
            player.says("genestealer turn")
            client = create_app(player.table).test_client()
            pages = [
                client.get(path) for path in ("/", "/pieces/blip-1", "/log", "/api/state", "/games/1.md")
            ]
            assert {page.status_code for page in pages} == {200}
            seen.append([STAMPS.sub("", page.text) for page in pages])
            for page in pages:
                page.close()
    assert seen[0] == seen[1]
