"""A unit that a list gives only in words: its name, its points, and lines of models and wargear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from companion.armies import judging
from companion.armies.catalogue import catalogue, key
from companion.armies.listed import Listed
from companion.armies.lists import lines
from companion.armies.lists.lines import Line
from companion.armies.outfitting import Item, Taught, outfit


@dataclass(eq=False)
class Outline:
    name: str
    points: float = 0
    size: int = 0
    """If it is given with the name."""
    inline: str = ""
    """The wargear on its own line."""
    parts: list[Line] = field(default_factory=list)
    section: int = 0
    """The number of the line of the heading that it is under."""

    @property
    def items(self) -> list[Item]:
        found = [*lines.items(self.inline, None)]
        for part, following in zip(self.parts, [*self.parts[1:], None], strict=False):
            has_more = following is not None and following.depth > part.depth > 0
            is_at_the_margin = part.depth == 0 and not part.count
            found += lines.items(
                part.text, None if is_at_the_margin or self._is_terse else 1, has_more=has_more
            )
        plain = {key(item.name) for item in found if not item.has_gear}
        is_misaligned = [
            i.has_gear and catalogue().is_a_weapon(i.name) and key(i.name) not in plain for i in found
        ]
        found = [
            replace(item, has_gear=item.has_gear and not odd)
            for item, odd in zip(found, is_misaligned, strict=True)
        ]
        return [each for item in found for each in _apart(item)]

    @property
    def labels(self) -> dict[str, str]:
        """Such as "Attached as: Leader", by the `key` of what is before the colon."""
        return {key(part.name): part.rest for part in self.parts if part.rest and not part.count}

    @property
    def _is_terse(self) -> bool:
        """It gives no numbers, so a weapon may be everyone's."""
        return not any(part.count for part in self.parts)


def proposed(outline: Outline, army: str | None, taught: Taught) -> Listed:
    sheet, notes = outfit(
        outline.name, outline.items, army=army, size=outline.size, points=outline.points, taught=taught
    )
    return judging.propose(sheet, outline.name, outline.points, notes)


def with_leaders(units: Sequence[Listed], outlines: Sequence[Outline]) -> list[Listed]:
    """A leader and its unit name one another, or have a heading and a label to themselves."""
    is_a_leader = [_is_a_leader(unit) for unit in units]
    hosts: dict[int, int] = {}
    for at, outline in enumerate(outlines):
        for value in outline.labels.values():
            wanted = key(re.sub(r"[(\[].*", "", value))
            named = [n for n, other in enumerate(outlines) if key(other.name) == wanted]
            taken = {*hosts, *hosts.values()}
            if partners := [n for n in named if is_a_leader[n] != is_a_leader[at]]:
                partner = min(partners, key=lambda n: (n in taken, abs(n - at), n < at))
                leader, host = (at, partner) if is_a_leader[at] else (partner, at)
                is_settled = not is_a_leader[at] and any(hosts.get(n) == at for n in partners)
                hosts = hosts if is_settled else {leader: host} | hosts
    for section in {outline.section for outline in outlines}:
        together = [at for at, outline in enumerate(outlines) if outline.section == section]
        led = [at for at in together if not is_a_leader[at]] or [
            at for at in together if _is_unknown(units[at])
        ]
        shared = set.intersection(*({*outlines[at].labels} for at in together))
        if len(led) == 1 and any(len({outlines[at].labels[each] for at in together}) > 1 for each in shared):
            hosts = {at: led[0] for at in together if at != led[0]} | hosts
    return [replace(unit, host=hosts.get(at)) for at, unit in enumerate(units)]


def _is_a_leader(unit: Listed) -> bool:
    sheet = unit.profile.datasheet
    return sheet is not None and (sheet.is_a("character") or (_is_unknown(unit) and sheet.models == 1))


def _is_unknown(unit: Listed) -> bool:
    return not (unit.profile.datasheet and unit.profile.datasheet.stats)


def _apart(item: Item) -> Iterator[Item]:
    """ "Bolter and chainsword" is two weapons, and "Lacerator and daemonic claw" is one."""
    if item.has_gear or catalogue().is_a_weapon(item.name) or catalogue().is_wargear(item.name):
        yield item
        return
    first, *others = re.split(r" (?:and|&|\+|und|et|y|e) ", item.name)
    yield replace(item, name=first)
    for other in (each for text in others for each in lines.items(text, None)):
        yield replace(item, name=other.name, count=other.count or item.count)
