"""BattleScribe's HTML summary, as the tree of selections that its other files have."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bs4 import BeautifulSoup, Tag

from companion.armies.catalogue import key
from companion.armies.lists import battlescribe, lines, notation
from companion.armies.lists.battlescribe import Document, Selection, Stats
from companion.armies.lists.containers import CURE
from companion.rules.errors import Illegal

MOST_TAGS = 100_000
LONGEST_TEXT = 1_000


def parse(text: str) -> Document:
    if text.count("<") > MOST_TAGS:
        raise Illegal(f"it is over the limit of {MOST_TAGS:,} tags for a web page.")
    if "rootselection" not in text:
        raise Illegal(f"it is a web page, but not BattleScribe's summary of a roster. {CURE}")
    if "</html>" not in text.lower():
        raise Illegal("the web page is cut off.")
    page = BeautifulSoup(text, "html.parser")
    title = _words(page.h1)
    named = re.match(r"(.*?) \((.*)\)", title)
    battlescribe.check_game(named[2] if named else "")
    units = [*map(_unit, page.select("li.rootselection"))]
    return Document(named[1] if named else title, lines.line_of(0, title).points, units)


def _unit(entry: Tag) -> Selection:
    """Its wargear is in words, and the profiles follow in tables."""
    title, profiles = lines.line_of(0, _words(entry.h4)), [*_profiles(entry)]
    arms = [stats for stats in profiles if notation.is_a_weapon(stats)]
    parts = [_part(part, lines.line_of(0, _words(part.h4)), profiles) for part in entry.select("li")]
    own = _part(entry, replace(title, name="", count=1), arms).children
    chosen = {stats.name for part in (*parts, *own) for each in part.walk() for stats in each.stats}
    # What a model always carries is no selection, and shows only in the tables.
    rest = tuple(stats for stats in profiles if stats.name not in chosen)
    categories = _words(entry.select_one(".category-names")).removeprefix("Categories:").casefold()
    keywords = frozenset(map(str.strip, categories.split(",")))
    name = title.name.partition(" [")[0]
    return Selection(name, "", False, 1, title.points or 0, keywords, rest, (*parts, *own))


def _part(part: Tag, title: lines.Line, profiles: list[Stats]) -> Selection:
    def selection(name: str, count: int, children: tuple[Selection, ...] = ()) -> Selection:
        stats = tuple(
            each for each in profiles if key(re.split(r" [-\u2013] | ?\(", each.name)[0]) == key(name)
        )
        is_a_model = any(map(notation.is_a_model, stats)) or (bool(children) and not stats)
        return Selection(name, "", is_a_model, count, 0, frozenset(), stats, children)

    said = (_words(each) for each in part.find_all("p", recursive=False))
    wargear = ", ".join(words.partition(":")[2] for words in said if words.startswith("Selections:"))
    gear = tuple(selection(item.name, item.count or 1) for item in lines.items(wargear, 1))
    return selection(title.name, title.count or 1, gear)


def _profiles(part: Tag) -> Iterator[Stats]:
    columns: list[str] = []
    for row in part.select("tr"):
        cells = [_words(cell) for cell in row.find_all(["th", "td"], recursive=False)]
        if row.th:
            columns = [cell.casefold() for cell in cells]
        elif columns and cells:
            yield Stats(columns[0], cells[0], dict(zip(columns[1:], cells[1:], strict=False)))


def _words(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split())[:LONGEST_TEXT] if tag else ""
