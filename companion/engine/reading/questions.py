"""What a fact's question shows by itself: the words for an order, a distance, or that it is about sight."""

import re
from collections.abc import Sequence

from companion.engine.opponent import Distance

PLAYERS_SIDE = ("enemy", "target", "foe", "hero", "player", "survivor", "defender", "adventurer")
"""What the player's pieces are called, besides any words that the file gives."""

_IT = r"(?:\{name\}|it)"
_LIMIT = r"within (?P<limit>\d+|\{[^{}]+\})(?: inch(?:es)?|\")?"
_PLACING = r"within|in|on|at|near|next to|behind|touching|visible|closer|nearer|beyond"
_HOW = r"(?:(?:right|just|still|already|now|very|too|well|close|\w+ly|standing|hiding) )*"
_STATEMENTS = (
    (rf"(can|is|has|will) {_IT} (.+)", r"it \1 \2"),
    (r"(is|are) there (.+)", r"there \1 \2"),
    (r"(are|can|have) you (.+)", r"you \1 \2"),
    (rf"(is|are) ((?:an?|the|any|its|your) [\w ]+?) ({_HOW}(?:{_PLACING})\b.*)", r"\2 \1 \3"),
)


def statement(ask: str) -> str | None:
    """ "Can {name} see you?" gives "it can see you"."""
    for pattern, words in _STATEMENTS:
        if found := re.fullmatch(rf"{pattern}\?", ask[:1].lower() + ask[1:]):
            return found.expand(words).replace("{name}", "it")
    return None


def distance(ask: str, side: Sequence[str]) -> Distance | None:
    you = _any_of(side)
    patterns = (
        rf"is {_IT} {_LIMIT} of (?:{you}|(?P<objective>(?:an|the|its) objective|\{{objective\}}))\?",
        rf"(?:are|is) (?:there )?{you} {_LIMIT}(?: of {_IT})?\?",
    )
    found = next(filter(None, (re.fullmatch(pattern, ask.lower()) for pattern in patterns)), None)
    return found and Distance("within", found["limit"], bool(found.groupdict().get("objective")))


def is_of_sight(ask: str, side: Sequence[str]) -> bool:
    you = _any_of(side)
    seeing = rf"can {_IT} see {you}|does {_IT} have (?:a )?line of sight(?: to {you})?"
    return bool(
        re.fullmatch(rf"(?:{seeing}|(?:are|is) (?:there )?{you} (?:in sight|visible))\?", ask.lower())
    )


def _any_of(side: Sequence[str]) -> str:
    return rf"(?:you|one of your \w+|(?:an?|the|any) (?:{'|'.join(map(re.escape, side))})(?:e?s)?)"
