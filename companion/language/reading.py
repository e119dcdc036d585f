"""The ways in which a line can be read as sentences of the game, the most literal first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from companion.language import words
from companion.language.command import MENTION, Command, Value
from companion.language.language import Language
from companion.language.sentences import Choices, Form, Node
from companion.language.words import Words

JOINERS = frozenset({"and", "then", "also", "but", "plus"}) | words.PAUSES
MOST_NAME_WORDS, MOST_JOINERS = 4, 40
"""Words."""

# What each liberty costs. The cheapest reading wins.
_FILLER = _SHORTHAND = _RESPACED = 1
_EXTRA_CLAUSE = 2
_NEW_WORD = 3
_TYPO = _ADRIFT = 20  # Adrift is the bare name that "that's two and five gone" would open with.
_STRANGER = 30
"""A name that is not in play, where one that is in play is wanted."""

_SHORTEST_TYPO, _MOST_READINGS = 4, 4

_Slots = tuple[tuple[str, Value], ...]
_Filling = tuple[int, Value, int, Words]
"""Of a slot: where it ends in the line, its value, its cost, and its plain words."""
_Place = frozenset[Node]
"""Everywhere in the graph that the words so far can have led."""


@dataclass(frozen=True)
class Reading:
    commands: tuple[Command, ...]
    opening: Form
    cost: int
    wording: Words
    """The line as the game's own sentences have it."""
    is_a_question: bool = False
    """It asks whether the commands are so, as "is blip three dead" does."""
    unread: tuple[str, ...] = ()
    """The clauses of a free wording that said something else, which was not understood."""

    @property
    def intent(self) -> str:
        return self.opening.intent

    @property
    def has_a_scrap(self) -> bool:
        """One of its several parts is a bare name or number, as in "flip one" and "two"."""
        return bool(self.commands[1:]) and any(command.intent == MENTION for command in self.commands)

    @property
    def is_exact(self) -> bool:
        """It has no typo, and no name that is not in play."""
        return self.cost < _TYPO


def read(language: Language, text: str, *, typed: bool = True) -> list[Reading]:
    """The readings that tie for best. Only typed text can hold typos, shorthand and new names."""
    tokens = words.split(text)
    if sum(word in JOINERS for word in tokens) > MOST_JOINERS:
        return []
    readings = _Line(language, tokens, typed).readings(0) or _questions(language, tokens)
    return [reading for reading in readings if reading.cost == readings[0].cost]


def _questions(language: Language, tokens: Words) -> list[Reading]:
    """A line that is a sentence once its opening verb is put back after the subject."""
    for at in range(2, min(len(tokens), MOST_NAME_WORDS + 3)) if words.asks(tokens[:1]) else ():
        statement = (*tokens[1:at], tokens[0], *tokens[at:])
        if found := [r for r in _Line(language, statement, typed=False).readings(0) if not r.commands[1:]]:
            return [replace(reading, is_a_question=True) for reading in found]
    return []


def _strain(reading: Reading) -> tuple[int, int]:
    """Of equally literal readings, one long name goes before two short ones."""
    names = [slot for command in reading.commands for slot, _ in command.slots]
    return reading.cost, len(names) - len(set(names))


@lru_cache(maxsize=4096)
def _ways_on(place: _Place) -> tuple[dict[str, _Place], dict[tuple[str, Choices], _Place], list[Form]]:
    """By a word and by a slot, and the forms that end here. Sentences that begin alike are walked as one."""
    by_word = defaultdict[str, _Place](frozenset)
    by_slot = defaultdict[tuple[str, Choices], _Place](frozenset)
    for node in place:
        for word, targets in node.words.items():
            by_word[word] |= {*targets}
        for slot, choices, target in node.slots:
            by_slot[slot, choices] |= {target}
    slots = sorted(by_slot.items(), key=lambda way: (way[0][0], way[0][1].name))
    return dict(by_word), dict(slots), [node.final for node in place if node.final]


class _Line:
    def __init__(self, language: Language, tokens: Words, typed: bool) -> None:
        self._language, self._tokens, self._typed = language, tokens, typed
        self._spellings = [self._spell(token) for token in tokens]
        self._skips = [list(self._skippable(at)) for at in range(len(tokens))] + [[]]
        self.readings, self._sentences = cache(self._readings_from), cache(self._sentences_from)
        self._number_at = cache(partial(words.number_at, tokens))
        self._fill, self._cutting_in = cache(self._fillings), cache(self._corrections_from)

    def _readings_from(self, at: int) -> list[Reading]:
        """The best few readings of the line from `at` to its end."""
        best: dict[tuple[Command, ...], Reading] = {}
        for reading in sorted(self._clauses(at), key=_strain):
            best.setdefault(reading.commands, reading)
        return list(best.values())[:_MOST_READINGS]

    def _corrections_from(self, at: int) -> list[Reading]:
        return sorted(self._clauses(at, cutting_in=True), key=_strain)[:_MOST_READINGS]

    def _clauses(self, start: int, cutting_in: bool = False) -> Iterator[Reading]:
        for form, end, slots, cost, said in self._sentences(start):
            if (cutting_in and not form.leads) or (form.only_after and not self._opens_line(start)):
                continue
            command = Command(form.intent, slots + form.slots, form.source)
            if end == len(self._tokens):
                yield Reading((command,), form, cost, said)
            for rest in self._sequels(form, end) if end < len(self._tokens) else ():
                is_adrift = form.intent == MENTION and rest.commands[-1].source != "table" and not start
                total = cost + _EXTRA_CLAUSE + _ADRIFT * is_adrift + rest.cost
                wording = said + (() if form.leads else ("and",)) + rest.wording
                yield Reading((command, *rest.commands), form, total, wording)
        for end, cost in self._skips[start]:
            rests = (rest for rest in self.readings(end) if rest.opening.leads or not cutting_in)
            yield from (replace(rest, cost=rest.cost + cost) for rest in rests)

    def _opens_line(self, at: int) -> bool:
        reached = {0}
        for position in range(at):
            if position in reached:
                reached.update(end for end, _ in self._skips[position])
        return at in reached

    def _sequels(self, form: Form, at: int) -> list[Reading]:
        """A further command needs an "and" or a comma before it; a correction can cut straight in."""
        if self._tokens[at] in JOINERS:
            return self.readings(at + 1)
        return self.readings(at) if form.leads else self._cutting_in(at)

    def _sentences_from(self, begin: int) -> list[tuple[Form, int, _Slots, int, Words]]:
        """Each sentence that begins here: its form, its end, its slots, its cost and its plain words."""
        language, found = self._language, []
        cheapest: dict[tuple[_Place, int, _Slots], int] = {}
        pending: list[tuple[_Place, int, _Slots, int, Words]] = [(language.start, begin, (), 0, ())]
        while pending:
            place, at, slots, cost, said = pending.pop()
            if cheapest.get((place, at, slots), cost + 1) <= cost:
                continue
            cheapest[place, at, slots] = cost
            by_word, by_slot, ending = _ways_on(place)
            found += [(form, at, slots, cost, said) for form in ending if at > begin]
            if at == len(self._tokens):
                continue
            for word, extra in self._spellings[at].items():
                if word in by_word:
                    pending.append((by_word[word], at + 1, slots, cost + extra, (*said, word)))
            for (slot, choices), to in by_slot.items():
                price = cost + (doubt := _STRANGER if choices.wildcard and slot in language.names else 0)
                for end, value, extra, phrase in self._fill(choices, at):
                    if not (doubt and language.sentences.keywords.issuperset(self._tokens[at:end])):
                        pending.append((to, end, (*slots, (slot, value)), price + extra, said + phrase))
            pending += [(place, end, slots, cost + more, said) for end, more in self._skips[at] if at > begin]
        return sorted(found, key=lambda sentence: language.forms[sentence[0]])

    def _fillings(self, choices: Choices, at: int) -> list[_Filling]:
        """The values that a slot can take from the words at `at`."""
        if choices.wildcard:
            return list(self._new_names(at))
        choices, number = self._language.with_names(choices), words.numeral(self._tokens[at])
        found: list[_Filling] = []
        if choices.numeric and number is not None:
            found.append((at + 1, number, 0, self._tokens[at : at + 1]))
        end, value = (choices.numeric and self._number_at(at)) or (at, 0)
        if end > at + 2:  # It has a fraction.
            found.append((end, value, 0, self._tokens[at:end]))
        for phrase in (p for word in self._spellings[at] for p in choices.by_first_word.get(word, ())):
            spellings = self._spellings[at : at + len(phrase)]
            if len(spellings) == len(phrase) and all(map(dict.__contains__, spellings, phrase)):
                cost = sum(map(dict.__getitem__, spellings, phrase))
                found.append((at + len(phrase), choices.phrases[phrase], cost, phrase))
        for length in (1, 2, 3) if (joined := self._language.run_together.get(choices.name)) else ():
            said = self._tokens[at : at + length]
            if joined and len(said) == length and said != (phrase := joined.get("".join(said), said)):
                found.append((at + length, choices.phrases[phrase], _RESPACED, phrase))
        return found

    def _new_names(self, at: int) -> Iterator[_Filling]:
        for length, word in enumerate(self._tokens[at : at + MOST_NAME_WORDS] if self._typed else (), 1):
            if not word.isalnum() and (word != "'s" or length == 1):
                return
            name = self._tokens[at : at + length]
            yield at + length, words.join(name), length * _NEW_WORD, name

    def _skippable(self, at: int) -> Iterator[tuple[int, int]]:
        if self._tokens[at] in words.PAUSES:
            yield at + 1, 0
        for filler in self._language.sentences.fillers_by_first_word.get(self._tokens[at], ()):
            if self._tokens[at : at + len(filler)] == filler and not words.echoes(self._tokens, at):
                yield at + len(filler), _FILLER

    def _spell(self, token: str) -> dict[str, int]:
        """The words that a token may stand for, with the cost of each."""
        spellings = {token: 0}
        number = words.numeral(token)
        if isinstance(number, int) and 0 <= number <= 20:
            spellings[words.spell(number)[0]] = 0
        elif token == ",":  # In a list.
            spellings["and"] = _FILLER
        elif self._typed and token in self._language.sentences.shorthand:
            spellings[self._language.sentences.shorthand[token]] = _SHORTHAND
        elif self._typed and token.isalpha() and len(token) >= _SHORTEST_TYPO and token not in words.HEDGES:
            known = () if token in self._language.vocabulary else self._language.vocabulary - words.HEDGES
            alike = sorted(word for word in known if word[0] == token[0])
            near = process.extract(token, alike, scorer=OSA.distance, score_cutoff=1)
            spellings |= {word: _TYPO for word, _, _ in near}
        return spellings
