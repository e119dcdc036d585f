"""Short names that are easy to say, and that no two units share."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from companion.armies.catalogue import catalogue
from companion.armies.listed import Listed, Roster
from companion.armies.profiles import GROUPS, may_join
from companion.engine.names import NTH, RESERVED
from companion.language import sentences, words
from companion.language.language import Language
from companion.language.reading import read
from companion.table.game import COMMON_SENTENCES
from companion.table.wording import ORDINALS

LONGEST_WORD = 14
LONGEST_LISTING = 80

RANKS = "lord", "master", "captain", "champion", "herald", "prince", "knight", "priest", "commander"
"""Alone, such a word says too little."""

_JOINING = re.compile("the|of|with|on|in|and")
_LEANING = frozenset({"sky", "heavy", "light", "assault", "fast", "attack", "jump", "war"})
"""Words that belong to the next, and so end no name."""
_GROUP_WORDS = "|".join(sorted(GROUPS))
_PADDING = re.compile(
    rf"{_GROUP_WORDS}|the|legion|class|pattern|armoured|carrier|battle|automata|strike|siege|tank|dedicated|transport"
    r"|necron|chaos|ork|eldar|aeldari|tau|tyranid|imperial|space|primaris|adeptus|mk|mark"
)


Files = tuple[Path, ...]
"""The sentences that no name may be."""


def with_short_names(roster: Roster, files: Files) -> Roster:
    stems = _told_apart(roster.units, files)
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
            joins=None
            if unit.host is None or not may_join(unit.profile, roster.units[unit.host].profile)
            else names[unit.host],
            listed_as=listed_as if _can_be_a_name(listed_as, files) else "",
        )
        units.append(replace(unit, profile=profile))
    return replace(roster, units=units)


def _told_apart(units: list[Listed], files: Files) -> list[str]:
    """Different units with one short name each get a word of their own from their full names."""
    stems = [_stem(unit, files) for unit in units]
    full = [_words(unit.profile.name[:LONGEST_LISTING]) for unit in units]
    names, alike = [], defaultdict[str, set[tuple[str, ...]]](set)
    for stem, own in zip(stems, full, strict=True):
        alike[stem].add(tuple(own))
    for stem, own in zip(stems, full, strict=True):
        others = alike[stem] - {tuple(own)}
        spare = [word for word in own if not _JOINING.fullmatch(word) and word not in stem.split()]
        telling = [word for word in spare if others and not any(word in theirs for theirs in others)]
        longer = " ".join(word for word in own if word in (*stem.split(), *telling[:1]))
        names.append(longer if telling and _can_be_a_name(longer, files) else stem)
    return names


def _stem(unit: Listed, files: Files) -> str:
    name = unit.profile.name[:LONGEST_LISTING]
    whole = _words(name if unit.own_name else _name_proper(name)) or ["squad"]
    if unit.own_name:
        kept = [word for word in whole if not re.fullmatch(f"{_GROUP_WORDS}|the", word)][:3]
        is_only_a_number = all(word in NTH or word in ORDINALS for word in kept)
        kept = whole[:3] if is_only_a_number else kept
    elif whole[0] in RANKS and not whole[1:] and len(titled := _words(name)) == 3:
        kept = titled
    else:
        kept = [word for word in whole if not _PADDING.fullmatch(word)]
        ends_in_its_noun = len(kept) > 2 and re.search(rf"[^ou]s$|^({'|'.join(RANKS)})$", kept[-1])
        kept = kept[-2:] if ends_in_its_noun else kept[:1] if kept[2:] and kept[1] in _LEANING else kept[:2]
    for candidate in kept, whole[:3], [*whole[:2], "squad"]:
        if _can_be_a_name(" ".join(candidate), files):
            return " ".join(candidate)
    return "squad"


def _name_proper(name: str) -> str:
    """Without its army, a model code such as XV8, and whatever follows it."""
    name = re.sub(r"\b(?!\d+(st|nd|rd|th)\b)\w*\d\w*\b", "", name.casefold().replace("\u2019", "'"))
    name = shorter if (shorter := catalogue().without_its_army(name)) not in GROUPS else name
    return re.split(rf",|:| - | w/|(?<=\w) (?:{_JOINING.pattern}) ", name)[0]


def _words(name: str) -> list[str]:
    """Latin letters lose their accents, which the recognisers do not know. Other scripts stay as written."""
    name = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", name).casefold())
    name = re.sub(r"\x1b\[[\d;]*m|<.*?>|\(.*?\)|\[.*?\]|['\u2019`]|^\s*\d+\s*x?\s+", "", name)
    name = re.sub(r"\b([1-9])(?:st|nd|rd|th)\b", lambda found: ORDINALS[int(found[1]) - 1], name)
    name = re.sub(r"\d{1,3}", lambda found: f" {' '.join(words.spell(int(found[0])))} ", name)
    letters = (c if unicodedata.category(c)[0] in "LM" else " " for c in unicodedata.normalize("NFC", name))
    return [word[:LONGEST_WORD] for word in "".join(letters).split()]


@lru_cache(maxsize=256)
def _can_be_a_name(name: str, files: Files) -> bool:
    """Not if it would be taken for a command, or for part of one."""
    readings = read(Language(sentences.load(COMMON_SENTENCES, *files)), name, typed=False)
    commands = [command for reading in readings for command in reading.commands if not command.has("unit")]
    return not commands and not all(word in RESERVED for word in name.split())
