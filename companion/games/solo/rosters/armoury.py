"""What a name alone says of a weapon or a unit: from our own table, and from the player's rosters."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from companion.games.solo.rosters.weapons import Weapon

_TABLE = tomllib.loads(Path(__file__).with_name("armoury.toml").read_text(encoding="utf-8"))
_RULES = {"r": "rapid fire", "b": "blast", "o": "one shot"}
ARMIES = [" ".join(name.split()) for name in _TABLE["armies"]["names"].split(",")]
MELEE_STRENGTH = 7
"""Of a melee weapon with no profile: whoever has one would rather use it than a light gun."""


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """The same for every way of writing a weapon's name: any case, hyphens or not, one or several."""
    words = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", name.casefold()))
    return " ".join(re.sub(r"(?<=\w\w[^s])s$", "", word) for word in words)


def _guns() -> Iterator[Weapon]:
    for figures, names in _TABLE["guns"].items():
        inches, strength, shots, *rules = figures.split()
        for name in map(key, names.split(",")):
            notes = " ".join([name, *(_RULES[rule] for rule in rules), "pistol" * (name == "slugga")])
            yield Weapon(name, float(inches), int(strength), float(shots), 0, notes)


_GUNS = {gun.name: gun for gun in _guns()}
_WORDS = {kind: frozenset(map(key, words.split())) for kind, words in _TABLE["words"].items()}


def by_key(weapons: Iterable[Weapon]) -> dict[str, Weapon]:
    """A weapon with several profiles, as in "plasma gun - supercharge", is known by its longest range."""
    longest_last = sorted(weapons, key=lambda weapon: weapon.range or 0)
    return {key(re.split(r" [-\u2013] |[(,]", weapon.name)[0]): weapon for weapon in longest_last}


def identify(name: str, learnt: Mapping[str, Weapon]) -> Weapon | None:
    """None if it is no weapon by the sound of it. A "twin lascannon" is taken for a lascannon."""
    words = key(name).split()
    for ending in (" ".join(words[start:]) for start in range(len(words))):
        is_whole = ending == key(name)
        if known := (learnt.get(ending) if is_whole else None) or _GUNS.get(ending):
            return known.called(name, taken_for="" if is_whole else ending)
    noun = _noun(words)
    if noun in _WORDS["melee"]:
        return Weapon(name, None, MELEE_STRENGTH, 1, 0, name.casefold())
    if noun in _WORDS["shooting"] or noun.endswith(("gun", "cannon", "blaster")):
        return Weapon.unknown(name)
    return None


def is_wargear(name: str) -> bool:
    return _noun(key(name).split()) in _WORDS["wargear"]


def is_a_model(name: str, unit: str) -> bool:
    """As the "Line Sergeant" and the "Trooper" of a "Line Trooper Squad" are."""
    return bool(set(key(name).split()) & (_WORDS["ranks"] | set(key(unit).split()) - {"of", "the"}))


def body(unit: str) -> str:
    """Keywords as a roster would give them, or "" for infantry and for a name that says nothing."""
    name = f" {' '.join(re.findall(r'[^ ,()]+', unit.casefold()))} ".replace("\u2019", "'")
    found = (
        (len(phrase), keywords)
        for keywords, phrases in _TABLE["bodies"].items()
        for phrase in map(str.strip, phrases.split(","))
        if f" {phrase} " in name
    )
    return str(max(found, default=(0, ""))[1])


def is_warlike(text: str) -> bool:
    """Whether anything in it belongs to Warhammer 40,000."""
    plain = f" {key(text)} "
    signs = *map(key, ARMIES), *_GUNS, "squad", "tank", "datasheet", "detachment", "warhammer 40", "heresy"
    return any(f" {sign} " in plain for sign in signs) or bool(body(text))


def _noun(words: list[str]) -> str:
    """The "axe" of a "power axe", and of an "axe of dismemberment"."""
    return next(reversed(words[: words.index("of")] if "of" in words else words), "")
