"""The games' files of examples. docs/design.md has their format."""

import hashlib
import re
from functools import cache
from typing import NamedTuple

from companion.games import installed
from companion.language.meanings import TALK
from companion.table.game import COMMON_SENTENCES

FILES = {"examples.txt": 1, "exchanges.txt": 2}
"""With how often each one's phrasings are drawn. The second has lines from the middle of games."""
PLAYED, PLAYED_WEIGHT = "played.txt", 6
"""The file of whole games, line by line. Those are the nearest to real speech, so they are drawn most."""
ASKS = "asks"
"""The cue of a phrasing that asks whether its meaning is so."""

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


class Phrasing(NamedTuple):
    text: str
    plain: str
    is_a_report: bool
    cues: frozenset[str] = frozenset()
    weight: float = 1
    then: tuple["Phrasing", ...] = ()
    """The other clauses of its line."""

    @property
    def clauses(self):
        return self, *self.then


def courses():
    """For each folder with examples, the sentence files of its game."""
    found = {COMMON_SENTENCES.parent: (COMMON_SENTENCES,)}
    for game in sorted(installed().values(), key=lambda game: -len(game.sentences)):
        found[game.sentences[-1].parent] = (COMMON_SENTENCES, *game.sentences)
    return {folder: files for folder, files in found.items() if phrasings(folder)}


@cache
def phrasings(folder):
    found = _by_meaning(folder)
    reports = {each.plain for each in (*found, *_by_meaning(COMMON_SENTENCES.parent)) if each.is_a_report}
    return found + [_played(line, reports) for line in _lines(folder / PLAYED)]


def _lines(file):
    lines = map(str.strip, file.read_text("utf-8").splitlines() if file.exists() else ())
    return [line for line in lines if line and not line.startswith("#")]


def _played(line, reports):
    said, meant = line.split(" => ")
    plains, *cues = (part.strip() for part in meant.split("@"))
    first, *rest = (
        Phrasing(text, plain, plain in reports, frozenset(cues), PLAYED_WEIGHT)
        for text, plain in zip(said.split(" // "), plains.split(" // "), strict=True)
    )
    return first._replace(then=tuple(rest))


def _by_meaning(folder):
    """One with many choices in it counts for up to three."""
    found = []
    for name, weight in FILES.items():
        for line in _lines(folder / name):
            if line[:2] in ("= ", "? "):
                plain, *cues = (part.strip() for part in line[2:].split("@"))
                heading = Phrasing(plain, plain, line[0] == "=" and plain != TALK, frozenset(cues))
                found += [heading] * (plain != TALK and not cues)
            else:
                texts = line.split(" | ")
                found += (
                    heading._replace(text=t, weight=weight * min(3, 1 + t.count("|") / 4)) for t in texts
                )
    return found


def drawn(text, rng):
    """With each of its choices made."""

    def choose(found):
        return rng.choice(found[1].split("|") if found[1] is not None else [*found[2].split("|"), ""])

    while (chosen := _INNERMOST.sub(choose, text)) != text:
        text = chosen
    return " ".join(text.split())


def digest():
    """It changes with the examples."""
    rows = [
        (each.text, each.plain, sorted(each.cues))
        for folder in sorted(courses())
        for phrasing in phrasings(folder)
        for each in phrasing.clauses
    ]
    return hashlib.sha256(repr(rows).encode()).hexdigest()
