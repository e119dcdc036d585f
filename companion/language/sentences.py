"""Sentence files, in hassil's format, compiled to a graph of words.

hassil parses the templates. Walking one graph, for typed text and for the recognisers' grammars alike,
guarantees that whatever can be heard can also be understood.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby, permutations
from operator import itemgetter
from pathlib import Path
from typing import Any

import yaml
from hassil.expression import (
    Alternative,
    Expression,
    ListReference,
    Permutation,
    RuleReference,
    Sentence,
    Sequence,
    TextChunk,
)
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList, WildcardSlotList
from hassil.sample import sample_expression

from companion.errors import Explained
from companion.language import words
from companion.language.command import Value
from companion.language.words import Words

WORD_PAIRS = "word_pairs.npz"
"""Beside the sentences of a game that has examples."""
LARGEST_FILE = 1_000_000
LONGEST_RANGE = 10_000


class BadSentences(Explained):
    """A sentence file that cannot be used. The message says why."""


@dataclass(frozen=True, eq=False)
class Choices:
    """A hassil list: the phrases that can fill a slot, and the value of each."""

    name: str
    phrases: Mapping[Words, Value]
    numeric: bool = False
    """Any numeral fits, even out of range, so that the rules can say what is wrong with it."""
    wildcard: bool = False
    stands_in: bool = False
    """Its phrases are only for the file's examples, and give way to a game's names."""

    @cached_property
    def by_first_word(self) -> dict[str, list[Words]]:
        return _by_first_word(self.phrases)


@dataclass(eq=False, repr=False, slots=True)
class Node:
    words: dict[str, list["Node"]] = field(default_factory=dict)
    slots: list[tuple[str, Choices, "Node"]] = field(default_factory=list)
    final: "Form | None" = None
    """The form, if one of its sentences can end here."""


@dataclass(frozen=True, eq=False)
class Form:
    """The sentences of one hassil data block: different ways to say one thing."""

    intent: str
    source: str
    start: Node
    slots: tuple[tuple[str, Value], ...]
    only_after: tuple[str, ...]
    """The questions after which a fragment such as "just two" makes sense; empty for a whole sentence."""
    answers: tuple[str, ...]
    """The questions that it answers, and so may follow without the wake word."""
    corrects: bool
    """It takes back the last command, and so may follow that without the wake word."""
    leads: bool
    """Another sentence may follow it at once, as after "no sorry"."""
    example: str | None


@dataclass(frozen=True, eq=False)
class Sentences:
    forms: tuple[Form, ...]
    fillers: tuple[Words, ...]
    shorthand: Mapping[str, str]
    lists: Mapping[str, Choices]
    vocabulary: frozenset[str]
    keywords: frozenset[str]
    """The vocabulary without the lists."""
    files: tuple[Path, ...] = ()

    @cached_property
    def games(self) -> list[Path]:
        """The sentence file of each game, or else the table's. The others are shared between games."""
        own = [file for file in self.files if file.name == "sentences.yaml"]
        return own[1:] or own

    @cached_property
    def fillers_by_first_word(self) -> dict[str, list[Words]]:
        return _by_first_word(self.fillers)

    @cached_property
    def lacks_examples(self) -> bool:
        return not all((read_like(file) / WORD_PAIRS).exists() for file in self.files)

    def __reduce__(self) -> tuple[Callable[..., "Sentences"], tuple[Path, ...]]:
        """A worker loads the files for itself, once, which is far quicker than sending it the graph."""
        return load, self.files


@cache
def load(base: Path, *others: Path) -> Sentences:
    """The other files may use the lists and rules of the first, but see nothing of each other."""
    parts = [_compile(base, file) for file in (base, *others)]
    gc.freeze()  # The graphs are kept for good. To look through them for garbage holds up a reply for 0.1 s.
    return Sentences(
        tuple(form for part in parts for form in part.forms),
        tuple(dict.fromkeys(filler for part in parts for filler in part.fillers)),
        {short: word for part in parts for short, word in part.shorthand.items()},
        {name: choices for part in parts for name, choices in part.lists.items()},
        frozenset().union(*(part.vocabulary for part in parts)),
        frozenset().union(*(part.keywords for part in parts)),
        (base, *others),
    )


def pieces_of(file: Path) -> Mapping[str, list[str]]:
    """For each kind of piece, the lists that hold its names."""
    return dict(_read(file).get("pieces", {}))


def vague_words(file: Path) -> dict[str, list[str]]:
    """For some kinds, what its sentences can have where a line names none."""
    return dict(_read(file).get("unnamed", {}))


def newcomer_of(file: Path) -> Mapping[str, Any]:
    """How its sentence for a new piece is put together, if it has one."""
    return dict(_read(file).get("newcomer", {}))


def synonyms(file: Path) -> dict[str, str]:
    """Other words that its players use, each with the word that its sentences have."""
    return {other: word for word, others in _read(file).get("synonyms", {}).items() for other in others}


def terms_of(file: Path) -> Mapping[str, list[str]]:
    """What may end one of its reports, each with the ways in which players say it."""
    return dict(_read(file).get("terms", {}))


def read_like(file: Path) -> Path:
    """The folder whose examples its free wordings are read by: its own, or that of a game like it."""
    return file.parent.with_name(_read(file).get("like", file.parent.name))


def word_for_others(file: Path) -> str:
    """What its players would call a piece of another game at the same table."""
    return str(_read(file).get("others_pieces", "enemy"))


@cache
def _compile(base: Path, file: Path) -> Sentences:
    try:
        own = _read(file)
        inherited = {key: _read(base).get(key, {}) | own.get(key, {}) for key in ("lists", "expansion_rules")}
        return _Compiler(
            Intents.from_dict(own | inherited), file.parent.name, own.get("stand_ins", ())
        ).compile(own)
    except BadSentences:
        raise
    except Exception as error:  # hassil reports a malformed file with whatever it happens to trip over.
        raise BadSentences(f"{file} is not a hassil sentence file: {error!r}") from error


@cache
def _read(file: Path) -> Any:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise BadSentences(f"{file} is over the limit of {LARGEST_FILE:,} bytes for a sentence file.")
        return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except OSError as error:
        raise BadSentences(f"Cannot read {file}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise BadSentences(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error


_Frontier = dict[str, list[Node]]
"""The nodes that a template has reached so far, by the part of a word that has been read past them."""


class _Compiler:
    def __init__(self, intents: Intents, source: str, stand_ins: Container[str]) -> None:
        self._source = source
        self._intents, self._stand_ins = intents, stand_ins
        self._keywords: set[str] = set()
        self._choices: dict[int | str, Choices] = {}

    def compile(self, file: Mapping[str, Any]) -> Sentences:
        blocks = [(name, data) for name, intent in self._intents.intents.items() for data in intent.data]
        forms = tuple(self._form(name, data) for name, data in blocks)
        fillers = tuple(map(words.split, self._intents.skip_words))
        keywords = frozenset(self._keywords.union(*fillers))
        listed = (phrase for choices in self._choices.values() for phrase in choices.phrases)
        lists = {choices.name: choices for choices in self._choices.values()}
        shorthand = file.get("shorthand", {})
        return Sentences(forms, fillers, shorthand, lists, keywords.union(*listed), keywords)

    def _form(self, intent: str, data: IntentData) -> Form:
        notes = data.metadata or {}
        asked = data.requires_context.get("asked", ())
        only_after = (asked,) if isinstance(asked, str) else tuple(asked)
        form = Form(
            intent,
            self._source,
            Node(),
            slots=tuple(data.slots.items()),
            only_after=only_after,
            answers=(*only_after, *notes.get("answers", ())),
            corrects=notes.get("corrects", False),
            leads=notes.get("leads", False),
            example=notes.get("example"),
        )
        for sentence in data.sentences:
            for node in self._end_word(self._walk(sentence.expression, {"": [form.start]}, data)):
                node.final = form
        return form

    def _walk(self, expression: Expression, frontier: _Frontier, data: IntentData) -> _Frontier:
        match expression:
            case TextChunk():
                first, *rest = expression.text.split(" ")
                frontier = {begun + first: nodes for begun, nodes in frontier.items()}
                for part in rest:
                    frontier = {part: self._end_word(frontier)}
            case Alternative():
                joined: _Frontier = defaultdict(list)
                for item in expression.items:
                    for begun, nodes in self._walk(item, frontier, data).items():
                        joined[begun] += nodes
                frontier = joined
            case Permutation():
                orders: list[Expression] = [Sequence(list(o)) for o in permutations(expression.items)]
                frontier = self._walk(Alternative(orders), frontier, data)
            case Sequence():
                for item in expression.items:
                    frontier = self._walk(item, frontier, data)
            case RuleReference():
                frontier = self._walk(self._rule(expression.rule_name, data).expression, frontier, data)
            case ListReference():
                after = Node()
                for node in self._end_word(frontier):
                    node.slots.append((expression.slot_name, self._list(expression, data), after))
                frontier = {"": [after]}
        return frontier

    def _end_word(self, frontier: _Frontier) -> list[Node]:
        after = Node()
        reached = []
        for begun, nodes in frontier.items():
            parts = _template_words(begun)
            self._keywords.update(parts)
            if not parts:
                reached += nodes
                continue
            target = after
            for part in reversed(parts[1:]):
                target = Node({part: [target]})
            for node in dict.fromkeys(nodes):
                node.words.setdefault(parts[0], []).append(target)
            reached.append(after)
        return list(dict.fromkeys(reached))

    def _rule(self, name: str, data: IntentData) -> Sentence:
        if rule := data.expansion_rules.get(name) or self._intents.expansion_rules.get(name):
            return rule
        raise BadSentences(f"A sentence uses <{name}>, which is not among the expansion_rules.")

    def _list(self, reference: ListReference, data: IntentData) -> Choices:
        name = reference.list_name
        source = data.slot_lists.get(name) or self._intents.slot_lists.get(name)
        key = id(source) if source else name
        if key not in self._choices:
            if bounds := reference.get_inline_range():
                source = RangeSlotList(name, *bounds)
            if source is None:
                raise BadSentences(f"A sentence uses {{{name}}}, which is not among the lists.")
            phrases = dict(self._phrases(source))
            numeric, wildcard = (isinstance(source, kind) for kind in (RangeSlotList, WildcardSlotList))
            self._choices[key] = Choices(name, phrases, numeric, wildcard, name in self._stand_ins)
        return self._choices[key]

    def _phrases(self, source: SlotList) -> Iterator[tuple[Words, Value]]:
        if isinstance(source, RangeSlotList):
            if (source.stop - source.start) // source.step > LONGEST_RANGE:
                raise BadSentences(f"The list {source.name} is over the limit of {LONGEST_RANGE:,} numbers.")
            yield from ((words.spell(number), number) for number in source.get_numbers())
        elif isinstance(source, TextSlotList):
            for value in source.values:
                for text in sample_expression(value.text_in, expansion_rules=self._intents.expansion_rules):
                    yield words.spoken(words.split(text)), value.value_out


def _by_first_word(phrases: Iterable[Words]) -> dict[str, list[Words]]:
    return {word: list(alike) for word, alike in groupby(sorted(phrases), itemgetter(0))}


@cache
def _template_words(text: str) -> Words:
    return words.spoken(tuple(word for word in words.split(text) if word not in words.PAUSES))
