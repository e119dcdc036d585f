"""Each game from the first screen to its result, by touch; and what must not carry from one to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import answered, open_sheet, start, tap, visit

UPRIGHT, ON_ITS_SIDE, TABLET = (
    {"width": 360, "height": 740},
    {"width": 844, "height": 390},
    {"width": 1024, "height": 768},
)


def play_on(page, until):
    """Answer each question with its first answer, and otherwise go on as far as one tap will."""
    for _ in range(90):
        if page.locator(until).count():
            return
        onward = page.locator("#steps button", has_text=re.compile("turn|phase"))
        asked = page.locator(".question button")
        answered(page, (asked.first if asked.count() else onward.last).click)
    pytest.fail("The game did not end.")


def begin_again(page, result):
    expect(page.locator(".result")).to_contain_text(result)
    tap(page, "Play again")
    expect(page).to_have_title("Set-up · Companion")
    visit(page, "Games")
    expect(page.locator(".shelf li").last).to_contain_text(result)


@pytest.mark.parametrize(
    ("title", "size", "scheme", "result"),
    [
        ("Free Company", ON_ITS_SIDE, "dark", "It is a draw"),
        ("Last Light", UPRIGHT, "light", "The opponent wins"),
    ],
)
def test_an_opponent_file_is_played_to_its_result(page, title, size, scheme, result):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    expect(page.locator(".starters form", has_text=title).locator(".hint")).not_to_be_empty()
    start(page, title)
    play_on(page, until=".result")
    begin_again(page, result)


def test_a_mission_is_played_until_its_time_runs_out(page):
    page.set_viewport_size(ON_ITS_SIDE)
    start(page, "Space Hulk", "New game")
    tap(page, "Load Last Lift")
    visit(page, "Play")
    play_on(page, until=".result")
    begin_again(page, "Genestealers win")


@pytest.mark.parametrize(("title", "size"), [("40k solo", UPRIGHT), ("Combined battle", TABLET)])
def test_a_battle_with_no_objectives_ends_by_its_dice_and_asks_who_won(page, title, size):
    page.set_viewport_size(size)
    start(page, title)
    play_on(page, until="#verdict")
    tap(page, "I won", "Yes")
    begin_again(page, "You win")


def test_a_maniple_plays_until_the_player_ends_the_game(page):
    start(page, "Legio Cybernetica")
    tap(page, "Shooting phase", "Assault phase", "Next turn")
    tap(page, "Destroyed", on="Alpha")
    page.locator("#scoring summary").click()
    tap(page, "I won", "Yes")
    begin_again(page, "You win")


def test_failed_saves_are_given_by_touch(page, companion):
    for line in "try the general example", "enemy turn", "shooting phase", "flash gitz shoot my hellblasters":
        companion.type(line)
    page.get_by_label("Saves failed").select_option("1")
    tap(page, "Take the damage")
    expect(page.locator("#order")).to_contain_text("Your hellblasters: 4 models left.")
    expect(page.get_by_label("Saves failed")).to_have_count(0)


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
