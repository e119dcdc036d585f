from playwright.sync_api import expect

from tests.support.command import Running


def test_the_page_and_the_terminal_play_one_game(browser):
    with Running("play", "hulk", "--port", 0) as companion, browser.new_page() as page:
        companion.exchange()
        page.goto(companion.address)
        page.get_by_role("textbox").fill("new blip rolled 4")
        page.keyboard.press("Enter")
        expect(page.locator(".reply")).to_contain_text("New blip 1: lurk")
        assert companion.exchange()["heard"] == "new blip rolled 4"

        companion.type("set blip 1 to attack")
        expect(page.locator("#board")).to_contain_text("attack")

        companion.type("<b>bold</b>")
        expect(page.locator(".heard")).to_have_text("<b>bold</b>")
