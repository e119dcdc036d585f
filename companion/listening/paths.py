"""A language one word at a time, for a recogniser that asks what may come next.

Nothing is built ahead, so a new question or a new name costs no time.
"""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from companion.language import words
from companion.language.language import Language
from companion.language.sentences import Form
from companion.language.words import Words
from companion.listening.automaton import Suffix, chains, spoken_phrases, suffix_of
from companion.listening.grammar import AS_TAUGHT, ASKING, RUNNING_ON, UNTAUGHT


class _Step(NamedTuple):
    pending: Words
    """The rest of a name or a number."""
    suffix: Suffix
    leads: bool


Place = frozenset[_Step]
"""All the points in the sentences that the words so far may have led to."""


class Paths:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._whole = [form for form in language.forms if not form.only_after]
        self.onward = lru_cache(maxsize=200)(self._onward)
        """Each word that can come next, and where it leads."""

    @cached_property
    def start(self) -> Place:
        return _start(self._whole) | _start(form for form in self._language.forms if form.only_after)

    @cached_property
    def questions(self) -> Place:
        """A verb and then a sentence, so that "is blip three dead" is a rival to its statement."""
        return frozenset(step._replace(pending=(verb,)) for step in self._sequels for verb in ASKING)

    @cached_property
    def replies(self) -> Place:
        """The start of those sentences that need no wake word."""
        return _start(filter(self._language.invites, self._language.forms))

    def ends(self, place: Place) -> bool:
        return any(step.suffix.final and not step.pending for step in place)

    def _onward(self, place: Place) -> dict[str, Place]:
        found: dict[str, set[_Step]] = defaultdict(set)
        if any(step.leads and step.suffix.final and not step.pending for step in place):
            place |= self.start
        for step in place:
            for (word, *rest), suffix in self._phrases(step):
                found[word].add(_Step(tuple(rest), suffix, step.leads))
        if self.ends(place):
            found["and"] |= self._sequels
        return {word: frozenset(steps) for word, steps in found.items()}

    def after(self, place: Place, said: Words) -> Place:
        for word in said:
            place = self.onward(place)[word]
        return place

    def log_odds(self, start: Place, said: Words) -> float:
        """How likely a sentence is, if at each word players mostly go on as the help has taught them."""
        place, total = start, 0.0
        for before, word in pairwise(("", *said)):
            onward = self.onward(place)
            odds = {option: self._odds(before, option) for option in onward}
            total += math.log(odds[word] / sum(odds.values()) * (RUNNING_ON if self.ends(place) else 1))
            place = onward[word]
        return total

    def runs_names_together(self, said: Words) -> bool:
        """Whether it lists pieces with no "and", which the parser allows but people seldom say."""
        pairs = (
            [pair for pair in pairwise(said) if words.NUMBERS.isdisjoint(pair)] if "and" not in said else []
        )
        return any(
            (one,) in named
            and (other,) in named
            and named[one,] != named[other,]
            and (one, other) not in named
            for named in self._language.in_play.values()
            for one, other in pairs
        )

    def wander(self, forms: Iterable[Form], rng: random.Random) -> Words:
        """One of their sentences at random, with the odds of `log_odds`. Empty if none can be spoken."""
        place, said = _start(forms), [""]
        while (onward := sorted(self.onward(place))) and (not self.ends(place) or rng.random() < RUNNING_ON):
            said += rng.choices(onward, [self._odds(said[-1], word) for word in onward])
            place = self.onward(place)[said[-1]]
        return tuple(said[1:])

    def _odds(self, before: str, word: str) -> float:
        taught_after = self._taught.get(self._kind(word))
        return UNTAUGHT if taught_after is None else AS_TAUGHT if self._kind(before) in taught_after else 1

    def _kind(self, word: str) -> str:
        """An example teaches any number or name in the place of its own."""
        return "#" if word in words.NUMBERS else "@" if word in self.names else word

    @cached_property
    def names(self) -> set[str]:
        """The words that only this game in progress has brought in."""
        named = (phrase for phrases in self._language.in_play.values() for phrase in phrases)
        return set().union(*named) - self._language.sentences.keywords

    @cached_property
    def _taught(self) -> dict[str, set[str]]:
        """Each word of the help's examples, and those that it follows there."""
        taught: dict[str, set[str]] = defaultdict(set, {"@": set(), "#": set()})
        for example in self._language.examples():
            for before, word in pairwise(("", *map(self._kind, words.split(example)))):
                taught[word].add(before)
        return taught

    @cached_property
    def _sequels(self) -> Place:
        return _start(filter(chains, self._whole))

    def _phrases(self, step: _Step) -> Iterator[tuple[Words, Suffix]]:
        if step.pending:
            yield step.pending, step.suffix
            return
        for label, suffix in step.suffix.edges:
            yield from ((phrase, suffix) for phrase in spoken_phrases(self._language, label))


def _start(forms: Iterable[Form]) -> Place:
    starts = defaultdict(set)
    for form in forms:
        starts[form.leads].add(form.start)
    suffixes = ((suffix_of(frozenset(nodes)), leads) for leads, nodes in starts.items())
    return frozenset(_Step((), suffix, leads) for suffix, leads in suffixes if suffix)
