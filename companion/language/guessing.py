"""What a line that is no sentence may mean, and how likely each meaning is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from companion.language import cutting, words
from companion.language.clauses import DOUBTFUL
from companion.language.command import NOTED, Value
from companion.language.joining import joined
from companion.language.language import Language
from companion.language.masking import PIECE
from companion.language.newcomers import newcomer
from companion.language.reading import Reading, read
from companion.language.sentences import pieces_of
from companion.language.tagging import LONGEST, FreeLine
from companion.language.words import HEDGES, OWN, Words

MOST_SPARE = 10
"""Words that might be passed over."""
LEAST_SUPPORT = 0.15
THINNED = 0.4
"""The odds of a sentence with words left out of it. They are never enough to act on."""


class Interpretation(NamedTuple):
    readings: list[Reading]
    """Equally literal readings of one wording. With none, the line is only talk."""
    odds: float

    @property
    def is_a_report(self) -> bool:
        return bool(self.readings) and self.readings[0].intent != NOTED and self.odds > DOUBTFUL


def interpretations(language: Language, text: str) -> list[Interpretation]:
    """The likeliest first. What their odds leave over is for the line's not being understood."""
    said = words.split(text)
    if len(words.without_pauses(said)) > LONGEST:
        return []
    if added := newcomer(language, said):
        return [Interpretation(*added)]
    lines = [FreeLine(language, said, file) for file in language.sentences.games]
    # Where two games share a table, the line is for those whose pieces it names, if it names any.
    named = [line for line in lines if line.names_a_piece()]
    best, *others = sorted(map(_of, named or lines), key=_worth, reverse=True) if lines else [[]]
    for found in others if named else ():
        if best and (alike := next((each for each in found if _agree(best[0], each)), None)):
            best[0] = _with(best[0], alike)._replace(odds=min(1, best[0].odds + alike.odds))
        elif found and found[0].is_a_report:
            best = [_with(each, found[0]) for each in best]
    is_of_the_game = best and best[0].is_a_report and best[0].readings[0].opening.source != "table"
    thinned = next(_thinned(language, said), None) if language.sentences.lacks_examples else None
    return [thinned] if thinned and not is_of_the_game else best


def mentions(language: Language, text: str) -> dict[str, str]:
    """By kind, what a text names, such as "blips four and five"."""
    by_game = (FreeLine(language, (), file).mentions(text) for file in reversed(language.sentences.games))
    return {kind: named for found in by_game for kind, named in found.items()}


def names_of(language: Language, pieces: Sequence[Value]) -> list[str]:
    """The ways in which a sentence might name those pieces of a game's focus. Not all need be right."""
    kinds = [each for file in language.sentences.games for each in pieces_of(file).items()]
    lists = [language.sentences.lists[name] for kind, names in kinds if kind == PIECE for name in names]
    spelt = {value: words.join(p) for each in lists for p, value in [*each.phrases.items()][::-1] if p[0][1:]}
    numbers = [str(piece) for piece in pieces if isinstance(piece, int)]
    names = [piece if piece[1:] else spelt.get(piece, piece) for piece in pieces if isinstance(piece, str)]
    nouns = [kind.split()[0] + "s" * (len(numbers) > 1) for kind, _ in kinds if " " in kind and numbers]
    by_name = (" and ".join(each) for each in (names, names[1:]) if each)  # A focus may open with its game.
    return [*(f"{noun} {' and '.join(numbers)}" for noun in nouns), *by_name]


def _of(line: FreeLine) -> list[Interpretation]:
    """Words that look like terms may be none, as in "did four damage to it"."""
    gathered = line.with_its_terms_gathered()
    found = cutting.wordings(gathered) if gathered else {}
    takes_them = any(each.clauses and not each.unread and odds > DOUBTFUL for each, odds in found.items())
    wordings = (found if takes_them else cutting.wordings(line)).items()
    return [Interpretation(each.readings, odds) for each, odds in wordings if each.clauses or not each.unread]


def _worth(found: list[Interpretation]) -> tuple[bool, float]:
    """A report goes before what is only noted, and that before talk."""
    return max(((each.is_a_report, each.odds * bool(each.readings)) for each in found), default=(False, 0))


def _agree(one: Interpretation, other: Interpretation) -> bool:
    """Whether two games say the same, each of its own piece. Each then bears the other out."""
    if not (one.is_a_report and other.readings and other.odds > LEAST_SUPPORT):
        return False
    first, second = one.readings[0], other.readings[0]
    return first.wording[-1] == second.wording[-1] and first.wording[0] != second.wording[0]


def _with(one: Interpretation, other: Interpretation) -> Interpretation:
    """With what the line means in another game, as "the boyz charge Alpha" locks a piece of each."""
    sources = {command.source for reading in one.readings for command in reading.commands}
    own = tuple(each for each in other.readings[0].commands if each.source not in sources and each.slots)
    if not (own and one.readings):
        return one
    more = replace(other.readings[0], commands=own)
    return Interpretation([joined([more, reading]) for reading in one.readings], (one.odds + other.odds) / 2)


def _thinned(language: Language, said: Words) -> Iterator[Interpretation]:
    """For a game with no examples: the line without a word or two, but never a name, a number or a doubt."""
    kept = (language.vocabulary - language.sentences.keywords) | HEDGES | words.NUMBERS | OWN
    spare = [at for at, word in enumerate(said) if word.isalpha() and word not in kept]
    for count in (1, 2) if len(spare) <= MOST_SPARE and not words.asks(said) else ():
        for dropped in combinations(spare, count) if len(said) > 2 * count else ():
            shorter = words.join(tuple(word for at, word in enumerate(said) if at not in dropped))
            if (readings := read(language, shorter, typed=False)) and readings[0].opening.source != "table":
                yield Interpretation(readings, THINNED)
