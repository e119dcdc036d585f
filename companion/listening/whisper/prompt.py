"""What Whisper is told was said just before. It then expects the game's words, and spells them our way."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from companion.language import words
from companion.language.language import Language
from companion.language.sentences import Sentences
from companion.language.words import Words
from companion.listening.paths import Paths
from companion.listening.whisper.spelling import Speller, Tokens

# In tokens. Each costs as much time as a twentieth of a second of speech.
EXAMPLES = 60
NAMES = 45

ALIKE = 80
"""Per cent. Names that are more alike than this are forms of one."""
SHORT_LIST, NEXT = 8, 3
"""Of a list of so few names, such as the robots' letters, the next three are shown in advance."""
CALLED = 3
"""One example in so many has the wake word."""
ANSWERS, SET_UP, OWN = 6, 5, 9
WALKS = 60


def prompt(language: Language, wake_word: Words, speller: Speller, learned: frozenset[str]) -> Tokens:
    """`learned` has the sources of the sentences that the adapter knows, which need no examples."""
    answers = [form.example for form in language.forms if form.example and language.asked in form.answers]
    examples = (
        _own(language, learned) or _examples(language.sentences, speller, learned) or _for_set_up(language)
    )
    text = as_said(examples, wake_word) + as_said(sorted(answers, key=len)[:ANSWERS], ())
    return speller.tokens(_names(language, speller)) + speller.tokens(text)


def _own(language: Language, learned: frozenset[str]) -> list[str]:
    """Those that a game makes of the names in play, where the adapter does not know it."""
    untaught = {form.intent for form in language.forms if form.source not in learned}
    return [text for intent, text in language.own_examples.items() if text and intent in untaught][:OWN]


def _for_set_up(language: Language) -> list[str]:
    """A line that brings a name into play has no name in the prompt to go by, so its shape is shown."""
    return language.examples(*language.likely)[:SET_UP] if language.likely else []


def as_said(lines: Sequence[str], wake_word: Words) -> str:
    """The first comes last, where it counts for most."""
    called = [
        f"{words.join(wake_word)}, {line}" if wake_word and not place % CALLED else line
        for place, line in enumerate(lines)
    ]
    return "".join(f" {line.capitalize()}." for line in reversed(called))


def _strangers(language: Language) -> list[list[str]]:
    """For each kind of piece, the names that the sentence file offers and that nothing in play has."""
    lists, ordinary = language.sentences.lists, language.sentences.keywords | words.NUMBERS
    offered = (
        [words.join(phrase) for phrase in language.with_names(lists[kind]).phrases if phrase not in named]
        for kind, named in language.in_play.items()
        if kind in lists and kind != "game"
    )
    return [[name for name in names if len(name) > 3 and name not in ordinary] for names in offered]


def _names(language: Language, speller: Speller) -> str:
    """Those in play, each in one of its forms. If they do not fit, the commonest words are cut."""
    listed = [text for kind, named in language.names.items() if kind != "game" for text in named]
    listed += (name for names in _strangers(language) if len(names) <= SHORT_LIST for name in names[:NEXT])
    ordinary, names = language.sentences.keywords | words.NUMBERS, list[str]()
    for word in dict.fromkeys(word for text in listed for word in text.lower().split()):
        is_a_name = word.isalpha() and len(word) > 2 and word not in ordinary
        if is_a_name and not process.extractOne(word, names, scorer=fuzz.partial_ratio, score_cutoff=ALIKE):
            names.append(word)
    while len(speller.tokens(text := "".join(f" {name}," for name in names))) > NAMES:
        names.remove(min(names, key=lambda name: len(speller.tokens(f" {name}"))))
    return text and f"{text[:-1]}."


@lru_cache(maxsize=4)
def _examples(sentences: Sentences, speller: Speller, learned: frozenset[str]) -> list[str]:
    """Those that teach the most unusual words in the fewest tokens, the best first."""
    forms = [form for form in sentences.forms if form.source not in learned]
    paths, rng = Paths(Language(sentences)), random.Random(0)
    walks = (words.join(paths.wander(forms, rng)) for _ in range(WALKS))
    rest = list(dict.fromkeys([form.example for form in forms if form.example] or filter(None, walks)))
    chosen: list[str] = []
    # The commoner a word, the lower its token.
    rarity = {word: math.log(1 + sum(speller.tokens(f" {word}")) / 100) for s in rest for word in s.split()}
    while rest and len(speller.tokens(" ".join(chosen))) < EXAMPLES:
        best = max(rest, key=lambda s: sum(rarity[w] for w in set(s.split())) / (len(speller.tokens(s)) + 3))
        rest.remove(best)
        chosen.append(best)
        rarity |= dict.fromkeys(best.split(), 0)
    return chosen
