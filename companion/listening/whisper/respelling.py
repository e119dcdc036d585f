"""Free text as the sentence that it would be, had Whisper known how the game's own names are spelt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.language import words
from companion.language.words import Candidate, Words
from companion.listening.paths import Paths, Place

ALIKE, FAINTLY_ALIKE = 0.57, 0.3
"""For a name to stand for other words. The second is enough in the sentence that fits the sound best."""
CLEARLY = 0.18
"""How much more any other sentence must cost."""
MOST_RESPELT, MOST_WORDS, SHORTEST_NAME = 2, 3, 3
"""Names in a sentence, words for one name, and letters."""
UNLIKE = 1.5
"""In log probability, for a name that sounds nothing like the words that were written for it."""


class Respelling(NamedTuple):
    said: Words
    likeness: dict[str, float]
    """Of each name that was put in, to the words that it replaces."""

    @property
    def cost(self) -> float:
        return UNLIKE * sum(1 - each for each in self.likeness.values())

    def raising(self, sentences: Sequence[Candidate], written: float) -> list[Candidate]:
        """`written` is the free text's score. Rivals with the same names, such as a denial, gain as much."""
        own = Candidate(words.join(self.said), written - self.cost)
        if own.text not in (scores := dict(sentences)):
            return [own, *sentences]
        gain = max(0, own.score - scores[own.text])
        return [
            Candidate(text, score + gain * (self.likeness.keys() <= {*words.split(text)}))
            for text, score in sentences
        ]


def respelt(written: Words, fittest: Words, paths: Paths, start: Place) -> Respelling | None:
    """None if no sentence is near to it, or several are."""
    ways = [
        way
        for way in _ways(written, paths, start, MOST_RESPELT)
        if way.likeness and (way.said == fittest or min(way.likeness.values()) >= ALIKE)
    ]
    best = min(ways, key=lambda way: (way.cost - CLEARLY * (way.said == fittest), way.said), default=None)
    close = (way for way in ways if best and way.cost < best.cost + CLEARLY)
    return best if len({tuple(name.rstrip("s") for name in way.likeness) for way in close}) == 1 else None


def _ways(written: Words, paths: Paths, place: Place, spare: int) -> Iterator[Respelling]:
    if not written:
        yield from [Respelling((), {})] * paths.ends(place)
        return
    onward = paths.onward(place)
    steps: list[tuple[str, int, dict[str, float]]] = [(written[0], 1, {})] * (written[0] in onward)
    for length in range(1, 1 + min(MOST_WORDS, len(written))) if spare else ():
        if not _says_something_else(part := written[:length], paths):
            names = (name for name in paths.names.intersection(onward) if len(name) >= SHORTEST_NAME)
            alike = ((name, words.likeness("".join(part), name)) for name in names)
            steps += ((name, length, {name: like}) for name, like in alike if like >= FAINTLY_ALIKE)
    for word, length, own in steps:
        for rest, more in _ways(written[length:], paths, onward[word], spare - len(own)):
            yield Respelling((word, *rest), own | more)


def _says_something_else(part: Words, paths: Paths) -> bool:
    """It has another name, a doubt, or an owner: "my boys" are not the Boyz. But "will" may be Quill."""
    telling = paths.names | words.OWN | (words.HEDGES if part[1:] else words.NEGATIONS)
    return not telling.isdisjoint(part) or (len(part) == 1 and part[0] in words.NUMBERS | words.PRONOUNS)
