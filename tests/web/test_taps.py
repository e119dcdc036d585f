"""In Chromium: a tap means what was under the finger, and the page shows what is in force."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import answered, open_sheet, start, tap, visit

ROSTER = {"name": "a.csv", "mimeType": "", "buffer": b"name,type,range\nScouts,support,36\n"}


def state(page, companion):
    return page.request.get(f"{companion.address}api/state").json()


def test_a_sheet_is_live_and_its_buttons_keep_to_its_piece(page, companion):
    start(page, "Space Hulk")
    open_sheet(page, "Nest")
    companion.type("rank the control room first")
    expect(page.locator("dialog .badge")).to_have_text("2")
    expect(page.locator("dialog .said")).to_contain_text("most important first: the control room")
    answered(page, page.locator("dialog").get_by_role("button", name="Destroyed").click)
    assert state(page, companion)["assets"] == ["control room"]
    expect(page.locator("dialog")).to_have_count(0)

    visit(page, "Log")
    visit(page, "Play")
    open_sheet(page, "Blip 3")
    page.get_by_role("link", name="Close", exact=True).click()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_title("Log · Companion")
    visit(page, "Play")

    open_sheet(page, "Blip 2")
    companion.type("blip 2 is dead")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page).to_have_url(companion.address)


@pytest.mark.command
def test_a_page_that_missed_a_step_changes_nothing(page, companion):
    start(page, "Space Hulk")
    while not companion.exchange()["state"]:
        continue
    page.route(
        companion.address, lambda route: route.abort() if route.request.method == "GET" else route.fallback()
    )
    before = companion.type("try the maniple example") and state(page, companion)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("has moved on")).to_be_visible()
    assert state(page, companion) == before


def test_a_button_that_changes_under_the_finger_is_refused(page, companion):
    start(page, "Space Hulk")
    page.get_by_role("button", name="Marine turn").hover()
    page.mouse.down()
    companion.type("marine turn")
    expect(page.get_by_role("button", name="Genestealer turn")).to_be_visible()
    page.mouse.up()
    expect(page.get_by_text("has moved on")).to_be_visible()
    assert state(page, companion)["phase"] == "marine"


@pytest.mark.parametrize("size", [(360, 640), (1024, 768)], ids=["phone", "tablet"])
def test_the_order_stays_in_view_and_each_piece_keeps_its_own(page, companion, size):
    page.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
    start(page, "Combined battle")
    page.locator("#controller-2").scroll_into_view_if_needed()
    tap(page, "Next: rhino")
    assert page.evaluate("scrollY") > 100
    for part in "#order .reply p", "#order .question":
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
    tap(page, "No", "Roll for everyone", "My turn")
    page.get_by_role("button", name="Tick off Charlie").click()
    expect(page.get_by_role("button", name="Tick off Charlie")).to_have_attribute("aria-pressed", "true")
    for line in "controller 1 override delta rolled 12", "alpha sees nothing", "undo":
        answered(page, lambda line=line: companion.type(line))
        expect(page.locator("#robot-c")).to_contain_text("Move towards the bunker")
    expect(page.get_by_role("button", name="Tick off Charlie")).to_have_attribute("aria-pressed", "true")
    tap(page, "Shooting phase")
    expect(page.get_by_role("button", name="Tick off Charlie")).to_have_attribute("aria-pressed", "false")


def test_several_blips_are_picked_by_tapping_them(page, companion):
    start(page, "Space Hulk")
    tap(page, "Marine turn", "Genestealer turn")
    for blip in "Blip 1", "Blip 4":
        page.locator(".question").get_by_role("checkbox", name=blip).check()
    tap(page, "Just these")
    assert [state(page, companion)["blips"][n]["die"] for n in "134"] == [1, 3, 1]
    page.get_by_text("Pick several").click()
    for blip in "2", "3":
        page.locator(f"#card-blip-{blip}").click(position={"x": 30, "y": 20})
    answered(page, lambda: companion.type("why"))  # The picks outlast the redrawing.
    tap(page, "Dead")
    assert not {"2", "3"} & state(page, companion)["blips"].keys()
    expect(page.get_by_role("button", name="Joined")).to_be_hidden()


@pytest.mark.command
def test_with_no_sound_card_the_faults_are_one_small_mark(page, companion):
    expect(page.locator("#status summary")).to_have_class("faulty")
    expect(page.locator("#status p").first).to_be_hidden()
    assert page.locator("#status").bounding_box()["width"] < 50
    page.locator("#status summary").click()
    expect(page.locator("#status p").first).to_be_in_viewport(ratio=1)


def test_fields_show_what_is_in_force_and_keep_what_was_typed(page, companion):
    companion.type("play solo")
    companion.type("add unit havocs support range 48 half 24")
    visit(page, "Set-up")
    form = page.locator("form", has=page.get_by_role("button", name="Add unit"))
    form.get_by_label("Name").fill("War Walker")
    form.get_by_label("Half").fill("12")
    answered(page, lambda: companion.type("havocs range 36"))
    expect(page.get_by_label("Range, 1. Havocs")).to_have_value("36")
    tap(page, "Add unit")
    expect(page.locator("#order")).to_contain_text("half range needs")
    expect(form.get_by_label("Name")).to_have_value("War Walker")

    for label, then in ("Name, 1. Havocs", "havocs"), ("Half, 1. Havocs", ""):
        page.get_by_label(label).fill("")
        answered(page, page.get_by_label(label).blur)
        expect(page.get_by_label(label)).to_have_value(then)
    assert state(page, companion)["units"]["havocs"]["half_range"] is None

    form.get_by_label("Range").fill("36")
    page.get_by_label("Range, 1. Havocs").fill("30")
    form.get_by_role("button", name="Add unit").click()  # Leaving the field makes a step just before this.
    expect(page.get_by_label("Name, 2. War Walker")).to_have_value("War Walker")
    expect(form.get_by_label("Name")).to_have_value("")
    assert state(page, companion)["units"]["havocs"]["max_range"] == 30


def test_it_asks_before_replacing_anything_and_undo_is_on_every_view(page, companion):
    def upload():
        page.get_by_label("BattleScribe").set_input_files(ROSTER)
        tap(page, "Upload")

    for line in "play solo", "add unit havocs support":
        companion.type(line)
    visit(page, "Set-up")
    upload()
    expect(page.locator(".question")).to_contain_text("is not saved. Replace it?")
    tap(page, "Yes")
    assert list(state(page, companion)["units"]) == ["scouts"]
    tap(page, "Undo")
    answered(page, lambda: companion.type("enemy turn"))
    upload()
    expect(page.locator(".question")).to_contain_text("Start a new game")
    tap(page, "No")
    assert list(state(page, companion)["units"]) == ["havocs"]

    visit(page, "Settings")
    expect(page.get_by_text("for this game only")).to_be_visible()
    page.get_by_label("Name of a new type").fill("Melee")
    tap(page, "Add a type")
    expect(page.locator(".question")).to_be_in_viewport(ratio=1)
    expect(page.locator(".question")).to_contain_text("Replace its row?")

    answered(page, lambda: companion.type("try the hulk example"))
    visit(page, "Set-up")
    tap(page, "No assets")
    expect(page.locator(".question")).to_contain_text("Remove every asset?")
    for view in "Log", "Games", "Settings", "Play":
        visit(page, view)
        expect(page.get_by_role("button", name="Undo")).to_be_in_viewport()


def test_set_up_leads_a_newcomer_to_the_first_order(page):
    start(page, "40k solo", "New game")
    expect(page).to_have_title(re.compile("Set-up"))
    steps = page.locator(".numbered h2")
    expect(steps).to_have_text(["Dice and turn", "Enemy army", "Objectives"])
    page.get_by_label("BattleScribe").set_input_files(ROSTER)
    tap(page, "Upload", "Roll off for sides", "Deploy")
    expect(steps).to_have_text(
        [
            "Dice and turn",
            "Enemy army, done",
            "Check its units",
            "Objectives",
            "Deploy, done",
            "Correct or remove",
            "Begin",
        ]
    )
    tap(page, "Enemy turn")
    expect(page).to_have_title(re.compile("Play"))
    tap(page, "Next: scouts")
    expect(page.locator("#order .reply b")).to_have_text("Scouts:")


OLD_IOS = """
    const Real = FormData;
    FormData = function (form) { return new Real(form); };
    Object.defineProperty(SubmitEvent.prototype, "submitter", { get: () => undefined });
    delete HTMLFormElement.prototype.requestSubmit;
    delete HTMLDialogElement.prototype.showModal;
    delete HTMLDialogElement.prototype.close;
    window.spoken = [];
    let isUnlocked = false;
    speechSynthesis.speak = ({ text, rate, volume }) => {
        isUnlocked ||= window.event?.type === "click";
        if (isUnlocked && text) spoken.push([text, +rate.toFixed(2), +volume.toFixed(2)]);
    };
"""


def test_an_old_tablet_plays_and_speaks_at_the_chosen_pace(page, companion):
    """Chromium, without what Safari 15 lacks, and as silent as iOS until it has spoken within a tap."""
    page.add_init_script(OLD_IOS)
    page.evaluate("localStorage.setItem('read-aloud', true)")
    page.reload()
    page.get_by_role("button", name="Tap to hear").click()
    start(page, "Space Hulk")
    visit(page, "Settings")
    tap(page, "Faster", "Quieter")
    answered(page, lambda: page.get_by_label("Ticking").select_option("False"))
    visit(page, "Play")
    tap(page, "Dead", on="Blip 2")
    assert page.evaluate("spoken.pop()") == ["Blip 2 dead.", 1.12, 0.45]
