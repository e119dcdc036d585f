"""BattleScribe's HTML summary: each unit's wargear in words, and then tables of its profiles."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag

from companion.games.solo.rosters import armoury, battlescribe, text_lists, weapons
from companion.games.solo.rosters.battlescribe import Stats
from companion.games.solo.rosters.containers import CURE
from companion.games.solo.rosters.outlines import Outline
from companion.games.solo.rosters.squads import is_a_model
from companion.games.solo.rosters.text_lists import LONGEST_LINE, TextList
from companion.games.solo.rosters.weapons import Weapon
from companion.rules.errors import Illegal

MOST_TAGS = 100_000


def parse(text: str) -> tuple[TextList, list[Weapon]]:
    """The list, and the weapons whose profiles it gives."""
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
    outlines = [outline for entry in page.select("li.rootselection") if (outline := _outline(entry))]
    arms = [Weapon.of(stats, 4) for stats in _profiles(page) if weapons.is_weapon(stats)]
    whole = text_lists.priced(title)
    return TextList(named[1] if named else title, whole.points if whole else None, outlines), arms


def _outline(entry: Tag) -> Outline | None:
    categories = _words(entry.select_one(".category-names")).removeprefix("Categories:")
    title, heading = _words(entry.h4), " | ".join(map(str.strip, categories.split(",")))
    profiles = list(_profiles(entry))
    outline = text_lists.priced(title, heading)
    if not outline and not any(map(is_a_model, profiles)):
        return None
    outline = outline or Outline(title.partition(" [")[0], 0, heading)  # Costs can be left out of the page.
    outline.profiles = tuple(filter(is_a_model, profiles))
    for depth, part in (0, entry), *((1, part) for part in entry.select("li")):
        chosen = (_words(p) for p in part.find_all("p", recursive=False))
        wargear = ", ".join(words.partition(":")[2] for words in chosen if words.startswith("Selections:"))
        owner = _words(part.h4) if depth else ""
        outline.lines.append((depth, f"{owner}: {wargear}" if owner and wargear else owner or wargear))
    # What a model always carries is no selection, and shows only in the tables.
    named = armoury.key(" ".join(text for _, text in outline.lines))
    arms = armoury.by_key(Weapon.of(stats, 4) for stats in profiles if weapons.is_weapon(stats))
    outline.lines += [(0, name.capitalize()) for name in arms if name not in named]
    return outline


def _profiles(part: Tag) -> Iterator[Stats]:
    columns: list[str] = []
    for row in part.select("tr"):
        cells = [_words(cell) for cell in row.find_all(["th", "td"], recursive=False)]
        if row.th:
            columns = [cell.casefold() for cell in cells]
        elif columns and cells:
            yield Stats(columns[0], cells[0], dict(zip(columns[1:], cells[1:], strict=False)))


def _words(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split())[:LONGEST_LINE] if tag else ""
