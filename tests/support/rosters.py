"""A small invented roster, in each shape that BattleScribe and New Recruit save."""

import io
import json
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

from companion.armies import importing
from companion.games.solo.wording import SENTENCES


def read(content):
    return importing.parse(content.encode() if isinstance(content, str) else content, "army list", SENTENCES)


def shown(content, *fields):
    return [tuple(getattr(unit.profile, field) for field in fields) for unit in read(content).units]


def pick(name, *inside, number=1, points=0, **more):
    return {
        "name": name,
        "number": number,
        "type": "upgrade",
        "costs": [{"name": "Pts.", "value": points}, {"name": " PL", "value": 3}],
        "profiles": [part for part in inside if "characteristics" in part],
        "selections": [part for part in inside if "characteristics" not in part],
        **more,
    }


def profile(kind, name, **values):
    listed = [{"name": key.replace("_", " "), "$text": str(value)} for key, value in values.items()]
    return {"name": name, "typeName": kind, "characteristics": listed}


def models(name, count, points, *inside, skill=4):
    stats = profile(" Unit", name, WS=skill, BS=skill, S=skill, T=skill, I=4, A=1)
    return pick(name, stats, *inside, number=count, points=points, type="model")


def weapon(name, reach, strength, kind, number=1, points=0):
    return pick(
        name, profile("Weapon", name, Range=reach, Strength=strength, Type=kind), number=number, points=points
    )


def tactical(*more):
    rifles = weapon("Rifle", '24"', 4, "Rapid Fire"), weapon("Sidearm", "12", 4, "Pistol")
    return pick("Tactical Squad", models("Trooper", 10, 140), *rifles, *more, points=10)


RHINO = pick(
    "Rhino Armoured Carrier",
    profile("Vehicle", "Rhino", BS=4, Front=11, Type="Tank, Transport"),
    profile("Transport", "Rhino", Capacity=10, Fire_Points="Two"),
    weapon("Twin rifle", '24"', 4, "Rapid Fire"),
    weapon("Long missile", "Infinite", 8, "Heavy 1, One Use Only"),
    points=35,
)
ARMY = [
    pick("Warlord Traits"),
    tactical(RHINO),
    tactical(),
    pick(
        "Gunners", models("Gunner", 5, 150, weapon("Beam", '12" - 48"', 9, "Heavy 1", 5)), customName="Havocs"
    ),
    pick("Chaos Berserkers", models("Berserker", 8, 160, weapon("Axe", "-", "+1", "Melee", 8))),
]


def roster(selections=ARMY, game="Warhammer 40,000 7th Edition"):
    return {
        "name": "Red Host",
        "gameSystemName": game,
        "forces": [{"name": "Main", "selections": selections}],
    }


def as_json(tree):
    return json.dumps({"roster": tree}).encode()


def as_xml(tree, version="2.03"):
    def fill(element, node):
        for key, value in node.items():
            if key == "costs" and version == "1.15":
                element.set("points", str(value[0]["value"]))
            elif isinstance(value, list):
                forced = element.tag == "force" and version < "2.01"
                parent = SubElement(SubElement(element, "categories"), "category") if forced else element
                wrapper = SubElement(parent, key)
                for child in value:
                    fill(SubElement(wrapper, key[:-1]), child)
            elif key == "$text" and version >= "2.02":
                element.text = value
            else:
                kind = "type" if version == "1.15" else "profileTypeName" if version < "2.02" else "typeName"
                element.set({"$text": "value", "typeName": kind}.get(key, key), str(value))
        return element

    root = Element(
        "roster", xmlns="http://www.battlescribe.net/schema/rosterSchema", battleScribeVersion=version
    )
    return tostring(fill(root, tree), "utf-8", xml_declaration=True)


def zipped(content, name="army.ros"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


APP_LIST = """Ash Patrol (1045 points)

Space Marines
Strike Force (2,000 points)

CHARACTERS

Watch Marshal (85 points)
  • Warlord
  • 1x Relic blade
  • Enhancement: Old Grudge

BATTLELINE

Line Squad (160 points)
  • 1x Line Sergeant
    • 1x Plasma pistol
      1x Power fist
  • 9x Line Trooper
    • 8x Bolt rifle
      1x Lascannon

OTHER DATASHEETS

Ember Tank (800 points)
  • 1x Armoured tracks
    1x Ember cannon
    1x Storm bolter

Exported with App Version: v1.0
"""
