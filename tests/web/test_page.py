"""Games in Chromium, by touch alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import answered, start, tap, type_in, visit
from tests.support.rosters import APP_LIST

ROSTER = "name,type,range\nHavocs,support,48\nBerserkers,melee,\n<img src=x onerror=alert(1)>,hybrid,24\n"


def set_up(page, title):
    page.locator(".starters form", has_text=title).get_by_role("button", name="New game").click()
    expect(page).to_have_title("Set-up · Companion")
    page.wait_for_load_state()


def fill(page, label, value, button):
    page.get_by_label(label).first.fill(value)
    form = page.locator("form", has=page.get_by_label(label)).first
    answered(page, form.get_by_role("button", name=button).click)


@pytest.mark.command
def test_space_hulk(page):
    set_up(page, "Space Hulk")
    fill(page, "Asset to protect", "old reactor", "Add")
    answered(page, lambda: page.get_by_label("Who rolls").select_option("I do"))
    visit(page, "Play")
    tap(page, "New blip", "Die showing 6", "New blip", "Die showing 3")
    expect(page.locator(".question")).to_contain_text("Is there an entry behind")
    tap(page, "Yes", "Genestealer turn", "Just 2")
    expect(page.locator("#blip-1")).to_contain_text("guard the old reactor")
    expect(page.locator("#blip-2").get_by_role("img")).to_have_accessible_name("Die showing 1")
    expect(page.locator("#blip-2 circle")).to_have_count(1)
    tap(page, "Dead", on="Blip 2")
    expect(page.locator("#blip-2")).to_have_count(0)
    tap(page, "Undo")
    tap(page, "Joins blip 1", on="Blip 2")
    expect(page.locator("#blip-1")).to_contain_text("Blips 1 and 2")
    visit(page, "Log")
    expect(page.locator(".rolls").last).to_contain_text("Blip 1: 6")


def test_a_pasted_list_reaches_its_first_order(page, companion):
    set_up(page, "40k solo")
    page.get_by_text("Or type or paste it").click()
    page.get_by_label("Its text").fill(APP_LIST)
    expect(page.locator("#preview")).to_contain_text("Range unknown: ember")
    tap(page, "Use this", "36 inches")
    expect(page.get_by_label("Range, 3. Ember")).to_have_value("36")
    visit(page, "Play")
    tap(page, "Deploy", "Enemy turn", "Next: watch marshal")
    expect(page.locator("#order")).to_contain_text(re.compile("Watch marshal: (charge|engage|advance|hold)"))


def test_a_list_that_comes_before_any_game_is_for_the_general(page):
    visit(page, "Set-up")
    page.get_by_label("BattleScribe").set_input_files(
        {"name": "a.txt", "mimeType": "", "buffer": b"10 Boyz\nTrukk"}
    )
    tap(page, "Upload")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The general")
    expect(page.locator("#notes")).to_contain_text("Boyz: hybrid")


def test_a_roster_is_uploaded_corrected_and_fought(page, companion):
    set_up(page, "40k solo")
    page.get_by_label("BattleScribe").set_input_files({"name": "a.pdf", "mimeType": "", "buffer": b"%PDF-1"})
    page.get_by_role("button", name="Upload").click()
    expect(page.locator(".trouble")).to_contain_text("it is a PDF")
    page.get_by_label("BattleScribe").set_input_files(
        {"name": "a.csv", "mimeType": "", "buffer": ROSTER.encode()}
    )
    tap(page, "Upload")
    expect(page.locator("#notes")).to_contain_text("<img src=x onerror=alert(1)>")
    answered(page, lambda: page.get_by_label("Type, 1. Havocs").select_option("Hybrid"))
    page.get_by_label("Range, 1. Havocs").fill("36")
    answered(page, lambda: page.keyboard.press("Tab"))
    page.get_by_label("Half, 1. Havocs").fill("50")
    answered(page, lambda: page.get_by_label("Half, 1. Havocs").blur())
    expect(page.locator("#order")).to_contain_text("half range needs")
    expect(page.get_by_label("Half, 1. Havocs")).not_to_have_value("50")

    visit(page, "Play")
    tap(page, "Deploy", "Enemy turn", "Next: havocs")
    expect(page.locator("#unit-1")).to_contain_text(
        re.compile("Move towards.*hybrid · on enemy · range 36", re.DOTALL)
    )
    expect(page.locator("#unit-2")).to_contain_text("yet to roll")
    tap(page, "Roll for everyone", "Shooting phase", "Assault phase", "My turn")
    tap(page, "Destroyed", on="Berserkers")
    tap(page, "Enemy turn")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Turn 2, enemy movement")
    expect(page.locator("a.piece")).to_have_count(2)


def test_a_maniple_is_built_and_overridden(page):
    set_up(page, "Legio Cybernetica")
    for _ in range(2):
        fill(page, "Leadership", "9", "Add a Controller")
    tap(page, "Assault program", "Assault program")
    fill(page, "Objective", "bunker", "Secure")
    answered(page, lambda: page.get_by_label("Who rolls").select_option("I do"))
    for robot in "Alpha", "Bravo":
        page.get_by_role("checkbox", name=robot).check()
    tap(page, "Slave them")
    visit(page, "Play")
    tap(page, "My turn", "Override Alpha and Bravo", "Controller 2", "7")
    expect(page.locator("#controller-2")).to_contain_text(
        re.compile("needs 8 or less.*72 per cent", re.DOTALL)
    )
    expect(page.locator("#robot-b")).to_contain_text("overridden")
    tap(page, "Shooting phase")
    tap(page, "Bunker contested", on="Charlie")
    expect(page.locator(".reply")).to_contain_text("fire at the unit")


@pytest.mark.command
def test_games_are_switched_exported_loaded_and_deleted(page):
    start(page, "Combined battle")
    expect(page.locator("#board")).to_contain_text(re.compile("Havocs.*Delta", re.DOTALL))
    visit(page, "Settings")
    answered(page, lambda: page.get_by_label("Control Box penalty").select_option("never"))
    tap(page, "Faster")
    expect(page.locator(".dials")).to_contain_text("Pace: +1")
    visit(page, "Games")
    with page.expect_download() as report:
        page.get_by_role("link", name="Report").click()
    assert "the penalty never resets" in report.value.path().read_text()
    with page.expect_download() as export:
        page.get_by_role("link", name="Export").click()
    tap(page, "Delete", "Yes")
    expect(page.locator(".shelf li")).to_have_count(0)
    page.get_by_label("An exported game").set_input_files(export.value.path())
    page.get_by_role("button", name="Load").click()
    expect(page.locator("#order")).to_contain_text("Back to combined battle, game 2")


def test_typing_has_history_and_stays_text(page):
    start(page, "Space Hulk")
    type_in(page, "<b>bold</b>")
    expect(page.locator("#order .heard")).to_have_text("<b>bold</b>")
    expect(page.locator(".reply")).to_contain_text("New blip 3")
    type_in(page, "blip 1 is dead")
    expect(page.locator("#announcer")).to_have_text("Blip 1 dead.")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_label("What has happened")).to_have_value("blip 1 is dead")
    expect(page.locator("#phrases option[value='marine turn']")).to_have_count(1)


def test_it_plays_with_javascript_off(browser, companion):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(companion.address)
        start(page, "Space Hulk")
        type_in(page, "blip 1 is dead")
        page.locator("#blip-2").click()
        tap(page, "Dead")
        expect(page.locator(".tray").first.locator(".name")).to_have_text(["Blip 3", "Blip 4"])
