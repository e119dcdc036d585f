"""Choosing a sound device, and the hearing test, in Settings."""

from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import visit
from tests.support.cards import Card, plug_in
from tests.support.command import Running
from tests.support.room import wait_until


@pytest.fixture
def cards(tmp_path):
    with (
        closing(Card(tmp_path, "Headphones")) as jack,
        closing(Card(tmp_path, "Speakerphone USB", records=True)) as phone,
        closing(Card(tmp_path, "Webcam USB", plays=False, records=True)) as webcam,
    ):
        plug_in(jack, phone, webcam)
        yield jack, phone, webcam


@pytest.fixture
def companion(cards, whisper):
    with Running("play", "hulk", "--port", 0, "--engine", "sphinx") as companion:
        companion.exchange()
        companion.notice("Listening")
        yield companion


def test_a_speaker_is_chosen_by_a_tap(page, cards):
    visit(page, "Settings")
    speakers = page.get_by_role("form", name="Speaker")
    expect(speakers.get_by_role("button", pressed=True)).to_have_text("Speakerphone USB")
    speakers.get_by_role("button", name="Headphones").click()
    expect(speakers.get_by_role("button", pressed=True)).to_have_text("Headphones")
    wait_until(lambda: cards[0].audible > 0.2, "the headphones")


def test_a_device_that_is_not_there_cannot_be_chosen(client):
    assert client.post("/devices/speaker", data={"name": "Tuba"}).status_code == 422


def test_the_hearing_test_shows_the_level_and_the_words_and_obeys_nothing(page, companion, cards):
    companion.type("speaker off")
    visit(page, "Settings")
    microphones = page.get_by_role("form", name="Microphone")
    microphones.get_by_role("button", name="Webcam USB").click()
    expect(microphones.get_by_role("button", pressed=True)).to_have_text("Webcam USB")
    page.get_by_role("button", name="Start the test").click()
    test = page.locator("#hearing-test")
    expect(test).to_contain_text("Nothing loud enough yet")
    cards[2].say("companion, new blip rolled four")
    expect(test).to_contain_text("new blip rolled four with the wake word")
    expect(test).to_contain_text("The level is good")
    expect(test.get_by_role("meter")).to_be_visible()
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="End the test").click()
    expect(page.get_by_role("button", name="Start the test")).to_be_visible()
    cards[2].say("companion, new blip rolled six")
    assert [blip["die"] for blip in companion.exchange()["state"]["blips"].values()] == [6]
