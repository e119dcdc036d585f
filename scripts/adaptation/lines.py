"""What the adapter's synthetic players say, and the prompt that Whisper has when they do."""

import random
import re
import tempfile
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pocketsphinx import LogMath, NGramModel, get_model_path
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from companion.engine.reading import parse
from companion.games.skirmish import files as opponent_files
from companion.games.skirmish import vocabulary
from companion.language import words
from companion.language.meanings import TALK
from companion.listening import phones
from companion.listening.paths import Paths
from companion.listening.whisper.engine import GREETINGS
from companion.listening.whisper.prompt import as_said, prompt
from companion.listening.whisper.spelling import Tokens
from scripts.benchmark.bench import SET_UPS, playing
from scripts.training.examples import phrasings
from scripts.training.lessons import LEAD_INS, Course
from tests.support.player import Player

WAKE_WORD = "companion"
LEARNED = frozenset({"table", *SET_UPS})
"""The sources of the sentences that are taught."""
TABLES = 25
"""For each game, how many sets of names are played with."""
NAMED_FROM = {
    "hulk": {"asset": "asset", "marine": "marine", "entry": "entry", "nickname": "nickname"},
    "solo": {"unit": "stock", "goal": "landmark"},
    "maniple": {"site": "site", "prey": "prey", "robot_name": "label"},
    "general": {"unit": "stock", "goal": "landmark"},
}
"""For each kind of name in play, the list that most are drawn from."""
LONGEST = 14
"""Words."""

# The chance of each.
OTHER_GAME, OWN_WAKE_WORD, OWN_NAME, ASKED = 0.14, 0.2, 0.3, 0.35
NEAR_MISS, CUT_SHORT, TWO_CLAUSES, ASKING = 0.2, 0.09, 0.07, 0.15
CUTTING_IN, STOPPING, TALK_FOR_A_REPLY = 0.08, 0.35, 0.45


class Line(NamedTuple):
    prompt: Tokens
    call: str
    """The wake word with any greeting, if the line has one."""
    text: str
    """It ends in a comma if the player has only paused."""
    cuts_in: bool = False
    """It is said over the companion's own voice."""

    @property
    def whole(self):
        return ", ".join(filter(None, [self.call, self.text]))


class English:
    """Ordinary words and word salad, from PocketSphinx's dictionary and its model of English."""

    COMMONEST, COMMON = 200, 5000

    def __init__(self, rng):
        self._rng, self._logs = rng, LogMath()
        self._model = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin"))
        listed = {word: sound for word, sound in phones.dictionary() if word.isalpha()}
        self._words = sorted(listed, key=lambda word: -self._model.prob([word]))[: 6 * self.COMMON]
        self._sounds = {word: phones.letters(listed[word]) for word in self._words[: 2 * self.COMMON]}
        self._near = cache(self._nearest)

    def line(self, length):
        said = ["<s>"]
        for _ in range(length):
            rarer = self._rng.sample(self._words[self.COMMONEST : self.COMMON], 2 * self.COMMONEST)
            choices = self._words[: self.COMMONEST] + rarer
            odds = [self._logs.exp(self._model.prob([word, *said[:-3:-1]])) for word in choices]
            weights = [*odds[: self.COMMONEST], *(20 * share for share in odds[self.COMMONEST :])]
            said += self._rng.choices(choices, weights)
        return " ".join(said[1:])

    def name(self):
        return self._rng.choice([word for word in self._rng.sample(self._words, 30) if len(word) > 4])

    def near(self, *said):
        """One word, or now and then two, that sounds much like these."""
        sound = "".join(phones.sound(word.strip(",")) for word in said)
        at = self._rng.randint(2, len(sound) - 2) if len(sound) > 4 and self._rng.random() < 0.2 else 0
        return " ".join(self._rng.choice(self._near(part)) for part in (sound[:at], sound[at:]) if part)

    def _nearest(self, sound):
        found = process.extract(sound, self._sounds, scorer=Levenshtein.distance, limit=14)
        return [other for _, distance, other in found if distance]


class Players:
    """Not all that they say is a command. Whisper must go on writing what it hears, whatever it expects."""

    def __init__(self, speller, seed):
        self._speller, self._rng = speller, random.Random(seed)
        self._english = English(self._rng)
        self._lists = {}
        self._tables = [table for game in SET_UPS for table in self._set_tables(game)]

    def line(self):
        wake_word = self._english.name() if self._happens(OWN_WAKE_WORD) else WAKE_WORD
        if self._happens(OTHER_GAME):
            return self._in_another_game(wake_word)
        table = self._rng.choice(self._tables)
        language = replace(
            table.language, asked=self._rng.choice(table.topics) if self._happens(ASKED) else None
        )
        shown = prompt(language, (wake_word,), self._speller, LEARNED)
        if language.asked and self._happens(0.7):
            return self._after_a_question(table, language, shown, wake_word)
        cuts_in = self._happens(CUTTING_IN)
        text = "stop" if cuts_in and self._happens(STOPPING) else self._varied(self._at(table))
        return Line(shown, self._call(text, wake_word, 1 if cuts_in else 0.92), text, cuts_in)

    def against_a_file(self):
        """An opponent file's words are not taught. These lines teach it to take them from the prompt."""
        language, pieces = self._rng.choice(self._skirmishes)
        report = vocabulary.said_of(self._rng.choice(pieces), self._rng.choice([*language.names["report"]]))
        own = [form for form in language.forms if form.source == "skirmish"]
        walks = (Paths(language).wander([self._rng.choice(own)], self._rng) for _ in range(2))
        example = self._rng.choice([*filter(None, language.own_examples.values())])
        [text] = self._rng.choices([report, example, words.join(min(walks, key=len))], [4, 3, 3])
        text = self._varied(words.join(words.spoken(words.split(text))))
        return Line(
            prompt(language, (WAKE_WORD,), self._speller, LEARNED), self._call(text, WAKE_WORD, 0.92), text
        )

    @cached_property
    def _skirmishes(self):
        """The shipped opponents, with other words for their pieces and conditions."""
        found = []
        with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
            for text in [*opponent_files.shipped().values()] * TABLES:
                for word in parse(text).conditions:
                    text = re.sub(rf"\b{word}\b", self._english.name(), text)
                player.table.start("skirmish", opponent_files.imported(text.encode(), "an opponent"))
                for kind in self._rng.choices([*parse(text).types], k=4):
                    player.table.say(f"add unit {self._english.name()} {kind}")
                player.table.say("enemy turn")
                found.append((player.table.language, [*player.state["units"]]))
        return found

    def _after_a_question(self, table, language, shown, wake_word):
        if self._happens(TALK_FOR_A_REPLY):
            return Line(shown, "", self._english.line(self._rng.choice([1, 1, 1, 2, 2, 3, 5])))
        text = self._varied(table.sentence(list(filter(language.invites, language.forms))))
        return Line(shown, self._call(text, wake_word, 0.25), text)

    def _at(self, table):
        kinds = table.sentence, table.phrasing, table.talk, self._small_talk
        [kind] = self._rng.choices(kinds, [45, 32, 9, 14])
        text = _as_a_question(kind()) if self._happens(ASKING) else kind()
        if self._happens(TWO_CLAUSES):
            text += self._rng.choice([", ", " and "]) + table.sentence()
        return text if text and len(text.split()) <= LONGEST else self._at(table)

    def _in_another_game(self, wake_word):
        """The prompt has examples, and what is said is made of their words, or is not."""
        examples, longest = [], self._rng.choice([1, 4, 9])
        for _ in range(self._rng.randint(4, 9)):
            examples.append(self._small_talk(longest))
        one, other = (example.split() for example in self._rng.sample(examples, 2))
        spliced = " ".join(one[: self._rng.randint(0, len(one))] + other[self._rng.randrange(len(other)) :])
        text = self._varied(spliced if self._happens(0.6) else self._small_talk(longest))
        if text and self._happens(0.25):
            return Line(self._speller.tokens(as_said(examples, ())), "", text)
        shown = self._speller.tokens(as_said(examples, (wake_word,)))
        return Line(shown, self._call(text, wake_word, 0.85), text)

    def _small_talk(self, longest=10):
        said = self._english.line(self._rng.randint(1, longest)).split()
        if self._happens(0.3):
            said[self._rng.randrange(len(said))] = _number(self._rng)
        return " ".join(said)

    def _varied(self, text):
        said = text.split()
        if said and self._happens(NEAR_MISS):
            at = max(self._rng.randrange(len(said)) for _ in range(2))  # The verb is mostly near the end.
            span = slice(at, at + self._rng.choice([1, 1, 1, 2]))
            said[span] = [self._english.near(*said[span]) if self._happens(0.8) else self._english.line(1)]
        pauses = [at for at, word in enumerate(said[:-1], 1) if word.endswith(",")]
        if said and self._happens(CUT_SHORT * (3 if pauses else 1)):
            begun = " ".join(said[: self._rng.choice(pauses or range(len(said)))]).strip(",")
            return begun and f"{begun},"
        return " ".join(said).strip(",")

    def _call(self, text, wake_word, chance):
        if text and not self._happens(chance):
            return ""
        return (self._rng.choice(GREETINGS) if self._happens(0.06) else "") + wake_word

    def _set_tables(self, game):
        with playing(game) as player:
            language = player.table.language
        course, self._lists = Course(language.sentences.files), self._lists | dict(language.sentences.lists)
        for _ in range(TABLES):
            named = {kind: self._names(self._lists[of]) for kind, of in NAMED_FROM[game].items()}
            if game == "general":
                named["unit"] |= {f"my {name}": name for name in self._names(self._lists["stock"])}
            yield Table(replace(language, names={**language.names, **named}), course, self._rng)

    def _names(self, choices):
        listed = [words.join(phrase) for phrase in choices.phrases]
        drawn = self._rng.sample(listed, self._rng.randint(0, 7 if len(listed) > 30 else 2))
        return {
            name: name for name in (self._english.name() if self._happens(OWN_NAME) else n for n in drawn)
        }

    def _happens(self, chance):
        return self._rng.random() < chance


class Table:
    """A game with some names in play."""

    def __init__(self, language, course, rng):
        self.language, self._course, self._rng, self._paths = language, course, rng, Paths(language)
        self.topics = sorted({topic for form in language.sentences.forms for topic in form.answers})
        self._own = [form for form in language.forms if form.source != "table"]

    def sentence(self, forms=None):
        """The shorter of two, since players are brief."""
        forms = forms or self._rng.choice([self._own, list(self.language.forms)])
        form = self._rng.choice(forms)
        return words.join(min((self._paths.wander([form], self._rng) for _ in range(2)), key=len))

    def phrasing(self, is_talk=False):
        text = self._course.drawn(self._rng.choice(_phrasings(self.language.sentences.files, is_talk)))
        text = f"{self._course.drawn(f'({LEAD_INS})')} {text}" if self._rng.random() < 0.15 else text
        spelt = re.sub(r"\d+", lambda digits: " ".join(words.spell(int(digits[0]))), self._filled(text))
        return re.sub(r"[.?!;:]", ",", spelt).strip(",").lower()

    def talk(self):
        return self.phrasing(is_talk=True)

    def _filled(self, text):
        def fill(placeholder):
            if placeholder[1] == "n":
                return _number(self._rng)
            kind = self._course.pieces[placeholder[1]][0]
            named = self.language.in_play.get(kind) or self.language.sentences.lists[kind].phrases
            return words.join(self._rng.choice([name for name in named if len(name[0]) > 1]))

        return re.sub(r"\{([a-z]+)\d?\}", fill, text)


@cache
def _phrasings(files, is_talk):
    rows = (row for folder in {file.parent: None for file in files} for row in phrasings(folder))
    return [row.text for row in rows if (row.plain == TALK) == is_talk]


def _as_a_question(text):
    """With its verb first, as "is blip three dead" has."""
    return re.sub(r"^((?:\w+ ){1,3})(is|are|has|was) ", r"\2 \1", text)


def _number(rng):
    return " ".join(words.spell(rng.randint(1, rng.choice([6, 6, 6, 12, 30]))))
