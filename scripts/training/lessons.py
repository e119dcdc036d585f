"""Lines to learn from: phrasings filled in, varied, run together, and set at some moment of a game."""

import random
import re
from collections import Counter, defaultdict
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from companion.language import sentences, words
from companion.language.language import SET_UP, Language
from companion.language.masking import HOMOPHONES, NUMBER, PIECE, ROLLED, Masker, Token, numbered
from companion.language.meanings import BLANK, GARBLED, TALK, Role, blanks
from companion.language.reading import read
from scripts.training.examples import ASKS, drawn, phrasings

LEAD_INS = (
    "okay|right|so|um|er|well|oh|now|alright|and|yeah so|okay so|right then|hey|looks like|just so you know|"
    "actually|fine|good|oh and|but|ah|anyway|oh wait"
)
TAILS = "mate|now|please|then|thanks|by the way|this turn|as well|too|again|there|finally|instead|for me"
DOUBTS = (
    "what if|if|i hope|i wish|suppose|imagine if|last game|last week|next turn maybe|it would be great if|"
    "i don't think|i doubt|i bet|let's pretend|remember when|unless|as soon as|hopefully|it's not true that|"
    "i wonder if|do you think|yesterday|i'd love it if|in theory|it would be funny if|supposedly|"
    "dave said that last time|say|next turn|with luck|i'm worried|in a minute|later on|maybe next turn|"
    "any minute now|one day|i had a dream"
)
RETRACTIONS = (
    "just kidding|only joking|i wish|if only|or maybe not|no i take that back|in my dreams|well not really|"
    "or maybe it was a scratch|or it would be|not|well almost|but not yet|no it isn't|with any luck"
)
"""A report is talk after one of the doubts, or before one of these."""
WHEREABOUTS = (
    "((is|are|'s|is now|is still|is just) (over|down|out|up|back|off|round|in|right|through) "
    "(here|there|yonder|that way|the (corridor|hall|middle|side|far end|back|flank|stairs))"
    "|(has gone|is gone|have gone|'s gone|went|is off|got|ran|has dropped|is heading|fell) "
    "(left|right|north|south|east|west|forward|wide|ahead|past|sideways|upstairs|inside|outside|first|quiet"
    "|(round|down|up|through|into|behind|out of|over|off to) the (corner|door|room|wall|side|trees|hall)))"
)
"""Where a piece is or went. Much of it has the words for a death, such as "down" and "gone"."""
JOINERS = ",|,|, and|, and|and|and|and then|, then|so|, so|.|, oh and|, also|, but|"
SLIPS = "[,] (no|sorry|no sorry|i mean|no wait|or rather|er no) [,]"

# The chance of each.
TWO_CLAUSES, THREE_CLAUSES = 0.2, 0.02
DRESSED, MISHEARD, UNPUNCTUATED = 0.18, 0.2, 0.25
DOUBTED, BLANKED, STRANGER, SALAD, SPARE_WORD = 0.05, 0.2, 0.03, 0.008, 0.12
ELSEWHERE = 0.1
PRONOUN, LIST, SLIP, NO_NOUN, CLIPPED = 0.1, 0.07, 0.03, 0.15, 0.1
ANY_GAME, ASKED, ANSWERING, STRAY_CUE, ROLLED_DAMAGE = 0.12, 0.25, 0.75, 0.1, 0.3

SHORT = 5
"""Words. In a report of no more, one word carries the meaning."""
ASIDES = ("nothing happened", TALK)
SIDES = ("player", "enemy")

_DEATH = re.compile(r"(blip \{n\}|\{piece\}|\{marine\}) is (dead|destroyed)")
_WORD = re.compile(r"[a-z']+")
_SPARE = re.compile(
    r"\bthe (?=\{|\w+ \w)(?!other|first|second|last|same)|^(and|so|right|okay),? |(?<=\} )of (?=my \{)"
)
"""What a terse player leaves out."""
_PLURAL = re.compile(
    r"^((?: more| command| mortal| devastating| victory)? (?:wound|model|save|point|mortal|shot|square"
    r"|unit|squad|genestealer|stealer|blip|guy|dev|hit|fail|minute))s\b"
)
"""What follows a number, if that turns out to be one."""
_SOUNDS_LIKE = {number: word for word, number in HOMOPHONES.items()}


class Clause(NamedTuple):
    tokens: list[Token]
    roles: list[Role]
    plain: str
    asks: bool = False


class Lesson(NamedTuple):
    clauses: list[Clause]
    cues: frozenset[str]


def _with_asides(clauses):
    """Talk beside a command is a part of its clause, as in the examples. Only commands are cut apart."""
    found = clauses[:1]
    for clause in clauses[1:]:
        pair = found[-1], clause
        main, aside = sorted(pair, key=lambda each: each.plain in ASIDES and 1 + ASIDES.index(each.plain))
        if aside.plain not in ASIDES or main.plain == GARBLED or aside.asks:
            found.append(clause)
        else:
            roles = [role if each is main else Role.BYSTANDER for each in pair for role in each.roles]
            found[-1] = main._replace(tokens=found[-1].tokens + clause.tokens, roles=roles)
    return found


class Course:
    """One game's lessons, with the table's own commands among them."""

    def __init__(self, files, seed=1):
        self.language = Language(sentences.load(*files))
        self.pieces = sentences.pieces_of(files[-1])
        self.name, self._rng = files[-1].parent.name, random.Random(seed)
        self.phrasings = [
            each for folder in {file.parent: None for file in files} for each in phrasings(folder)
        ]
        self.kinds = [kind.split()[0] for kind in self.pieces]
        in_play = {name: {"zz": 0} for name in self.pieces.get(PIECE, ())}
        self._masker = Masker(Language(self.language.sentences, names=in_play), files[-1])
        self._topics = sorted(
            {topic for form in self.language.sentences.forms for topic in form.answers} - {SET_UP}
        )
        self._answered = cache(self._topics_answered)
        # The table's own are in every game's course.
        is_own = {id(each) for each in phrasings(files[-1].parent)}
        self._odds = list(
            accumulate(each.weight * (1 if id(each) in is_own else 0.35) for each in self.phrasings)
        )

    @cached_property
    def cues(self):
        written = {cue for each in self.phrasings for cue in each.cues} - {ASKS}
        return written | {
            self.name,
            *(f"{topic}?" for topic in self._topics),
            *(f"{{{k}}}" for k in self.kinds),
        }

    def lesson(self):
        count = 1 + self._happens(TWO_CLAUSES) + self._happens(THREE_CLAUSES)
        first = self._pick()
        said = [self._varied(first, alone=count == 1 and not first.then)]
        said += [(self.drawn(each.text), each.plain) for each in first.then]
        cues = self._moment(first, said[0][0])
        while len(said) < count:
            following = self._pick()
            text, plain = self._varied(following, alone=False)
            if self._may_follow(said[-1], following, text):
                said.append((f"{self.drawn(f'({JOINERS})')} {text}", plain))
        if self._happens(UNPUNCTUATED):
            said = [(re.sub(r"[,.?!]", " ", text), plain) for text, plain in said]
        clauses = [self._clause(text, plain) for text, plain in said]
        clauses[0] = clauses[0]._replace(asks=ASKS in first.cues)
        return Lesson(_with_asides(clauses), cues) if all(each.tokens for each in clauses) else self.lesson()

    def drawn(self, text):
        return drawn(text, self._rng)

    def filled(self, text):
        """With a different number or piece for each blank."""

        def sample(found):
            rank = int(found["name"].removeprefix(found["kind"]) or 1)
            if found["kind"] == NUMBER:
                return f"{found['noun'] or ''}{rank if found['noun'] else 2 + rank}"
            listed = self.language.sentences.lists[self.pieces[found["kind"]][0]].phrases
            names = [words.join(phrase) for phrase in listed if len(phrase[0]) > 3] or ["mission one"] * 3
            return (found["noun"] or "") + names[(rank - 1) % len(names)]

        return BLANK.sub(sample, text)

    def _pick(self):
        return self._rng.choices(self.phrasings, cum_weights=self._odds)[0]

    def _varied(self, phrasing, alone):
        """Its text, and what that then means."""
        text, plain = self.drawn(phrasing.text), phrasing.plain
        if self._happens(SALAD):
            words_of_any_kind = [*self._rng.sample(self._idle_words, 4), self._stranger()]
            return " ".join(self._rng.sample(words_of_any_kind, self._rng.randint(1, 4))), GARBLED
        if phrasing.is_a_report and ASKS not in phrasing.cues:
            if alone and len(text.split()) > 2 and self._happens(DOUBTED):
                return self.drawn(f"(({DOUBTS}) {text}|({DOUBTS}) {text}|{text} , ({RETRACTIONS}))"), TALK
            if (death := _DEATH.fullmatch(plain)) and self._happens(ELSEWHERE):
                return self.drawn(f"{death[1]} {WHEREABOUTS}"), TALK
            if "{" in text and len(text.split()) <= SHORT and self._happens(BLANKED):
                return self._blanked(text), GARBLED
            is_plain = f"{{{PIECE}}}" in text and f"{{{PIECE}}}" in plain and len(text.split()) <= 2 * SHORT
            if is_plain and self._happens(STRANGER):
                return text.replace(f"{{{PIECE}}}", self._stranger(), 1), GARBLED
        text = self._with_another_subject(text, plain)
        if len(said := text.split()) > SHORT and self._happens(SPARE_WORD):  # Such as an oath, or dialect.
            gaps = [at for at in range(len(said) + 1) if not "".join(said[at : at + 1]).startswith("{")]
            said.insert(self._rng.choice(gaps), self._stranger())
            text = " ".join(said)
        if self._happens(CLIPPED):
            text = _SPARE.sub("", text)
        if self._happens(DRESSED):
            text = self.drawn(f"(({LEAD_INS}) [,] {text}|{text} ({TAILS}))")
        return self._misheard(text) if self._happens(MISHEARD) else text, plain

    def _with_another_subject(self, text, plain):
        """Now and then a pronoun, a list, or a slip that is put right."""
        subjects = [name for name, blank in blanks(plain).items() if blank.role == Role.SUBJECT]
        found = [each for each in BLANK.finditer(text) if each["name"] in subjects[:1]]
        if len(found) != 1:
            return text
        [subject], blank = found, f"{{{subjects[0]}}}"
        before, after = text[: subject.start()], text[subject.end() :]
        is_a_piece = subject["kind"] == PIECE or subject["noun"] == "blip "
        if is_a_piece and len(text.split()) > 2 and self._happens(PRONOUN):
            said = "(it|it|them|them|him" if before else "(it|it|they|they|he"
            return before + self.drawn(f"{said}|that one|the other one|both of them|the first one)") + after
        if (is_a_piece or subject["kind"] == "marine") and self._happens(LIST):
            if self._happens(1 / 4):
                return self.drawn(
                    f"{text} [,] "
                    f"([and] so (is|are|has|have|do|does|did) {subject[0]}|[and] {subject[0]} (too|as well))"
                )
            said = f"{subject[0]} [[,] {blank}] and ({blank}|{subject[0]})"
            return before + self.drawn(said) + re.sub(r"^( is|'s)\b", " are", after)
        if self._happens(SLIP):
            slip = text.replace(blank, f"{{{subject['kind']}9}}")
            right = f"({subject[0]}|{blank})"
            return self.drawn(
                f"({slip} {SLIPS} {right}|{slip} , {right} i mean"
                f"|{slip[: subject.end() + 1]} {SLIPS} {right}{after})"
            )
        return (
            before + blank + after
            if subject["noun"] and self._happens(NO_NOUN) and subject["noun"] != "controller "
            else text
        )

    def _may_follow(self, first, phrasing, text):
        """Not an answer, nor an "it" that could be whatever the talk before it named."""
        (before, meaning), plain = first, phrasing.plain
        subjects = [name for name, blank in blanks(plain).items() if blank.role == Role.SUBJECT]
        is_adrift = any(f"{{{name}}}" not in text for name in subjects) or words.PRONOUNS & {*text.split()}
        is_an_answer = any(cue.endswith("?") for cue in phrasing.cues) or plain in ("yes", "no")
        is_vague = len(text.split()) < 2 or plain == meaning == TALK or ASKS in phrasing.cues or phrasing.then
        return not (
            is_an_answer
            or is_vague
            or (is_adrift and meaning not in self._reports and re.search(r"\{|my", before))
        )

    def _moment(self, phrasing, text):
        """The cues that it names, and others at random."""
        rng, cues = self._rng, set(phrasing.cues) - {ASKS}
        if self._happens(STRAY_CUE):
            cues = {cue for cue in cues if cue.endswith("?")}
        written = sorted(cue for cue in self.cues if cue.isalpha() and cue != self.name)
        asked = sorted(cue for cue in cues if cue.endswith("?"))
        answered, must = self._answered(phrasing.plain)
        if not asked and answered and (must or self._happens(ANSWERING if len(answered) > 3 else 0.4)):
            asked = [f"{topic}?" for topic in answered]
        elif not asked and self._happens(ASKED):
            asked = [f"{topic}?" for topic in self._topics]
        spoken_of = [cue for cue in cues if cue.startswith("{")] or self._spoken_of(phrasing.plain, text)
        phases, sides = [cue for cue in written if cue not in SIDES], [cue for cue in written if cue in SIDES]
        phase = rng.choice(
            [cue for cue in phases if cue in cues]
            or [p for p in phases if p != "setup" or cues.isdisjoint(SIDES)]
            or [None]
        )
        side = (
            rng.choice([cue for cue in sides if cue in cues] or sides or [None]) if phase != "setup" else None
        )
        game = None if PIECE in self.pieces and self._happens(ANY_GAME) else self.name
        return frozenset(
            filter(None, [game, phase, side, rng.choice(asked or [None]), rng.choice(spoken_of)])
        )

    def _spoken_of(self, plain, text):
        """A subject that goes unnamed was mostly the last thing spoken of."""
        for each in BLANK.finditer(plain):
            if blanks(plain)[each["name"]].role == Role.SUBJECT and f"{{{each['name']}}}" not in text:
                kind = each["noun"].strip().removesuffix("s") if each["kind"] == NUMBER else each["kind"]
                return [f"{{{kind}}}"] * (20 if kind == "marine" else 5) + [None]
        main = [f"{{{kind}}}" for kind in self.kinds if kind in (PIECE, "blip")]
        return [*(f"{{{kind}}}" for kind in self.kinds), *main * 4, None, None, None]

    def _topics_answered(self, plain):
        """The questions that it answers, and whether it means nothing without one."""
        for topic in None, *self._topics:
            if readings := read(Language(self.language.sentences, topic), self.filled(plain), typed=False):
                return readings[0].opening.answers, topic is not None
        return (), False

    def _clause(self, text, plain):
        tokens, roles, wanted = [], [], blanks(plain)
        for at, part in enumerate(re.split(r"\{([a-z]+\d?)\}", text)):
            if at % 2 == 0:
                is_of_one = tokens and tokens[-1][:3] == ("one", ("n",), NUMBER) and self._happens(0.9)
                part = _PLURAL.sub(r"\1", part) if is_of_one else part
                tokens += self._masker.tokens(words.split(part))
                roles += [Role.BYSTANDER] * (len(tokens) - len(roles))
                continue
            role = wanted[part].role if part in wanted else Role.BYSTANDER
            kind = part.rstrip("0123456789")
            if f"damage {{{part}}}" in plain and self._happens(ROLLED_DAMAGE):
                tokens.append(Token(ROLLED, ("n",), NUMBER))
            else:
                tokens.append(
                    self._number(role, plain, tokens) if kind == NUMBER else Token(kind, (kind,), kind)
                )
            roles.append(role)
        for each in BLANK.finditer(plain):  # The number of "the second controller" is in no blank.
            if each["kind"] == NUMBER and wanted[each["name"]].role == Role.SUBJECT not in roles:
                places = [at for at in range(1, len(tokens)) if tokens[at - 1].shown == each["noun"].strip()]
                for at in (at for at in places[:1] if tokens[at].kind == NUMBER and "{n" not in text):
                    roles[at] = Role.SUBJECT
        return Clause(tokens, roles, plain)

    def _number(self, role, plain, before):
        if role >= Role.AMOUNT:
            most = (
                20
                if re.search(
                    r"wounds? (on|left)|inch|squares|within|under|over |than|range|half|at \{|points|armour",
                    plain,
                )
                else 6
            )
            most = 12 if "controller" in plain or self.name == "maniple" else most
        else:
            most = 2 if "controller" in plain and role else self._rng.choice([6, 6, 14])
        token = numbered(self._rng.randint(1, most), ("n",))
        follows_a_noun = before and before[-1].shown in self.kinds and not before[-1].kind
        return (
            token._replace(shown=_SOUNDS_LIKE.get(token.shown, token.shown))
            if follows_a_noun and self._happens(0.06)
            else token
        )

    def _blanked(self, text):
        """With any other word for its rarest. Else "blip two is" would be enough for a death."""
        said = text.split()
        at = min(range(len(said)), key=lambda at: ("{" in said[at], self._uses[said[at]]))
        said[at] = self._rng.choice(self._idle_words) if self._happens(0.8) else self._stranger()
        return " ".join(said)

    def _stranger(self):
        """A made-up name."""
        one, other = self._rng.sample(self._idle_words, 2)
        return one[: self._rng.randint(2, 4)] + other[-self._rng.randint(2, 5) :] + self.drawn("[s|ers|z]")

    def _misheard(self, text):
        said = text.split()
        if swaps := [(at, heard) for at, word in enumerate(said) for heard in self._swaps[word]]:
            at, said[at] = self._rng.choice(swaps)
        return " ".join(said)

    @cached_property
    def _reports(self):
        return {each.plain for each in self.phrasings if each.is_a_report}

    @cached_property
    def _uses(self):
        """How many phrasings, other than talk, have each word."""
        return Counter(
            word for each in self.phrasings if each.plain != TALK for word in _WORD.findall(each.text)
        )

    @cached_property
    def _idle_words(self):
        said = {word for each in self.phrasings for word in _WORD.findall(each.text)}
        in_reports = {
            word for each in self.phrasings if each.is_a_report for word in _WORD.findall(each.text)
        }
        return sorted(word for word in said - in_reports - words.NUMBERS - words.HEDGES if word.isalpha())

    @cached_property
    def _swaps(self):
        """Each as often as Whisper made it, unless it gives a word of the game or a doubt."""
        found, telling = defaultdict(list), self.language.vocabulary | words.HEDGES
        for line in Path(__file__).with_name("misheard.tsv").read_text("utf-8").splitlines():
            said, heard, count = line.split("\t")
            if heard.isalpha() and heard not in telling and said not in words.HEDGES:
                found[said] += [heard] * int(count)
        return found

    def _happens(self, chance):
        return self._rng.random() < chance
