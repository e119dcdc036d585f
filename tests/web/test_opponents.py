"""Writing an opponent on the page, and playing it by touch."""

import io

from playwright.sync_api import expect

from tests.support.browser import answered, tap, visit
from tests.support.opponents import PACK

MARKUP = "<img src=x onerror=alert(1)> bite"


def test_an_opponent_is_written_with_a_preview_and_played_by_touch(page):
    visit(page, "Games")
    page.get_by_text("Or write one here").click()
    expect(page.locator("#preview")).to_contain_text("My Raiders: 1 type")
    page.locator("#pasted").fill(PACK.replace("3-6: lunge", "3-6: lung"))
    expect(page.locator("#preview")).to_contain_text("line 7: There is no order 'lung'. Did you mean lunge?")
    page.locator("#pasted").fill(PACK.replace("do: bite", f"do: {MARKUP}"))
    expect(page.locator("#preview tr", has_text="wolf, D6")).to_contain_text("1 to 2")
    expect(page.locator("#preview tr", has_text="lunge, attack")).to_contain_text(MARKUP)
    answered(page, page.get_by_role("button", name="Use this").click)

    page.get_by_label("Name", exact=True).fill("boss")
    page.get_by_role("combobox", name="Type").select_option("alpha wolf")
    tap(page, "Add piece", "Enemy turn")
    tap(page, "Walk me through it", on="Boss")
    tap(page, "No")
    expect(page.locator("#unit-1")).to_contain_text("Follow the trail.")
    tap(page, "Attack phase")
    tap(page, "You are within 10 inches", on="Boss")
    expect(page.locator("#unit-1")).to_contain_text(MARKUP)
    tap(page, "Destroyed", on="Boss")
    expect(page.locator(".result")).to_contain_text("You win")
    visit(page, "Games")
    expect(page.locator(".starters form", has_text="Wolf Pack")).to_be_visible()
    expect(page.locator("#record")).to_contain_text("Wolf Pack")


def test_an_upload_starts_its_game_whichever_is_under_way_and_an_edit_keeps_the_pieces(client, hulk):
    client.post("/rosters", data={"file": (io.BytesIO(PACK.encode("utf-16")), "pack.txt")})
    hulk.says("add unit grey wolf")
    client.post("/rosters", data={"pasted": PACK.replace("keep its distance", "slink off")})
    assert hulk.says("enemy turn", "grey rolled one") == "Grey: circle. Slink off."
    assert hulk.store.library.contents("opponent")["Wolf Pack"] == PACK
