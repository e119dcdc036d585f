# ruff: noqa: RUF001
"""Lists in words, and the units that a player would accept. All of the lists are our own."""

import io
import re
import unicodedata

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.armies import account
from companion.files import BadFile
from tests.support.command import rows
from tests.support.rosters import APP_LIST, as_json, models, pick, profile, read, roster, shown, weapon

TOURNAMENT = """+++++++++++++++
+ FACTION KEYWORD: Imperium - Space Marines
+ TOTAL ARMY POINTS: 1,045pts
+++++++++++++++
Char1: 1x Watch Marshal (85 pts): Warlord, Relic blade
Enhancement: Old Grudge (+15 pts)
10x Line Squad (160 pts)
• 9x Line Trooper
    8 with Bolt pistol, Bolt rifle
    1 with Lascannon
• 1x Line Sergeant: Bolt rifle
1x Ember Tank (800 pts): Armoured tracks, Ember cannon, Storm bolter
"""
BY_CATEGORY = """Imperium - Space Marines - Ash Patrol - [1045 pts]
# ++ Army Roster ++ [1045 pts]
## Character [85 pts]
Watch Marshal [85 pts]: Relic blade
## Battleline [160 pts]
Line Squad [160 pts]:
• 9x Line Trooper: Bolt rifle, Close combat weapon
• 1x Line Sergeant w/ plasma pistol: Plasma pistol
## Vehicle [800 pts]
Ember Tank [800 pts]: big gun (Ember cannon), Storm bolter
"""
BATTLESCRIBE = """++ Patrol Detachment 0CP (Imperium - Space Marines) [52 PL, 1,045pts] ++
+ HQ +
Watch Marshal [5 PL, 85pts]: Relic blade [10pts]
+ Troops +
Line Squad [9 PL, 160pts]
. 9x Line Trooper: 9x Bolt rifle, 9x Frag grenades
. Line Sergeant [20pts]: Bolt rifle
+ Heavy Support +
Ember Tank [38 PL, 800pts]: Ember cannon
++ Total: [52 PL, 1,045pts] ++
"""
TYPED = """Space Marines
- Watch Marshal - 85 pts: relic blade
- 10 Line Squad - 160 pts: bolt rifles
- Ember Tank - 800 pts: ember cannon
"""
LISTS = {
    "app": APP_LIST,
    "tournament": TOURNAMENT,
    "by category": BY_CATEGORY,
    "battlescribe": BATTLESCRIBE,
    "typed": TYPED,
    "no indents": "\n".join(map(str.strip, APP_LIST.splitlines())),
    "no bullets": APP_LIST.replace("•", " "),
    "double spaced": APP_LIST.replace("\n", "\r\n\r\n"),
    "from a chat": "```\n" + APP_LIST.replace("Line Squad", "**Line Squad**").replace(" ", "\xa0") + "```",
    "quoted": "".join(f"> {line}\n" for line in APP_LIST.splitlines()),
    "utf-16": APP_LIST.encode("utf-16"),
    "windows": APP_LIST.encode("cp1252"),
}
SUMMARY = """<html><body><h1>Ash Patrol (Warhammer 40,000 9th Edition) [9 PL, 160pts]</h1><ul>
<li class="rootselection"><h4>Battle Size [3CP]</h4></li>
<li class="rootselection"><h4>Line Squad [9 PL, 160pts]</h4>
<p class="category-names"><span>Categories:</span> Infantry, Troops</p>
<ul><li><h4>9x Line Trooper</h4><p><span>Selections:</span> 9x Ash rifle</p></li>
<li><h4>Line Sergeant</h4><p><span>Selections:</span> Lascannon</p></li></ul>
<table><tr><th>Unit</th><th>M</th><th>WS</th><th>T</th></tr>
<tr><td>Line Trooper</td><td>5"</td><td>3+</td><td>4</td></tr></table>
<table><tr><th>Weapon</th><th>Range</th><th>Type</th><th>S</th></tr>
<tr><td>Ash rifle</td><td>30"</td><td>Rapid Fire 1</td><td>4</td></tr></table></li></ul></body></html>"""


@pytest.mark.parametrize("layout", LISTS)
def test_every_layout_gives_the_same_army(layout):
    assert shown(LISTS[layout], "name", "type", "guns", "max_range", "vehicle", "points") == [
        ("watch marshal", "melee", False, None, False, 85),
        ("line", "manoeuvre", True, 24, False, 160),
        ("ember", "manoeuvre", True, None, True, 800),
    ]
    assert read(LISTS[layout]).points == (None if layout == "typed" else 1045)


def test_a_leader_is_with_its_bodyguard():
    lines = "Attached Unit 1", "Palatine (50 points)", "• Attached as: Leader", "Line Squad (90 points)"
    assert shown("\n".join([*lines, "• Attached as: Bodyguard"]), "joins") == [("line",), (None,)]


def test_a_web_page_gives_its_own_profiles():
    assert shown(SUMMARY, "name", "type", "max_range", "half_range", "move") == [
        ("line", "hybrid", 30, 15, 5)
    ]


def test_a_web_page_may_leave_out_the_costs():
    bare = re.sub(r" \[.*?\]", "", SUMMARY)
    assert shown(bare, "name", "max_range", "points") == [("line", 30, 0)]


def test_a_web_page_may_give_a_gun_only_in_its_tables():
    assert shown(re.sub("<ul><li><h4>9x.*?</ul>", "", SUMMARY, flags=re.S), "max_range") == [(30,)]


def test_riflemen_who_are_known_to_fight_well_are_hybrid():
    lines = "Intercessor Squad (80 points)", "5x Bolt rifle", "Infantry Squad (60 points)", "10x Lasgun"
    assert shown("\n".join(lines), "type") == [("hybrid",), ("manoeuvre",)]


def test_a_short_name_does_not_end_in_a_word_that_belongs_to_the_next():
    assert shown("Orks\nEmber Sky Runner Squadron (80 points)\nShoota", "name") == [("ember",)]


def test_a_workbook_imports_like_csv():
    book = openpyxl.Workbook()
    for row in ["My army"], [], ["Name", "Type", "Range", "Vehicle"], ["Tank, Big", "support", 48, True]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    assert shown(file.getvalue(), "name", "max_range", "vehicle") == [("tank big", 48, True)]


REFUSED = {
    "another game's list": "++ Raiders [345pts] ++\nGunners [10] Q5+ D5+ | 110pts\nBrutes (120 pts)",
    "I know no army": "Milk (2 points)\nBread (3 points)",
    "nothing in it is an army's": "name,cost\nMilk,2\nBread,3",
    "not BattleScribe's summary": "<!doctype html><html><p>Hello</p></html>",
    "web page is cut off": SUMMARY[:-80],
    "Age of Sigmar": SUMMARY.replace("Warhammer 40,000 9th Edition", "Age of Sigmar"),
    "5,000 lines": APP_LIST + "  • 1x Bolt rifle\n" * 5000,
    "row 2 .Tank.: 'maybe' under vehicle": "name,type,vehicle\nTank,support,maybe",
    "cannot ride in another": "name,type,rides in\nRed,hybrid,Blue\nBlue,hybrid,Red",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_army_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize(
    ("sheet", "fields", "wanted", "remark"),
    [
        ("name,range (cm),half (cm)\nGuns,90,45", "max_range half_range", (35, 18), "into inches"),
        ("name,range\nGuns,15/30", "max_range half_range", (30, 15), ""),
        ("name,tpye,ragne\nGuns,melee,12", "type max_range", ("melee", 12), '"ragne" for range'),
        ("unit,name,type,paint\n1,Guns,support,red", "name", ("guns",), 'Ignored the column "paint"'),
        ("name;type;vehicle;reserve\nGuns;support;WAHR;FALSCH", "vehicle entry", (True, "deployed"), ""),
        ("name,type,transport\nCart,hybrid,12", "transport rides_in", (True, None), ""),
        ("role,unit,points\nHeavy Support,Guns,90", "type guns", ("support", True), "Range unknown: guns"),
        ("name,type\nTotal Ruin,melee\nTotal,", "name", ("total ruin",), "Skipped Total"),
        ("name,type\n3rd Squad,melee", "name", ("third squad",), ""),
        ("name,type\nСтаршая дружина,melee\n".encode("cp1251"), "name", ("старшая дружина",), ""),
        ("name,type\nरक्षक,melee", "name", ("रक्षक",), ""),
        (unicodedata.normalize("NFD", "name,type\nガード,melee"), "name", ("ガード",), ""),
    ],
    ids=range(12),
)
def test_a_spreadsheet_is_never_misread_in_silence(sheet, fields, wanted, remark):
    assert shown(sheet, *fields.split()) == [wanted]
    assert remark in " ".join(account.remarks(read(sheet)))


def arm(name, reach, strength, number=1, **more):
    kind = "Ranged Weapons" if reach else "Melee Weapons"
    return pick(name, profile(kind, name, Range=reach or "Melee", S=strength, **more), number=number)


def body(name, *arms, number=1, kind="Unit", **stats):
    return {**pick(name, profile(kind, name, **stats or {"T": 5}), *arms, number=number), "type": "model"}


SECTION = pick("Section", body("Levy", arm("Carbine", 15, 4, 10), number=10))
UNITS = {
    "brawlers": (
        body("Bosses", arm("Pistol", 12, 4, 5), arm("Claw", 0, 9, 5, WS="4+"), number=5),
        [("melee", 12, False)],
    ),
    "a gun with legs": (
        body("Beast", arm("Gun", 48, 14), arm("Claw", 0, 7, WS="3+")),
        [("support", 48, False)],
    ),
    "one tripod": (
        pick("Kickers", body("Kicker", arm("Scatter", 10, 6, 10), number=10), arm("Tripod", 30, 5)),
        [("manoeuvre", 10, False)],
    ),
    "sections": (pick("Tercio", SECTION, SECTION), [("manoeuvre", 15, False)] * 2),
    "no profile": ({**pick("Titan", arm("Sword", 0, 8)), "type": "model"}, [("melee", None, False)]),
    "a flyer": (
        {**body("Dart", arm("Gun", 48, 7)), "categories": [{"name": "Flyer"}]},
        [("manoeuvre", 48, True)],
    ),
    "a war machine": (body("Engine", arm("Gun", 60, 9), Primary=14, Exposed=12), [("support", 60, True)]),
    "a tank with seats": (body("Tank", arm("Gun", 48, 9), Front=14, Capacity=10), [("manoeuvre", 48, True)]),
}


@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_is_what_a_player_would_call_it(unit):
    selection, wanted = UNITS[unit]
    assert shown(as_json(roster([selection])), "type", "max_range", "vehicle") == wanted


def test_a_short_name_keeps_the_word_that_tells_a_unit_apart():
    listed = "Wren and Sable Prima", "World Eaters Ash Baron", "Ash Prince of Ruin", "Ash Prince with Wings"
    found = shown("\n".join(f"{name} (50 pts): Lasgun" for name in listed), "name")
    assert found == [("wren",), ("ash baron",), ("ash prince ruin",), ("ash prince wings",)]


def imported(tmp_path, content):
    (file := tmp_path / "list").write_bytes(content.encode() if isinstance(content, str) else content)
    return rows("import", file, "--json")[0]


def test_a_roster_teaches_its_weapons(tmp_path):
    imported(
        tmp_path, as_json(roster([pick("Crew", models("Gunner", 1, 50, weapon("Ember cannon", 54, 8, "")))]))
    )
    assert imported(tmp_path, APP_LIST)["units"][2]["max_range"] == 54


@pytest.mark.parametrize(("answer", "learnt"), [("36", 36), ("it is 36 inches", 36), ("no guns", None)])
def test_an_unknown_range_is_asked_for_once(tmp_path, answer, learnt):
    assert "Range unknown: ember" in " ".join(imported(tmp_path, APP_LIST)["notes"])
    lines = "load army ash patrol", answer, "new game", "load army ash patrol"
    _, loaded, *_, again = rows("play", "solo", "--text", "--json", typed="\n".join(lines))
    assert loaded["question"] == "What is the range of the ember, with the Ember cannon?"
    assert (again["question"], again["state"]["units"]["ember"]["max_range"]) == (None, learnt)
    assert imported(tmp_path, TOURNAMENT)["units"][2]["max_range"] == learnt


@given(st.sampled_from([APP_LIST, TOURNAMENT, BY_CATEGORY, BATTLESCRIBE, SUMMARY]), st.data())
def test_a_mangled_list_imports_or_is_refused_but_never_crashes(text, data):
    at = data.draw(st.integers(0, len(text)))
    try:
        assert read(text[:at] + data.draw(st.text("0x(): ,\n•²", max_size=4)) + text[at + 3 :]).units
    except BadFile as refusal:
        assert "list" in str(refusal)  # noqa: PT017
