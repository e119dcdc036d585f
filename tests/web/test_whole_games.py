"""Each game from the first screen to its result, by touch; and what must not carry from one to the next."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import answered, open_sheet, start, tap, visit

UPRIGHT, ON_ITS_SIDE, TABLET = (
    {"width": 360, "height": 740},
    {"width": 844, "height": 390},
    {"width": 1024, "height": 768},
)


@pytest.mark.parametrize(
    ("title", "size"),
    [
        ("Space Hulk", ON_ITS_SIDE),
        ("40k solo", UPRIGHT),
        ("Legio Cybernetica", UPRIGHT),
        ("Combined battle", TABLET),
        ("Free Company", ON_ITS_SIDE),
        ("Last Light", UPRIGHT),
    ],
)
def test_an_example_is_played_ended_and_begun_again(page, title, size):
    page.set_viewport_size(size)
    expect(page.locator(".starters form", has_text=title).locator(".hint")).not_to_be_empty()
    start(page, title)
    for _ in range(4):
        answered(page, page.locator(".question button, #steps button").first.click)
    page.locator("#scoring summary").click()
    tap(page, "I won", "Yes")
    expect(page.locator(".result")).to_contain_text("You win")
    tap(page, "Play again")
    expect(page).to_have_title("Set-up · Companion")
    visit(page, "Games")
    expect(page.locator(".shelf li").last).to_contain_text("You win")


def test_two_pasted_lists_fight_for_five_rounds(page):
    start(page, "The general", "New game")
    for side, listed in ("", "10 Boyz\nTrukk"), ("player", "5 Intercessors\nLand Raider"):
        page.locator(f"#typed{side} summary").click()
        page.locator(f"#pasted{side}").fill(listed)
        answered(page, page.locator(f"#paste{side}").get_by_role("button").click)
    expect(page.get_by_role("link", name="Powered by 40kdc-data").first).to_be_visible()
    page.get_by_label("Objective", exact=True).fill("hill")
    tap(page, "Add an objective", "Enemy turn", "My turn")
    tap(page, "On the hill", on="Intercessors")
    tap(page, *["Enemy turn", "My turn"] * 4)
    expect(page.locator("#score")).to_contain_text("You lead 20 to 0")
    tap(page, "Enemy turn")
    expect(page.locator(".result")).to_contain_text("You win, 20 to 0.")


def test_no_pick_or_sheet_carries_into_another_game(page, companion):
    start(page, "Space Hulk")
    page.get_by_text("Pick several").click()
    page.get_by_label("Pick Blip 2").check()
    companion.type("try the hulk example")
    expect(page.get_by_label("Pick Blip 2")).not_to_be_checked()
    open_sheet(page, "Blip 1")
    companion.type("try the hulk example")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_draft_outlives_a_change_of_view_and_a_lost_setting_goes_back(page):
    start(page, "40k solo", "New game")
    page.get_by_text("Or type or paste it").click()
    page.get_by_label("Its text").fill("5 Havocs")
    visit(page, "Settings")
    page.context.set_offline(True)
    setting = page.locator("form.setting select").first
    before = setting.input_value()
    setting.select_option(index=int(not setting.evaluate("box => box.selectedIndex")))
    expect(page.locator("#order")).to_contain_text("That did not reach the companion")
    expect(setting).to_have_value(before)
    page.context.set_offline(False)
    visit(page, "Set-up")
    expect(page.get_by_label("Its text")).to_have_value("5 Havocs")


def test_a_piece_is_removed_from_set_up(page, companion):
    for line in "play legio cybernetica", "add a controller", "a and b assault":
        companion.type(line)
    visit(page, "Set-up")
    page.get_by_role("link", name="Bravo").click()
    answered(page, page.locator("dialog").get_by_role("button", name="Remove").click)
    expect(page).to_have_title("Set-up · Companion")
    expect(page.get_by_role("link", name="Bravo")).to_have_count(0)


def test_a_long_name_and_a_long_reply_leave_everything_within_reach(page, companion):
    companion.type("play solo")
    for name in "crimson fist vanguard veterans", "b", "c", "d":
        companion.type(f"add unit {name} hybrid range 24")
    companion.type("enemy turn")
    expect(page.get_by_role("button", name="Shooting phase")).to_be_in_viewport(ratio=1)
    companion.type("try the general example")
    expect(page.locator("#order .said.more")).to_be_visible()
