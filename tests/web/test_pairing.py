"""127.0.0.2 stands in for the machine's address on the home network."""

import re

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import Forbidden, TooManyRequests

from companion.web.app import create_app
from companion.web.network import Network
from companion.web.pairing import Pairing
from tests.support.browser import tap, visit
from tests.support.command import Running

LAN = "127.0.0.2"


@pytest.fixture
def app(hulk):
    return create_app(hulk.table, Network(8640, LAN))


@pytest.fixture
def phone(app):
    app.config["SERVER_NAME"] = LAN
    phone = app.test_client()
    phone.environ_base["REMOTE_ADDR"] = "127.0.0.9"
    return phone


def test_an_unpaired_phone_gets_nothing_from_any_route(app, phone, hulk):
    for rule in app.url_map.iter_rules():
        path = rule.build(
            {"key": "blip-1", "number": 1, "kind": "md", "filename": "page.css", "role": "speaker"}, False
        )[1]
        for method in (
            rule.methods & {"GET", "POST"} if rule.endpoint not in ("static", "guards.pair") else ()
        ):
            for host in LAN, "localhost":
                response = phone.open(path, method=method, data={"text": "new blip"}, headers={"Host": host})
                assert response.status_code == 403 or response.location == "/pair", (method, path)
    assert hulk.dice == {}


def test_the_spoken_code_pairs_until_every_device_is_unpaired(phone, hulk):
    spoken = hulk.says("what is the pairing code")
    assert "127 dot 0 dot 0 dot 2" in spoken
    code = spoken.partition("code is")[2].replace(",", "").rstrip(".")
    assert "HttpOnly" in phone.post("/pair", data={"code": code}).headers["Set-Cookie"]
    assert phone.get("/api/state").json["game"] == "hulk"
    assert phone.get("/pairing.svg").mimetype == "image/svg+xml"
    assert phone.get("/api/state", headers={"Host": "evil.example"}).status_code == 403
    phone.post("/unpair")
    assert phone.get("/api/state").status_code == 403


def test_guessing_is_slowed_for_one_phone_and_for_many(hulk):
    now = 0
    pairing = Pairing(hulk.store, lambda: now)
    for phone in range(6):
        for _ in range(5):
            with pytest.raises(Forbidden):
                pairing.key_for("é", str(phone))
        with pytest.raises(TooManyRequests):
            pairing.key_for(pairing.code, str(phone))
    now = 61
    with pytest.raises(TooManyRequests):
        pairing.key_for(pairing.code, "new")
    now = 3601
    assert pairing.admits(pairing.key_for(pairing.code, "0"))


def test_a_phone_pairs_once_and_is_known_after_a_restart(browser, tmp_path):
    (settings := tmp_path / "settings.toml").write_text(f'lan_address = "{LAN}"\nengine = "sphinx"')
    with browser.new_page(ignore_https_errors=True) as page:
        with Running("play", "hulk", "--lan", "--port", 0, "--settings", settings) as companion:
            address, code = re.findall(r"http\S+|\d{6}$", companion.notice(r"On a phone: .*"))
            assert "█" in "".join(companion.notices)
            page.goto(address)
            for guess in "123", code:
                expect(page).to_have_title("Pair · Companion")
                page.get_by_label("Pairing code").fill(guess)
                page.keyboard.press("Enter")
                expect(page.locator("main")).to_contain_text(
                    "Space Hulk" if guess == code else "not the code"
                )
            [cookie] = page.context.cookies()
            assert (cookie["secure"], cookie["httpOnly"]) == (True, True)
        with Running("play", "--lan", "--port", 0, "--settings", settings) as companion:
            page.goto(companion.notice(rf"https://{LAN}:\d+/"))
            expect(page.locator("#order")).to_contain_text("Back to Space Hulk")
            page.set_viewport_size({"width": 360, "height": 740})
            visit(page, "Settings")
            tap(page, "Slower")
            expect(page.locator(".dials")).to_contain_text("Pace: -1")
            expect(page.get_by_alt_text("A QR code")).to_have_js_property("complete", True)
            assert page.get_by_alt_text("A QR code").evaluate("picture => picture.naturalWidth") > 0
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            page.get_by_role("button", name="Unpair every device").click()
            expect(page).to_have_title("Pair · Companion")
