# ruff: noqa: E501

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.files import BadFile
from tests.support import rosters
from tests.support.command import rows, run
from tests.support.rosters import as_json, as_xml, models, pick, profile, roster, tactical, weapon, zipped

XML = as_xml(roster())
SHARED = Path(__file__).parents[3] / "shared" / "rosters"
REAL = sorted([*SHARED.glob("[0-9h]*"), *SHARED.glob("text/*.txt")])


def read(content):
    return rosters.shown(content, "name", "type", "max_range", "half_range", "points")


SHAPES = {version: as_xml(roster(), version) for version in ("1.15", "2.00", "2.01", "2.03")} | {
    "zip": zipped(XML),
    "json": as_json(roster()),
    "bom and blank line": b"\xef\xbb\xbf\r\n" + XML,
    "utf-16": XML.decode().encode("utf-16"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_file_gives_the_same_army(shape):
    assert read(SHAPES[shape]) == [
        ("tactical one", "hybrid", 24, 12, 150),
        ("rhino", "manoeuvre", 24, 12, 35),
        ("tactical two", "hybrid", 24, 12, 150),
        ("havocs", "support", 48, None, 150),
        ("berserkers", "melee", None, None, 160),
    ]


def test_the_command_reports_and_saves_an_army_that_plays(tmp_path):
    (file := tmp_path / "host.rosz").write_bytes(zipped(XML))
    [found] = rows("import", file, "--json")
    assert [unit["rides_in"] for unit in found["units"]] == ["rhino", None, None, None, None]
    assert (found["units"][3]["primary"], found["skipped"][0]["name"]) == ("vehicles", "Warlord Traits")
    assert "strength 9 hunts vehicles" in run("import", file).stdout
    state = rows("play", "solo", "--text", "--json", typed="load army red host")[-1]["state"]
    assert state["units"]["tactical one"]["place"] == "embarked"


def test_another_army_of_the_same_name_does_not_replace_the_first(tmp_path):
    names = []
    for selections in [tactical()], [tactical(), tactical()], [tactical()]:
        (tmp_path / "a.json").write_bytes(as_json(roster(selections)))
        names.append(rows("import", tmp_path / "a.json", "--json")[0]["army"])
    assert names == ["red host", "red host 2", "red host"]


def test_a_huge_file_is_refused(tmp_path):
    (file := tmp_path / "army").write_bytes(b"x" * 21_000_000)
    assert "over the limit of 20 MB" in run("import", file).stderr


def test_a_formation_is_its_units():
    bikes = pick("Bike Squad", models("Biker", 3, 60, weapon("Rifle", '24"', 4, "Rapid Fire", 3)))
    found = read(as_json(roster([pick("Demi-company", tactical(), bikes, points=5)])))
    assert [(name, points) for name, *_, points in found] == [("tactical", 155), ("bike", 60)]


def test_later_editions_notation_is_read():
    rifle = profile("Ranged Weapons", "Rifle", Range='30"', A=1, S=5, Keywords="Rapid Fire 1")
    fists = profile("Melee Weapons", "Close combat weapon", Range="Melee", A=1, WS="5+", S=3)
    team = pick(
        "Strike Team", pick("Warrior", profile("Unit", "Warrior", T=3), rifle, fists, number=10), points=80
    )
    assert read(as_json(roster([team]))) == [("strike team", "manoeuvre", 30, 15, 80)]


@pytest.mark.parametrize(
    ("name", "short"), [("Undo", "undo squad"), ("<b>Ørks</b> & co", "ørks co"), ("***", "squad")]
)
def test_any_name_becomes_plain_words_that_are_no_command(name, short):
    assert read(as_json(roster([{**tactical(), "customName": name}])))[0][0] == short


BAD = {
    "Age of Sigmar": as_xml(roster(game="Age of Sigmar")),
    "Kill Team": as_xml(roster(game="Warhammer 40,000: Kill Team (2021)")),
    "XML is cut off": XML[:-300],
    "JSON is cut off": as_json(roster())[:-30],
    "archive is cut off": zipped(XML)[:-40],
    "unzipped, it is over the limit": zipped(b" " * 30_000_000),
    "entities": b'<!DOCTYPE r [<!ENTITY a "b"><!ENTITY c SYSTEM "army">]><roster name="&a;&c;"/>',
    "nested too deeply": b"<roster>" + b"<a>" * 5000 + b"</a>" * 5000 + b"</roster>",
    "not a roster": b"<catalogue/>",
    "no units": as_xml(roster([pick("Options")])),
    "101 units": as_json(roster([tactical()] * 101)),
    "empty": b"",
    "a PDF": b"%PDF-1.7",
    "office document": zipped(b"", "[Content_Types].xml"),
    "no heading row": b"Dear diary",
    "row 3 .Bikes.: 'fast' is no type": b"name,type\nHavocs,support\nBikes,fast",
    "row 2 .Havocs.: 'far' is no range": b"name,type,range\nHavocs,support,far",
    "transport cannot be a melee": b"name,type,transport\nTruck,melee,yes",
    "never closed": b'name,type,range\n"Havocs,support,48\nBikes,hybrid,24\n',
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read(BAD[cause])


@pytest.mark.parametrize(
    "content",
    [
        "name,type,range,half\nCafé Guard,manoeuvre,24,12\nBerserkers,melee,,\n",
        'My army;;\r\n\r\nHALF RANGE;Max Range (in);Unit Type;Unit Name\r\n12";24";Maneuver;CAFÉ GUARD\r\n-;-;Melee;Berserkers',
        'sep=,\nUnit, Type, Range\n"Café Guard", manouvre, "24""/12"""\nTroops\nBerserkers, melee, n/a\nTotal,,\n',
        "Name\tType\tRange\tHalf\rCafé Guard\tManoeuvre\t24,0\t12 inches\rBerserkers\tMELEE".encode("utf-16"),
        "name,type,range,half\nCafé Guard,manoeuvre,24\u201d,12\u201d\nBerserkers,melee".encode("cp1252"),
        "Café Guard,manoeuvre,24,12\nBerserkers,melee",
    ],
    ids=range(6),
)
def test_a_spreadsheet_imports_as_people_save_it(content):
    assert read(content) == [
        ("cafe guard", "manoeuvre", 24, 12, None),
        ("berserkers", "melee", None, None, None),
    ]


@given(
    st.sampled_from([XML, as_json(roster()), zipped(XML), b"name,type,range\nHavocs,support,48"]), st.data()
)
def test_a_damaged_file_imports_or_is_refused_but_never_crashes(content, data):
    at = data.draw(st.integers(0, len(content)))
    try:
        assert rosters.read(content[:at] + data.draw(st.binary(max_size=4)) + content[at + 2 :]).units
    except BadFile as refusal:
        assert "army" in str(refusal)  # noqa: PT017


@pytest.mark.parametrize("file", REAL, ids=lambda file: file.stem)
def test_a_real_roster_has_its_points_accounted_for(file):
    found = rosters.read(file.read_bytes())
    points = sum(unit.profile.points for unit in found.units) + sum(
        skipped.points for skipped in found.skipped
    )
    assert points == (found.points or 0)
    assert len({unit.profile.name for unit in found.units}) == len(found.units)


def test_a_unit_answers_to_its_listed_name_and_the_longest_name_wins(tmp_path):
    listed = "Line Squad", "Rotting Gut-drone", "Swamp Stalker Boyz", "Boyz", "Lord of Cinders"
    units = [pick(name, models("Trooper", 5, 100, weapon("Rifle", '24"', 4, "Assault 1"))) for name in listed]
    (file := tmp_path / "host.json").write_bytes(as_json(roster(units)))
    _, drone, stalkers, boyz, lord = (unit["name"] for unit in rows("import", file, "--json")[0]["units"])
    lines = "load army red host", "enemy turn", "swamp stalker boyz are destroyed", "drone", "lord of cinders"
    left = rows("play", "solo", "--text", "--json", typed="\n".join(lines))[-1]["state"]["units"]
    assert (stalkers in left, boyz in left) == (False, True)
    assert [name for name, unit in left.items() if unit["action"]] == [drone, lord]
