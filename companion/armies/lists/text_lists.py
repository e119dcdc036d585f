"""Army lists as text. Every line is a unit, a part of one, a heading, or skipped.

That goes by whether its name is a known unit's and by the list's shape, so the language does not matter.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from companion.armies.catalogue import catalogue, stems
from companion.armies.listed import Accounted, Role, Roster, Skipped
from companion.armies.lists import outlines
from companion.armies.lists.lines import Line, items, line_of
from companion.armies.lists.outlines import Outline
from companion.armies.outfitting import Taught
from companion.engine.rules.state import MOST_UNITS
from companion.rules.errors import Illegal

MOST_LINES = 5_000
LONGEST_LINE = 1_000
"""Characters."""
MOST_NAME_WORDS, LONGEST_HEADING = 12, 7
"""Words."""
CHEAPEST = 10
"""Points. Anything less is of another kind, such as detachment points."""
NEARLY_ALL = 0.9

_TOTAL = re.compile(
    r"\W*(?:total|gesamt|summe)[^\d:]*:?\s*(?:\[[^\]]*?)?(\d{1,2}[,. ]?\d{3}|\d{2,3})\s*(?:p|$)",
    re.IGNORECASE,
)
_OTHER_GAMES = {
    "One Page Rules": r"\bQ\d\+ D\d\+",
    "Age of Sigmar": r"age of sigmar|general.s regiment|battle formation|grand strategy|spell lore",
    "The Old World": r"the old world|core units",
    "Kill Team": r"\bkill team \(20|\boperatives:",
}


@dataclass(eq=False)
class _Node:
    """A line, with those that are indented beneath it."""

    line: Line
    after_a_gap: bool
    children: list["_Node"] = field(default_factory=list)

    def beneath(self) -> Iterator[Line]:
        for child in self.children:
            yield child.line
            yield from child.beneath()


def parse(text: str, taught: Taught) -> Roster:
    _check(text)
    lines = [line_of(number, typed) for number, typed in enumerate(text.split("\n"), 1)]
    found = _List([line for line in lines if re.search(r"[^\W_]", line.text)])
    if len(found.outlines) > MOST_UNITS:
        raise Illegal(f"it has {len(found.outlines)} units, over the limit of {MOST_UNITS}.")
    units = [outlines.proposed(outline, found.army, taught) for outline in found.outlines]
    sheets = (unit.profile.datasheet for unit in units)
    known = sum(bool(sheet and (sheet.stats or sheet.weapons)) for sheet in sheets)
    if not units or not (found.named_army or 4 * known >= len(units)):
        raise Illegal("I know no army, unit or weapon in it, and it has no heading row like: name, type.")
    account = [Accounted(line.number, line.text, role) for line, role in found.roles.items()]
    skipped = [
        Skipped(line.text[:80], f"line {line.number} is no unit that I can tell", line.points or 0)
        for line, role in found.roles.items()
        if role == Role.SKIPPED
    ]
    units = outlines.with_leaders(units, found.outlines)
    return Roster(
        found.name, units, skipped, found.total, lines=sorted(account, key=lambda each: each.number)
    )


def _check(text: str) -> None:
    if text.count("\n") > MOST_LINES:
        raise Illegal(f"it is over the limit of {MOST_LINES:,} lines for a list.")
    if any(len(line) > LONGEST_LINE for line in text.split("\n")):
        raise Illegal(
            f"a line is over the limit of {LONGEST_LINE:,} characters. Has it lost its line breaks?"
        )
    for game, signs in _OTHER_GAMES.items():
        if re.search(signs, text, re.IGNORECASE):
            raise Illegal(f"it is another game's list, for {game} by the look of it.")


class _List:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._known = {line: _known_name(line) for line in lines}
        named = [line for line in lines if self._known[line]]
        self._is_priced = 2 * sum(line.points is not None for line in named) > len(named) or (
            not named and any(line.points for line in lines)
        )
        opening = [line for line in lines[:20] if not named or line.number < named[0].number]
        armies = (catalogue().army_in(line.text) for line in reversed(opening) if not self._known[line])
        self.named_army = next(filter(None, armies), None)
        self.army = self.named_army or catalogue().army_of(str(self._known[line]) for line in named)
        self.roles: dict[Line, Role] = {}
        self.outlines: list[Outline] = []
        self._open: Outline | None = None
        self._section = 0
        self._nodes = [*self._opened(_tree(lines))]
        self._title = self._title_among(lines)
        for at in range(len(self._nodes)):
            self._take(at)
        totals = (float(re.sub(r"\D", "", found[1])) for line in lines if (found := _TOTAL.match(line.text)))
        self.total = self._title.points if self._title else next(totals, None)

    @property
    def name(self) -> str:
        """The player's own part of "Chaos - World Eaters - Red Tide", or else the army's."""
        parts = self._title.name.split(" - ") if self._title else []
        own = (
            p
            for p in parts
            if p.casefold() not in ("chaos", "imperium", "xenos") and not catalogue().is_an_army(p)
        )
        return next(own, catalogue().army_name(self.named_army) if self.named_army else "".join(parts[:1]))

    def _opened(self, nodes: Sequence[_Node]) -> Iterator[_Node]:
        """What is indented under a heading stands beside the other units."""
        for node in nodes:
            inside = [child.line for child in node.children]
            priced = sum(line.points is not None for line in inside)
            has_units = any(self._known[each] and (each.points or not self._is_priced) for each in inside)
            is_the_whole = len(nodes) < 3 and priced > 2 and priced == len(inside)
            is_bare = node.line.points is None or node.line.is_marked_as_a_heading
            is_a_unit = self._known[node.line] or (node.line.count and not self._is_priced)
            if not is_a_unit and (has_units or is_the_whole or (is_bare and priced)):
                yield _Node(node.line, node.after_a_gap)
                yield from self._opened(node.children)
            else:
                yield node

    def _title_among(self, lines: Sequence[Line]) -> Line | None:
        """The first line with a price, if that is the whole army's and no unit's."""
        priced = [node for node in self._nodes if node.line.points and not _TOTAL.match(node.line.text)]
        if len(priced) < 2 or self._has_gear(self._nodes.index(first := priced[0])):
            return None
        line, points = first.line, first.line.points or 0
        if name := self._known[line]:
            dearest = max((cost for entry in catalogue().units(name) for _, cost in entry.prices), default=0)
            return line if points > 3 * dearest else None
        rest = [
            node for node in priced[1:] if self._has_gear(self._nodes.index(node)) or self._known[node.line]
        ]
        are_all_bare = not any(self._has_gear(self._nodes.index(node)) for node in priced[1:])
        total = sum(node.line.points or 0 for node in (priced[1:] if are_all_bare else rest))
        has_a_twin = any(node.line.name == line.name for node in priced[1:])
        is_first = line == lines[0] and not are_all_bare
        return line if not has_a_twin and (is_first or points >= NEARLY_ALL * total) else None

    def _take(self, at: int) -> None:
        node = self._nodes[at]
        line, role = node.line, self._role(at)
        self.roles |= {line: role} | dict.fromkeys(node.beneath(), Role.PART if role == Role.UNIT else role)
        if role == Role.UNIT:
            name, inline = self._cut(line)
            self._open = Outline(name, line.points or 0, line.count, inline, [*node.beneath()], self._section)
            self.outlines.append(self._open)
        elif role == Role.PART and self._open:
            self._open.parts += [line, *node.beneath()]
        elif role == Role.HEADING:
            self._open, self._section = None, line.number

    def _role(self, at: int) -> Role:
        node = self._nodes[at]
        line = node.line
        is_named = self._known[line] and not (line.is_marked_as_a_heading and self._is_a_subtotal(at))
        if line == self._title or _TOTAL.match(line.text) or (line.is_marked_as_a_heading and not is_named):
            return Role.HEADING
        if self._is_a_part(node):
            return Role.PART
        if is_named or self._is_a_stranger(at):
            return Role.UNIT
        is_short = len(line.name.split()) <= LONGEST_HEADING and not line.count and not node.children
        is_a_heading = (
            not self.outlines or self._is_a_subtotal(at) or (not line.points and self._leads_in(at))
        )
        return Role.HEADING if is_short and is_a_heading else Role.SKIPPED

    def _is_a_part(self, node: _Node) -> bool:
        """Of the unit before it, though it is not indented. A chat program strips the indents."""
        line, unit = node.line, self._open
        if unit is None:
            return False
        entry = catalogue().unit(unit.name, self.army)
        is_its_model = (
            any(stems(line.name) == stems(model.name) for model in entry.models) if entry else False
        )
        if line.points is not None:
            return _is_gear(line.name) and not self._known[line]
        if self._is_priced:
            follows = not node.after_a_gap and not self._known[line] and (line.rest or line.depth)
            return bool(
                is_its_model or (line.count and not node.after_a_gap) or follows or _has_gear(line.text)
            )
        is_a_unit = self._known[line] or (line.count and not (is_its_model or _is_gear(line.name)))
        return not is_a_unit and (is_its_model or _has_gear(line.text))

    def _is_a_stranger(self, at: int) -> bool:
        """Whether a line that names no known unit is a unit all the same."""
        line = self._nodes[at].line
        if not re.search(r"[^\W\d]", line.name) or 0 < (line.points or 0) < CHEAPEST:
            return False
        if (
            not stems(line.name)
            or len(line.name.split()) > MOST_NAME_WORDS
            or catalogue().is_an_army(line.name)
        ):
            return False
        if self._has_gear(at) and (
            line.points is not None or not self._is_priced or self._nodes[at].children
        ):
            return True
        if line.points is None:
            is_near = catalogue().unit(self._cut(line)[0], self.army) is not None
            is_a_heading = line.text.endswith(":") or (
                not self._is_priced and self._nodes[at].after_a_gap and not is_near
            )
            return not self._is_priced and bool(line.count or (is_near and not is_a_heading and self.army))
        later = range(at + 1, len(self._nodes))
        is_preamble = not self.outlines and (any(map(self._has_gear, later)) or self._is_a_limit(line))
        return not (self._is_a_subtotal(at) or is_preamble or self._is_a_limit(line))

    def _is_a_limit(self, line: Line) -> bool:
        """As the size of the battle is."""
        return bool(self._title and (line.points or 0) >= (self._title.points or 0))

    def _has_gear(self, at: int) -> bool:
        node, following = self._nodes[at], self._nodes[at + 1 : at + 2]
        is_followed = any(
            each.line.points is None
            and not self._known[each.line]
            and (_has_gear(each.line.text) or (each.line.count and self._is_priced))
            for each in following
        )
        inline = _has_gear(self._cut(node.line)[1]) or bool(node.line.points and node.line.rest)
        return bool(node.children) or inline or (is_followed and node.line.points is not None)

    def _is_a_subtotal(self, at: int) -> bool:
        """Its price is that of the units after it."""
        line = self._nodes[at].line
        later = [node.line for node in self._nodes[at + 1 : at + 1 + 10 * MOST_UNITS] if node.line.points]
        sums = [*accumulate(each.points or 0 for each in later)]
        is_a_twin = (
            bool(later)
            and (later[0].name == line.name or not self._known[later[0]])
            and sums[0] == line.points
        )
        is_apart = line.is_marked_as_a_heading or self._nodes[at].after_a_gap or not self.outlines
        return (
            line.points in sums
            and is_apart
            and not self._has_gear(at)
            and not (is_a_twin and not later[0].rest)
        )

    def _leads_in(self, at: int) -> bool:
        following = (node.line for node in self._nodes[at + 1 : at + 4])
        return any(self._known[line] or line.points for line in following)

    def _cut(self, line: Line) -> tuple[str, str]:
        """Its name, and the wargear on the same line."""
        cuts = [*line.cuts()]
        by_name = (cut for cut in cuts if cut[0] == self._known[line])
        return next(
            by_name, next((cut for cut in cuts[:0:-1] if _has_gear(cut[1].removesuffix(line.rest))), cuts[0])
        )


def _tree(lines: Sequence[Line]) -> list[_Node]:
    top, path, last = list[_Node](), list[_Node](), 0
    for line in lines:
        path = [node for node in path if node.line.depth < line.depth]
        (path[-1].children if path else top).append(node := _Node(line, line.number > last + 1))
        path, last = [*path, node], line.number
    return top


def _known_name(line: Line) -> str | None:
    names = (name for name, _ in line.cuts() if len(name.split()) <= MOST_NAME_WORDS)
    return next((name for name in names if catalogue().units(name)), None)


def _is_gear(name: str) -> bool:
    return catalogue().is_a_weapon(name) or catalogue().is_wargear(name)


def _has_gear(text: str) -> bool:
    parts = (part for item in items(text, None) for part in (item.name, *item.name.split(" and ")))
    return any(map(_is_gear, parts))
