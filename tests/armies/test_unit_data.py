# ruff: noqa: E501, RUF001
"""Lists of real units, read against the data set. All of the lists are our own."""

import io
import json

import openpyxl
import pytest

from companion.armies import account, learning
from companion.files import BadFile
from tests.support.command import rows, run
from tests.support.rosters import as_json, pick, profile, read, roster, shown

SPANISH = """Colmillo Gris (330 Puntos)

Tiránidos
Fuerza de Choque (2000 Puntos)
Flota Invasora (2 Puntos de Destacamento)

Unidad adjunta 1

Broodlord (80 Puntos)
  • Adjunta como: Líder
  • 1x Broodlord claws and talons

Genestealers (75 Puntos)
  • Adjunta como: Escolta
  • 5x Genestealer
    • 5x Genestealer claws and talons

OTRAS HOJAS DE DATOS

Termagants (60 Puntos)
  • 10x Termagant
    • 10x Chitinous claws and teeth
      10x Fleshborer

Exocrine (115 Puntos)
  • 1x Bio-plasmic cannon
    1x Powerful limbs
"""
BROOD = [
    ("broodlord", "melee", None, "infantry", "genestealers"),
    ("genestealers", "melee", None, "infantry", None),
    ("termagants", "manoeuvre", 18, "infantry", None),
    ("exocrine", "support", 36, "monster", None),
]


def in_a_workbook(text):
    book = openpyxl.Workbook()
    for line in text.splitlines():
        book.active.append([None] * ((len(line) - len(line.lstrip())) // 2) + [line.strip() or None])
    book.save(file := io.BytesIO())
    return file.getvalue()


SAVED = {
    "as exported": SPANISH,
    "by Notepad": SPANISH.replace("\n", "\r\n").encode("cp1252"),
    "in a chat": "\n".join(line.strip(" •") for line in SPANISH.splitlines() if line),
    "with dashes": SPANISH.replace("•", "-"),
    "all indented": "".join(f"    {line}\n" for line in SPANISH.splitlines()),
    "in a workbook": in_a_workbook(SPANISH),
    "as one column of CSV": "".join(f'"{line}",\r\n' for line in SPANISH.splitlines()),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_list_is_read_by_its_names_and_shape_in_any_language(way):
    assert shown(SAVED[way], "name", "type", "max_range", "body", "joins") == BROOD
    assert (read(SAVED[way]).points, read(SAVED[way]).skipped) == (330, [])


def test_every_line_is_accounted_for(tmp_path):
    (file := tmp_path / "list.txt").write_text(
        SPANISH + "\nPintado por mi hermano en 1999, con mucho cariño y poca maña"
    )
    [found] = rows("import", file, "--json")
    roles = [line["role"] for line in found["lines"]]
    assert len(roles) == sum(bool(line.strip()) for line in file.read_text().splitlines())
    assert [roles.count(role) for role in ("unit", "heading", "skipped")] == [4, 6, 1]
    assert found["skipped"][0]["name"].startswith("Pintado")


def test_a_total_that_the_units_do_not_reach_is_said_first(tmp_path):
    (file := tmp_path / "list.txt").write_text(SPANISH.replace("330", "500"))
    lines = run("import", file).stdout.splitlines()
    assert lines[0] == "The list says 500 points, but its units come to 330. Is one missing?"
    assert any("Powered by 40kdc-data: https://40kdc.alpacasoft.dev" in line for line in lines)


def test_a_unit_keeps_its_whole_profile():
    [(sheet,)] = shown("Terminator Squad (170 pts): 5x Storm bolter, 5x Power fist", "datasheet")
    assert (sheet.models, sheet.stats.save, sheet.stats.invulnerable, sheet.stats.wounds) == (5, 2, 4, 3)
    assert (sheet.is_a("infantry"), sheet.abilities) == (True, ("deep strike",))
    [gun] = sheet.guns
    assert (gun.count, gun.range, gun.figure("rapid fire").plus) == (5, 24, 2)


LISTS = {
    "by hand": (
        "my sisters\nCanoness\n10 Battle Sisters\nRetributors with multi-meltas\nimmolator",
        "name max_range joins",
        [
            ("canoness", 12, "sisters"),
            ("sisters", 24, None),
            ("retributors", 18, None),
            ("immolator", 18, None),
        ],
    ),
    "by hand, under headings": (
        "Aeldari\n\nTroops:\n- 10x guardian defenders\n- 5 rangers\nHeavy:\n- Fire Prism\n- 3 Moon Striders",
        "name",
        [("guardian defenders",), ("rangers",), ("fire prism",), ("moon striders",)],
    ),
    "numbered": (
        "1. Wraithlord - 140\n2. Dire Avengers x5 - 75 pts",
        "name points",
        [("wraithlord", 140), ("dire avengers", 75)],
    ),
    "headings with prices": (
        "Bosses [70 pts]\nCadre Fireblade [70 pts]\n\nGuns [215 pts]\nHammerhead Gunship [145 pts]\nMarsh Stalkers [70 pts]",
        "name",
        [("cadre fireblade",), ("hammerhead gunship",), ("marsh stalkers",)],
    ),
    "a dear first unit": (
        "Monolith (400 pts)\nImmortals (70 pts)\nDeathmarks (60 pts)",
        "points",
        [(400,), (70,), (60,)],
    ),
    "a title like a unit": (
        "Wraithguard (1000 pts)\nWraithguard (170 pts)\nRangers (55 pts)",
        "points",
        [(170,), (55,)],
    ),
    "odd prices": ("Chimera (70+15 pts)\nKasrkin [110]\nBasilisk (lots)", "points", [(85,), (110,), (0,)]),
    "a leader by name": (
        "Immortals (70 pts)\nLychguard (85 pts)\nOverlord (85 pts)\n  Führt: Immortals",
        "joins",
        [(None,), (None,), ("immortals",)],
    ),
    "a label for the weapons": (
        "Guardian Defenders (100 pts)\nWaffen: Shuriken catapult (x10)",
        "max_range",
        [(18,)],
    ),
    "the big gun": (
        "Leman Russ Battle Tank (185 pts): Leman Russ battle cannon, Heavy stubber, 2x Heavy flamer",
        "gun type",
        [("Leman Russ battle cannon", "support")],
    ),
    "a staff that shoots": ("Technomancer (80 pts): Staff of light", "max_range", [(18,)]),
    "wargear is no gun": (
        "Lychguard (85 pts): 5x Hyperphase sword, 5x Dispersion shield",
        "guns type",
        [(False, "melee")],
    ),
    "a gun that nobody knows": (
        "Orks\nGrot Tanks (150 pts): 4x Wibble kannon",
        "gun max_range",
        [("Wibble kannon", None)],
    ),
    "bodies": (
        "Windriders (80 pts)\nWar Walkers (95 pts)\nWave Serpent (125 pts)\nAvatar of Khaine (300 pts)",
        "body",
        [("bikes",), ("walker",), ("transport",), ("monster",)],
    ),
    "deep strikers": (
        "Flayed Ones (60 pts)\nDeathmarks (60 pts)\nMonolith (400 pts)\nImmortals (70 pts)",
        "entry",
        [("deployed",), ("deep_strike",), ("deployed",), ("deployed",)],
    ),
    "spelling": (
        "necronwarriors (90 pts)\nDoom-Scythe (230 pts)\nCanoptek Wraths (110 pts)",
        "move",
        [(5,), (20,), (10,)],
    ),
    "a name of its own": (
        "Old Reliables (150 pts)\n • 5x Plague Marine\n   • 5x Plague knives\n   • 5x Boltgun",
        "move",
        [(5,)],
    ),
    "a sheet of names": (
        "Unit;Models;Points\nDark Reapers;5;90\nHowling Banshees;5;95",
        "type",
        [("support",), ("melee",)],
    ),
    "a class of unit": (
        "Name,Unit Class,Range\nSand Crawler,Vehicle,3 ft",
        "body max_range",
        [("vehicle", 36)],
    ),
    "no heading row": (
        "Rangers,support,36,55\nWarlock,hybrid,18,45",
        "max_range half_range points",
        [(36, None, 55), (18, None, 45)],
    ),
    "a pair of ranges": (
        "name,range\nLine,30–15\nMortar,12-48",
        "max_range half_range",
        [(30, 15), (48, None)],
    ),
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_is_read_as_its_player_meant_it(kind):
    text, fields, wanted = LISTS[kind]
    assert shown(text, *fields.split()) == wanted


def test_the_army_is_named_in_full():
    assert read("Faction: Chaos - Chaos Knights\nWar Dog Karnivore (150 pts)").name == "Chaos Knights"


@pytest.mark.parametrize(
    "text",
    [
        "name,type,price\nApples,fruit,3\nLeeks,vegetable,2",
        "Rent (900 pounds)\nFood (200 pounds)",
        "Dear Ann,\nI saw a rhino.",
    ],
)
def test_what_is_no_army_is_refused(text):
    with pytest.raises(BadFile, match="army"):
        read(text)


def test_a_rosters_own_profiles_beat_the_data_set_which_fills_its_gaps():
    gun = pick(
        "Gauss blaster", profile("Ranged Weapons", "Gauss blaster", Range='30"', S=5, BS="3+"), number=5
    )
    bare = {**pick("Doomsday Ark", pick("Doomsday cannon"), points=200), "type": "model"}
    found = read(as_json(roster([{**pick("Immortals", gun, points=70), "type": "unit"}, bare])))
    assert [(unit.profile.max_range, unit.profile.move) for unit in found.units] == [(30, 5), (72, 10)]
    assert "No profile" not in " ".join(account.remarks(found))


def test_like_characters_are_units_of_their_own():
    priest = profile("Unit", "Priest", T=3, W=3)
    two = pick("Priest", priest, number=2, points=70, categories=[{"name": "Character"}])
    assert shown(as_json(roster([two])), "name", "points") == [("priest one", 35), ("priest two", 35)]


def test_a_players_correction_beats_the_data_set_in_later_lists(tmp_path):
    (file := tmp_path / "list.txt").write_text("Immortals (70 pts): 5x Gauss blaster")
    rows("import", file, "--json", "--name", "old")
    rows("play", "solo", "--text", "--json", typed="load army old\nimmortals range 30")
    file.write_text("Immortals (150 pts): 10x Gauss blaster\nNecron Warriors (90 pts): 10x Gauss flayer")
    assert [unit["max_range"] for unit in rows("import", file, "--json")[0]["units"]] == [30, 24]


def test_weapons_that_an_earlier_release_learnt_are_still_known():
    old = {
        "name": "Ash rifle",
        "range": 30.0,
        "strength": 4,
        "shots": 1.0,
        "skill": 0,
        "notes": "",
        "is_unknown": False,
    }
    saved = {"armoury": {"weapons": json.dumps({"ash rifle": old})}}
    [rifle] = learning.known(lambda kind: saved.get(kind, {})).weapons["ashrifle"]
    assert rifle.range == 30


@pytest.mark.parametrize(
    "said",
    [
        "skorpekhdestroyers are dead",
        "death marks are dead",
        "doom‑scythe is dead",
        "I finally wiped out the death marks",
    ],
)
def test_a_name_matches_however_it_is_hyphenated_or_run_together(player, said):
    player.says("play solo", "add unit skorpekh destroyers melee", "add unit deathmarks support range 36")
    player.says("add unit doomscythe manoeuvre range 36", "enemy turn", said)
    assert len(player.state["units"]) == 2
