"""A unit that a list gives only in words: its name, its points, and lines of models and wargear."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from companion.games.solo.rosters import armoury
from companion.games.solo.rosters.battlescribe import Selection, Stats
from companion.games.solo.rosters.squads import Carried, Squad
from companion.games.solo.rosters.weapons import Weapon

_LABEL = re.compile(
    r"(e|enhancements?|attached as|categories|rules|abilities|warlord traits?|leading)\s*:", re.I
)
_COUNT = re.compile(r"(?:(\d{1,3})\s?([x\u00d7])?\s+)?(.*?)(?:\s+[x\u00d7](\d{1,3}))?", re.I)
_PRICE = re.compile(r"\s*[(\[][^()\[\]]*\d\s*(?:pts?|points?|pl|cp)\b[^()\[\]]*[)\]]", re.I)
_PAID = "\0"


@dataclass
class Outline:
    name: str
    points: float
    heading: str = ""
    """Such as "Dedicated Transports"."""
    size: int = 0
    """If it is given before the name."""
    lines: list[tuple[int, str]] = field(default_factory=list)
    """Each with how far it is indented."""
    profiles: tuple[Stats, ...] = ()
    """Of its models, where the list has any."""


@dataclass(frozen=True)
class _Item:
    name: str
    count: int
    is_model: bool = False
    is_paid_for: bool = False


def squad(outline: Outline, learnt: Mapping[str, Weapon]) -> Squad:
    models, arms, strange = 0, [], []
    for item in _items(outline):
        weapon = armoury.identify(item.name, learnt)
        if item.is_model:
            models += 0 if weapon else item.count
        elif weapon:
            arms.append(Carried(weapon, item.count))
        elif armoury.is_wargear(item.name) or item.is_paid_for:
            continue
        elif armoury.is_a_model(item.name, outline.name):
            models += item.count
        else:
            strange.append(item)
    size = outline.size or models or 1
    if not any(carried.weapon.shoots for carried in arms):  # Any of them may be its gun.
        arms += [Carried(Weapon.unknown(item.name), item.count) for item in strange]
        strange = []
    keywords = frozenset({outline.heading.casefold(), _body(outline, arms, size)})
    selection = Selection(outline.name, "", True, size, outline.points, keywords, outline.profiles, ())
    return Squad(selection, listed_arms=tuple(arms), passed_over=tuple(item.name for item in strange))


def host_of(place: int, outlines: list[Outline]) -> int | None:
    """The place of the unit that a leader is attached to, which the official app lists after it."""
    roles = [" ".join(text for _, text in o.lines if text.startswith("Attached as")) for o in outlines]
    if not roles[place] or "Bodyguard" in roles[place]:
        return None
    together = (at for at, other in enumerate(outlines) if other.heading == outlines[place].heading)
    return next((at for at in together if "Bodyguard" in roles[at]), None)


def _body(outline: Outline, arms: list[Carried], size: int) -> str:
    if outline.profiles:
        return ""
    by_name = armoury.body(outline.name)
    if by_name and (size <= 6 or not by_name.startswith("vehicle")):
        return by_name
    if "transport" in outline.heading.casefold():
        return "vehicle | transport"
    if any(carried.weapon.has("armou?red feet") for carried in arms):
        return "vehicle | walker"
    return "vehicle" if any(carried.weapon.has("tracks|hull$|wheels") for carried in arms) else ""


def _items(outline: Outline) -> Iterator[_Item]:
    """A line with others indented beneath it, or words before a colon or "with", name those who carry."""
    lines = [(depth, text) for depth, text in outline.lines if not _LABEL.match(text)]
    for (depth, text), (next_depth, _) in zip(lines, [*lines[1:], (0, "")], strict=False):
        text = _PRICE.sub(_PAID, text)
        parts = re.split(r":\s*" if ":" in text else r"\s+(?:with|w/)\s+", text, maxsplit=1)
        carriers, has_more = 1, 0 < depth < next_depth
        if parts[1:] or has_more:
            owner = _item(re.split(r"\s+(?:with|w/)\s+", parts[0])[0], 1)
            carriers = int(owner.name) if owner.name.isdecimal() else owner.count
            if len(owner.name) > 2 and not owner.name.isdecimal():
                yield _Item(owner.name, owner.count, is_model=True)
        if parts[1:] or not has_more:
            yield from _wargear(parts[-1], carriers if parts[1:] else max(1, outline.size * (depth == 0)))


def _wargear(text: str, carriers: int) -> Iterator[_Item]:
    # In "2 cannons (2x Ectoplasma cannon)", the brackets say it again, and better.
    text = re.sub(r"[^,()]*\(([^()]*)\)", r"\1", text)
    for phrase in re.split(r",|\s(?:and|&|\+)\s", text):
        if some := re.match(r"\s*(\d{1,3}) with (.*)", phrase):
            carriers, phrase = int(some[1]), some[2]
        if re.search(r"[^\W\d]", phrase):
            yield _item(phrase, carriers)


def _item(phrase: str, carriers: int) -> _Item:
    """A "2x" is how many there are in all, and a bare "2" how many each carrier has."""
    found = _COUNT.fullmatch(phrase.replace(_PAID, "").strip())
    before, times, name, after = found.groups() if found else (None, None, phrase, None)
    count = int(after or before or 1) * (1 if times or after else carriers)
    return _Item(name.removeprefix("the "), count, is_paid_for=_PAID in phrase)
