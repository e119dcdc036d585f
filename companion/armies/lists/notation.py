"""A roster's profiles, in the notation of any edition, put into today's.

The older editions have no damage, no objective control, and armour in place of toughness. docs/rosters.md has
what stands in for those.
"""

import re

from companion.armies.datasheets import Statline, Weapon, roll_of
from companion.armies.lists.battlescribe import Stats

TEMPLATE, WHOLE_TABLE = 8, 120
"""Inches."""
ARMOUR = ("front", "front armour", "front armor", "f", "primary", "exposed")
SLOW = 2
"""An Initiative at which a model seldom lives to strike."""

_OLD_AP = {1: 4, 2: 3, 3: 2, 4: 1}
_ABILITIES = re.compile(
    r"(?:rapid fire|melta|sustained hits|blast|cleave)(?: d?\d(?![\d\"]))?|anti \w+ \d|pistol"
    r"|close quarters|assault|heavy|torrent|lethal hits|devastating wounds|twin linked|ignores cover"
    r"|lance|hazardous|one shot|extra attacks|indirect fire|precision"
)
_OLD_WORDS = {
    "rapid fire": r"rapid fire|salvo",
    "blast": r"blast|barrage",
    "pistol": r"pistol",
    "melta 2": r"melta\b",
    "twin linked": r"twin linked",
    "assault": r"assault \w",
    "heavy": r"heavy \w",
}
_INCIDENTAL = r"grenade(?!\w* (launcher|gauntlet))|bombs?\b|one (use|shot)|limited|hunter killer|seeker"


def is_a_weapon(stats: Stats) -> bool:
    return "weapon" in stats.kind and "psychic" not in stats.kind


def is_a_model(stats: Stats) -> bool:
    return not is_a_weapon(stats) and any(name in stats.values for name in ("t", "toughness", *ARMOUR))


def first_number(text: str) -> int:
    return int(found[0]) if (found := re.search(r"\d{1,3}", text)) else 0


def statline(model: Stats, speed: float, invulnerable: int | None = None) -> Statline:
    """`speed` is its move if the edition gives none."""
    armour, hull = first_number(model.get(*ARMOUR)), first_number(model.get("hp", "hull points"))
    leadership = first_number(model.get("ld", "leadership"))
    save, *others = map(int, re.findall(r"[2-7]", model.get("sv", "save", "sav")) or [3 if armour else 7])
    return Statline(
        first_number(model.get("m", "move", "movement")) or speed,
        max(1, armour - 2 if armour else first_number(model.get("t", "toughness"))),
        save,
        max(1, 4 * hull if hull else first_number(model.get("w", "wounds"))),
        leadership if "+" in model.get("ld") else min(8, max(5, 14 - leadership)) if leadership else 6,
        first_number(model.get("oc")) if "oc" in model.values else 1,
        invulnerable or first_number(model.get("inv", "insv", "isv")) or next(iter(others), None),
    )


def weapon(stats: Stats, bearer: Stats) -> Weapon:
    kind = stats.get("type", "keywords", "weapon type")
    notes = " ".join([kind, stats.get("special rules"), stats.get("traits")]).casefold().replace("-", " ")
    name, _, mode = re.sub(r" [-\u2013] | ?\(", "|", stats.name.lstrip("\u27a4 "), count=1).partition("|")
    reach = None if "melee" in stats.kind else _range(stats.get("range", "r"))
    strength = _strength(stats.get("strength", "s", "rs", "str", "sm"), first_number(bearer.get("s")) or 4)
    is_todays = "keywords" in stats.values or "bs" in stats.values or "ws" in stats.values
    notes = notes if is_todays else f"{stats.name.casefold().replace('-', ' ')} {notes}"
    abilities = _ABILITIES.findall(notes) if is_todays else _old_abilities(notes, reach)
    shots = next(iter(re.findall(r"\b(?:\d*d\d+|\d+)\b(?!\")", kind.casefold())), "1")
    attacks = stats.get("fp", "a") or (shots if reach else bearer.get("a", "attacks"))
    is_an_area = not is_todays and "d" not in stats.values and ("blast" in abilities or reach == TEMPLATE)
    return Weapon(
        name,
        reach,
        strength,
        "D6" if is_an_area and attacks == "1" else _figure(attacks),
        _hits_on(stats, bearer, "bs" if reach else "ws"),
        _ap(stats.get("ap")),
        _figure(stats.get("d", "damage") or _old_damage(strength, "blast" in abilities)),
        tuple(dict.fromkeys([*abilities, *["one shot"] * bool(re.search(_INCIDENTAL, notes))])),
        mode=mode.rstrip(")").casefold(),
    )


def bare_hands(bearer: Stats) -> Weapon:
    """Before 10th edition, a model fights by its own profile."""
    return weapon(Stats("melee weapon", "Close combat weapon", {}), bearer)


def _old_abilities(notes: str, reach: float | None) -> list[str]:
    found = [ability for ability, pattern in _OLD_WORDS.items() if reach and re.search(pattern, notes)]
    found = [each for each in found if each != "pistol" or (reach or 0) <= 18]
    return found + ["torrent"] * (reach == TEMPLATE)


def _old_damage(strength: int, is_a_blast: bool) -> str:
    return "1" if strength < 7 else "2" if strength == 7 or is_a_blast else "D6"


def _figure(text: str) -> str:
    return text.upper().replace(" ", "") if roll_of(text).mean > 1 else "1"


def _hits_on(stats: Stats, bearer: Stats, skill: str) -> int:
    """The older editions give a skill of 4 where the later give the 3+ that it needs."""
    given = stats.get(skill) or bearer.get(skill)
    if not (number := first_number(given)):
        return 3 if given == "*" else 4  # A star falls with damage.
    is_slow = skill == "ws" and 0 < first_number(bearer.get("i")) <= SLOW and bearer.get("a") == "1"
    return min(6, max(2, (number if "+" in given else 7 - number) + is_slow))


def _ap(text: str) -> int:
    return first_number(text) if "-" in text else _OLD_AP.get(first_number(text), 0)


def _range(text: str) -> float | None:
    text = text.casefold()
    if numbers := re.findall(r"\d{1,4}", text):
        return min(max(map(float, numbers)), WHOLE_TABLE) or None
    if re.search("template|flame|hellstorm", text):
        return TEMPLATE
    return WHOLE_TABLE if re.search("infinite|unlimited|\u221e", text) else None


def _strength(text: str, wielder: int) -> int:
    text, number = text.casefold().replace(" ", ""), first_number(text)
    if text == "d":
        return 10
    if number and re.search("[x\u00d7]", text):
        return wielder * number
    if "+" in text and "d" not in text:
        return wielder + number
    return (round(roll_of(text).mean) if "d" in text else number) if number else wielder
