"""A language as a recogniser needs it: a small graph of plain words."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from companion.language import words
from companion.language.language import Language
from companion.language.sentences import Choices, Form
from companion.language.words import Words
from companion.listening.automaton import Label, Suffix, chains, spoken_phrases, suffix_of

UNLIKELY = 0.02
"""The odds of a piece that is not in play."""
UNTAUGHT = 0.15
"""The odds of a word that the help never uses, against one that it does."""
AS_TAUGHT = 6
"""The odds of going on as an example in the help does."""
LIST_POWER = 0.6
"""A list of many names or numbers is likelier than one word, though each of them is less so."""
OPENERS = (("okay",), ("right",), ("so",), ("um",), ("uh",), ("please",))
ASKING = ("is", "are")
"""Before a sentence, these make a question of it."""
OPENING = 0.01
"""The chance of each of those before a command."""
SEQUEL = 0.001
"""The chance of a second command in the same breath."""
LEADING_ON = 0.1
"""The chance that "no sorry" and its like run straight on."""
SHORT_ANSWER, SHORT_CORRECTION, SHORT_UNTAUGHT = 1.0, 0.3, 0.5
"""The odds of a word such as "yes" or "undo" by itself. It has too few sounds to outweigh long odds."""
CALLED_ANSWER = 0.05
"""The odds of a bare yes or no after the wake word, however many sentences the game has."""
RUNNING_ON = 0.3
"""The chance that a sentence which could end goes on."""


class Arc(NamedTuple):
    source: int
    target: int
    word: str
    """Empty for a jump into a list that several sentences share."""
    weight: float = 1.0


@dataclass(frozen=True)
class Grammar:
    """Every path from state 0 to a final state is a sentence."""

    arcs: tuple[Arc, ...]
    finals: frozenset[int]
    awake: int
    """The state after the wake word; 0 if there is none."""
    wake_word: Words = ()
    examples: tuple[Words, ...] = ()
    """The help's, as they are said."""


def build(language: Language, wake_word: Words = ()) -> Grammar:
    """It has the answers to every question, so that it need not change when one is asked.

    With a wake word, only answers and corrections can be said without it.
    """
    builder = _Builder(language)
    awake = builder.new_state() if wake_word else 0
    sequel, correction = builder.new_state(), builder.new_state()
    whole = [form for form in language.forms if not form.only_after]
    builder.add(list(language.sentences.forms), awake, correction)
    builder.add(whole, correction, correction)
    builder.add([*filter(chains, whole)], sequel, correction)
    if wake_word:
        builder.chain(0, awake, wake_word)
        builder.add(list(filter(_is_a_reply, language.sentences.forms)), 0, correction)
        builder.add_short_replies(awake)
    for opener in OPENERS:
        if opener in language.sentences.fillers:
            builder.chain(awake, awake, opener, OPENING)
    for verb in ASKING:
        builder.chain(awake, sequel, (verb,), OPENING)
    for final in builder.finals:
        builder.chain(final, sequel, ("and",), SEQUEL)
    return Grammar(
        tuple(builder.arcs),
        frozenset({*builder.finals, *builder.dead_ends, awake} - {0}),
        awake,
        wake_word,
        tuple((*wake_word, *words.spoken(words.split(form.example))) for form in whole if form.example),
    )


def _is_a_reply(form: Form) -> bool:
    return form.corrects or bool(form.answers) or form.intent == "mention"


_Phrases = frozenset[tuple[Words, float]]


class _Builder:
    def __init__(self, language: Language) -> None:
        self.arcs: list[Arc] = []
        self.dead_ends: list[int] = []
        self.new_state = count(1).__next__
        self._language = language
        self._paths: set[tuple[Suffix, Label]] = set()
        self._phrases: dict[Choices, _Phrases] = {}
        self._entries: dict[tuple[_Phrases, int], int] = {}
        self._states: dict[tuple[Suffix, int | None], int] = {}
        self._taught = {word for example in language.examples() for word in words.split(example)}

    def add(self, forms: list[Form], origin: int, sequel: int) -> None:
        """Let these sentences start from `origin`, and those that lead run on to `sequel`."""
        for leads in False, True:
            start = suffix_of(frozenset(form.start for form in forms if form.leads or not leads))
            if start is not None:
                for example in filter(None, (form.example for form in forms)):
                    self._paths.update(self._path(start, words.spoken(words.split(example))) or ())
                self._leave(origin, start, sequel if leads else None)

    def add_short_replies(self, awake: int) -> None:
        language, end = self._language, self.new_state()
        self.dead_ends.append(end)
        for answer in "yes", "no":
            self.chain(awake, end, (answer,), CALLED_ANSWER)
        for form in filter(_is_a_reply, language.sentences.forms):
            odds = SHORT_ANSWER if form.answers else SHORT_CORRECTION
            for word, nodes in form.start.words.items():
                if any(node.final for node in nodes) and (word in self._taught or not form.corrects):
                    self.chain(0, end, (word,), odds * (1 if word in self._taught else SHORT_UNTAUGHT))

    @property
    def finals(self) -> list[int]:
        return [state for (suffix, _), state in self._states.items() if suffix.final]

    def _leave(self, source: int, suffix: Suffix, then: int | None) -> None:
        total = sum(self._odds(suffix, label) for label, _ in suffix.edges) / (
            RUNNING_ON if suffix.final else 1
        )
        for label, target in suffix.edges:
            share = self._odds(suffix, label) / total
            if then is None or target.edges:
                self._link(source, self._state(target, then), label, share)
            if then is not None and target.final:
                self._link(source, then, label, share * LEADING_ON)

    def _state(self, suffix: Suffix, then: int | None) -> int:
        if (suffix, then) not in self._states:
            self._states[suffix, then] = state = self.new_state()
            self._leave(state, suffix, then)
        return self._states[suffix, then]

    def chain(self, source: int, target: int, phrase: Words, weight: float = 1.0) -> None:
        states = [source, *(self.new_state() for _ in phrase[1:]), target]
        for index, word in enumerate(phrase):
            self.arcs.append(Arc(states[index], states[index + 1], word, 1.0 if index else weight))

    def _odds(self, suffix: Suffix, label: Label) -> float:
        """Players mostly say things as the help has taught them."""
        if isinstance(label, str):
            odds = 1.0 if label in self._taught else UNTAUGHT
        else:
            odds = len(self._language.with_names(label).phrases) ** LIST_POWER or 1.0
        return odds * (AS_TAUGHT if (suffix, label) in self._paths else 1)

    def _path(self, suffix: Suffix, said: Words) -> list[tuple[Suffix, Label]] | None:
        if not said:
            return [] if suffix.final else None
        for label, target in suffix.edges:
            phrases = [(label,)] if isinstance(label, str) else self._language.with_names(label).phrases
            for length in range(1, min(len(said), 4) + 1):
                if said[:length] in phrases and (rest := self._path(target, said[length:])) is not None:
                    return [(suffix, label), *rest]
        return None

    def _link(self, source: int, target: int, label: Label, weight: float) -> None:
        if isinstance(label, str):
            self.chain(source, target, (label,), weight)
            return
        if label not in self._phrases:
            self._phrases[label] = frozenset(self._weighted(label).items())
        if self._phrases[label]:
            self.arcs.append(Arc(source, self._entry(self._phrases[label], target), "", weight))

    def _weighted(self, choices: Choices) -> dict[Words, float]:
        phrases = spoken_phrases(self._language, choices)
        in_play = self._language.in_play.get(choices.name)
        return {phrase: UNLIKELY if in_play and phrase not in in_play else 1.0 for phrase in phrases}

    def _entry(self, phrases: _Phrases, target: int) -> int:
        """The state from which any of these leads to `target`. Phrases that begin or end alike share arcs."""
        if (phrases, target) in self._entries:
            return self._entries[phrases, target]
        self._entries[phrases, target] = source = self.new_state()
        total = sum(odds for _, odds in sorted(phrases))
        longer: dict[str, dict[Words, float]] = defaultdict(dict)
        for (word, *rest), odds in sorted(phrases):
            if rest:
                longer[word][tuple(rest)] = odds
            else:
                self.arcs.append(Arc(source, target, word, odds / total))
        for word, rests in longer.items():
            onward = self._entry(frozenset(rests.items()), target)
            self.arcs.append(Arc(source, onward, word, sum(rests.values()) / total))
        return source
