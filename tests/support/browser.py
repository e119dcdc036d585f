from contextlib import closing, contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.tools import need


@contextmanager
def chromium(*more):
    options = [
        *more,
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=need("chromium-headless-shell"), args=options, chromium_sandbox=False
        )
        with closing(browser):
            yield browser


def answered(page, act):
    """Do something, and wait until the page shows the reply."""
    said = page.locator("#header").get_attribute("data-said")
    act()
    expect(page.locator("#header")).not_to_have_attribute("data-said", said)


def tap(page, *labels, on=None):
    """Buttons in turn, or a piece and then one of its actions."""
    if on:
        open_sheet(page, on)
    for label in labels:
        place = page.locator("dialog") if on else page
        answered(page, place.get_by_role("button", name=label, exact=True).first.click)
    if on:
        expect(page.locator("dialog")).to_have_count(0)


def open_sheet(page, piece):
    page.locator("a.piece", has=page.locator(".name", has_text=piece)).first.click()
    expect(page.locator("dialog")).to_be_visible()


def type_in(page, line):
    page.get_by_label("What has happened").fill(line)
    answered(page, lambda: page.keyboard.press("Enter"))


def start(page, title, how="Example"):
    answered(page, page.locator(".starters form", has_text=title).get_by_role("button", name=how).click)


def visit(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()
    expect(page).to_have_title(f"{view} · Companion")
    page.wait_for_load_state()
