"""Short names that are easy to say, and that no two units share."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import count

from companion.games.solo.names import GROUPS, RESERVED, SENTENCES
from companion.games.solo.rosters.listed import Listed, Roster
from companion.language import sentences, words
from companion.language.language import Language
from companion.language.reading import read
from companion.table.game import COMMON_SENTENCES

LONGEST_WORD = 14
LONGEST_LISTING = 80

_GROUP_WORDS = "|".join(sorted(GROUPS))
_PADDING = re.compile(
    rf"{_GROUP_WORDS}|the|legion|class|pattern|armoured|carrier|battle|automata|strike|siege|tank|dedicated|transport"
    r"|necron|chaos|ork|eldar|aeldari|tau|tyranid|imperial|space|primaris|adeptus|mk|mark"
)


def with_short_names(roster: Roster) -> Roster:
    stems = [_stem(unit) for unit in roster.units]
    repeats = Counter(stems)
    names: list[str] = []
    for stem in stems:
        numbered = (words.join((stem, *words.spell(number))) for number in count(1))
        free = (name for name in numbered if name not in names and name not in repeats)
        names.append(stem if repeats[stem] == 1 else next(free))
    units = []
    for unit, name in zip(roster.units, names, strict=True):
        rides_in = None if unit.carrier is None else names[unit.carrier]
        listed_as = " ".join(word for word in words.split(unit.listed_as) if word.isalnum())[:LONGEST_LISTING]
        profile = replace(
            unit.profile,
            name=name,
            rides_in=rides_in,
            listed_as=listed_as if _can_be_a_name(listed_as) else "",
        )
        units.append(replace(unit, profile=profile))
    return replace(roster, units=units)


def _stem(unit: Listed) -> str:
    whole = _plain_words(unit.profile.name, unit.own_name) or ["squad"]
    if unit.own_name:
        kept = [word for word in whole if not re.fullmatch(f"{_GROUP_WORDS}|the", word)][:3]
    else:
        kept = [word for word in whole if not _PADDING.fullmatch(word)]
        kept = (
            kept[-2:]
            if kept and kept[-1].endswith("s") and len(kept) > 2 and kept[-1][-2] not in "ou"
            else kept[:2]
        )
    for candidate in kept, whole[:3], [*whole[:2], "squad"]:
        if _can_be_a_name(" ".join(candidate)):
            return " ".join(candidate)
    return "squad"


def _plain_words(name: str, own_name: bool) -> list[str]:
    name = "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if not unicodedata.combining(c))
    name = re.sub(r"\x1b\[[\d;]*m|<.*?>|\(.*?\)|\[.*?\]|['\u2019`]", "", name)
    if not own_name:  # Without model codes such as XV8, and whatever follows the name proper.
        name = re.split(r",|:| - | w/|(?<=\w) (?:the|of|with|on|in) ", re.sub(r"\b\w*\d\w*\b", "", name))[0]
    name = re.sub(r"^\s*\d+\s*x?\s+", "", name)
    parts = words.spoken(tuple(re.findall(r"[^\W\d_]+|\d{1,3}", unicodedata.normalize("NFC", name))))
    return [part[:LONGEST_WORD] for part in parts if part.isalpha()]


def _can_be_a_name(name: str) -> bool:
    """Not if it would be taken for a command, or for part of one."""
    readings = read(Language(sentences.load(COMMON_SENTENCES, *SENTENCES)), name, typed=False)
    commands = [command for reading in readings for command in reading.commands if not command.has("unit")]
    return not commands and not all(word in RESERVED for word in name.split())
