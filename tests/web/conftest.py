import pytest
from playwright.sync_api import sync_playwright

from tests.support.tools import need


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        options = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(
            executable_path=need("chromium"), args=options, chromium_sandbox=False
        )
