"""Army lists as text. In every builder's layout, a unit is a name and its points, with its wargear after."""

import re
from dataclasses import dataclass

from companion.games.solo.rosters import armoury
from companion.games.solo.rosters.outlines import Outline
from companion.rules.errors import Illegal

MOST_LINES = 5_000
LONGEST_LINE = 1_000
"""Characters."""

_BULLETS = " .*>\u2022\u25e6\u25aa\u25cf\u25cb\u2023\u00b7\u2013-"
_INNER_BULLETS = "\u25e6\u25cb"
_FIGURE = r"(?<![\d+])(\d{1,3}(?:[,. ]\d{3})?|\d{4,5})(?:\.0)?"
_PRICED = re.compile(
    rf"(?P<name>[^(\[]*?\w.*?)\s*(?:[(\[][^()\[\]+]*?{_FIGURE}\s*(?:pts?|points?)\b[^()\[\]]*[)\]]"
    rf"|\s[-\u2013\u2014:]?\s*{_FIGURE}\s*(?:pts?|points?)\b\.?(?=:|$))[\s:+-]*(?P<rest>.*)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(epic hero|character|battleline|infantry|beast|vehicle|monster|mounted|swarm|fortification|hq"
    r"|troop|elite|fast attack|heavy support|flyer|lords? of war|dedicated transport"
    r"|other datasheet|allied unit|attached unit|configuration)(e?s)?( \d+)?:?",
    re.IGNORECASE,
)
_NO_UNIT = re.compile(
    r"(combat patrol|incursion|strike force|onslaught)\s*[(\[]|battle size|(exported|created) with"
    r"|detachments?:|enhancements?:|points limit",
    re.IGNORECASE,
)
_TOTAL = re.compile(rf"total[a-z ]*:?\s*(?:\[[^\]]*?)?{_FIGURE}\s*(?:pts|points|$)", re.IGNORECASE)
_OTHER_GAMES = {
    "One Page Rules": r"\bQ\d\+ D\d\+",
    "Age of Sigmar": r"age of sigmar|general.s regiment|battle formation|grand strategy|spell lore",
    "The Old World": r"the old world|core units",
    "Kill Team": r"\bkill team \(20|\boperatives:",
}


@dataclass(frozen=True)
class TextList:
    name: str
    points: float | None
    outlines: list[Outline]


def is_one(text: str) -> bool:
    """A spreadsheet has its points in a cell of their own."""
    lines = [line[:LONGEST_LINE] for line in text.split("\n", MOST_LINES)[:MOST_LINES]]
    priced = [line for line in lines if re.search(r"\d\s*(pts?|points?)\b", line, re.IGNORECASE)]
    in_cells = [line for line in priced if re.search(r"(^|[,;\t])\W?\d+\s*(pts?|points?)\W?([,;\t]|$)", line)]
    rows = [line for line in lines if re.search(r"\w[,;\t]\S.*[,;\t]|[,;\t]\d+$", line)]
    return len(priced) - len(in_cells) > max(len(in_cells), len(rows) / 2)


def parse(text: str) -> TextList:
    if text.count("\n") > MOST_LINES:
        raise Illegal(f"it is over the limit of {MOST_LINES:,} lines for a list.")
    if any(len(line) > LONGEST_LINE for line in text.split("\n")):
        raise Illegal(
            f"a line is over the limit of {LONGEST_LINE:,} characters. Has it lost its line breaks?"
        )
    lines = [_plain(line) for line in text.split("\n")]
    text = "\n".join(line for _, line in lines)
    for game, signs in _OTHER_GAMES.items():
        if re.search(signs, text, re.IGNORECASE):
            raise Illegal(f"it is another game's list, for {game} by the look of it.")
    if not armoury.is_warlike(text):
        raise Illegal("I know no army, unit or weapon in it. Is it a list for another game?")
    outlines = _outlines(lines, deepest=0)
    if len(outlines) < 2:  # The units may have bullets themselves.
        bulleted = _outlines(lines, deepest=min((depth for depth, _ in lines if depth), default=0))
        outlines = bulleted if len(bulleted) > 2 else outlines
    stated = _number(found[1]) if (found := _TOTAL.search(text)) else None
    if outlines[1:] and _is_title(outlines[0], outlines[1:]):
        return TextList(_title(outlines[0].name), outlines[0].points, outlines[1:])
    army = next((name for name in armoury.ARMIES if name in text[:LONGEST_LINE].casefold()), "")
    return TextList(army, stated, outlines)


def priced(line: str, heading: str = "") -> Outline | None:
    """The unit that begins on this line, as in "Char1: 1x Captain (80 pts): Power fist"."""
    found = (
        _PRICED.fullmatch(re.sub(r"^[A-Za-z]+\d+: ", "", line)) if re.search(r"\d\s*p", line, re.I) else None
    )
    if not found:
        return None
    counted = re.fullmatch(r"(\d\d?)x? (.+)", found["name"])
    size, name = counted.groups() if counted else ("0", found["name"])
    lines = [(0, found["rest"])] if found["rest"] else []
    return Outline(name.strip(" -:"), _number(found[2] or found[3]), heading, int(size), lines)


def _plain(line: str) -> tuple[int, str]:
    """How deep a line is, and its words, without the bold type and the quoting of forums and chat."""
    line = re.sub(r"\*\*|__|`|\[/?(?:b|i|u|size|color)\b[^\]]*\]|\u200b|^(> ?)+", "", line)
    line = re.sub(r"\s", " ", line.expandtabs(4))
    words = line.lstrip(_BULLETS)
    lead = line[: len(line) - len(words)]
    is_margin = not lead.strip() and bool(priced(" ".join(words.split())))
    return 0 if is_margin else len(lead) + any(b in lead for b in _INNER_BULLETS), " ".join(words.split())


def _outlines(lines: list[tuple[int, str]], deepest: int) -> list[Outline]:
    """A unit begins on a line that is no deeper than `deepest`, and ends at a heading."""
    outlines: list[Outline] = []
    heading, is_open = "", False
    for depth, line in filter(lambda line: line[1], lines):
        unit = priced(line, heading) if depth <= deepest else None
        label = (unit.name if unit and not unit.lines else line).strip("#+= ")
        if line.startswith(("#", "+", "=", "&")) or _HEADING.fullmatch(label) or _TOTAL.match(line):
            heading, is_open = label, False
        elif _NO_UNIT.match(line):
            continue
        elif unit:
            outlines.append(unit)
            is_open = True
        elif is_open and (depth or line[0].isdecimal() or armoury.identify(line.split(",")[0], {})):
            outlines[-1].lines.append((depth or 1, line))
    return outlines


def _is_title(first: Outline, rest: list[Outline]) -> bool:
    total = sum(outline.points for outline in rest)
    stands_out = first.points == total or len(rest) > 1 or bool(rest[0].lines)
    return not first.lines and first.points >= 0.9 * total and stands_out


def _title(line: str) -> str:
    """The player's own part of "Chaos - World Eaters - Red Tide"."""
    parts = [part for part in line.split(" - ") if part]
    general = {*armoury.ARMIES, "chaos", "imperium", "xenos"}
    return next((part for part in parts if part.casefold() not in general), line)


def _number(figure: str) -> float:
    return float(re.sub(r"\D", "", figure))
