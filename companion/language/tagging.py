"""A free wording as the encoder has tagged it, with what was said just before."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from companion.language import encoder, terms, words
from companion.language.encoder import Floats, Tags
from companion.language.language import Language
from companion.language.masking import Masker, Token, text_of
from companion.language.meanings import Meaning
from companion.language.mending import mended
from companion.language.reading import read
from companion.language.sentences import read_like
from companion.language.words import PAUSES, Words

LONGEST = 40
"""Words."""
MOST, LEAST = 4, 0.03
"""How many meanings and wordings are kept, and the lowest odds."""
SHARPNESS = 1.07
"""Training smooths its labels, so the encoder leaves too much to hundreds of meanings that are not meant."""

_HESITATIONS = frozenset({"uh", "um", "er", "erm", "hmm"})


class FreeLine:
    """For the game of one sentence file."""

    def __init__(self, language: Language, said: Words, file: Path) -> None:
        self.language, self.file, self.encoder = language, file, encoder.shipped()
        self.masker = Masker(language, file, self.encoder.knows)
        self.tokens = tuple(self.masker.tokens(_tidied(mended(said, self.masker))))
        self.read = cache(lambda text: tuple(r for r in read(language, text, typed=False) if r.is_exact))
        """A text as a sentence of the game."""
        self._mentioned = cache(self.mentions)

    def with_its_terms_gathered(self) -> "FreeLine | None":
        """None if it has none."""
        if not (tokens := terms.of(self.file).gathered(self.tokens)):
            return None
        line = FreeLine(self.language, (), self.file)
        line.tokens = tokens
        return line

    def names_a_piece(self) -> bool:
        return any(token.shown in self.masker.pieces for token in self.tokens)

    def mentions(self, text: str) -> dict[str, str]:
        """By kind, what a text names, such as "blips four and five"."""
        return self.masker.mentions(self.masker.tokens(words.split(text)[:LONGEST]))

    @cached_property
    def spoken_of(self) -> dict[str, str]:
        """By kind, the last that either side has named, the latest first."""
        found: dict[str, str] = {}
        for text in self.language.lately:
            found |= {kind: named for kind, named in self._mentioned(text).items() if kind not in found}
        return found

    @cached_property
    def latest_kind(self) -> str | None:
        return next((kind for text in self.language.lately for kind in self._mentioned(text)), None)

    def tags_of(self, tokens: Sequence[Token]) -> Tags:
        """Of those by themselves, at this moment of the game."""
        language, game = self.language, read_like(self.file).name
        cues = frozenset({game, *language.cues, f"{language.asked}?", f"{{{self.latest_kind}}}"})
        return self.encoder.tags(tuple(tokens), cues)

    @cached_property
    def tags(self) -> Tags:
        tags = self.tags_of(self.tokens)
        seams = (end for end in range(1, len(self.tokens) - 1) if self.ends_a_sentence(0, end))
        if (end := next(seams, 0)) and tags.begins[end : end + 2].max() < 0:
            # It took the rest for more of that sentence, so it has not said what the rest means by itself.
            rest = self.tags_of(self.tokens[end + 1 :])
            return Tags(
                *(np.concatenate([own[:end], more[:1], more]) for own, more in zip(tags, rest, strict=True))
            )
        return tags

    def ends_a_sentence(self, start: int, end: int) -> bool:
        """Whether a whole report of the game's own wording comes before a comma or an "and" there.

        After that, a name or a number may be more of a list.
        """
        is_a_seam = end - start > 2 and self.tokens[end : end + 1] and self.tokens[end].shown in (",", "and")
        readings = self.read(" ".join(text_of(self.tokens[start:end]))) if is_a_seam else ()
        goes_on = any(token.kind for token in self.tokens[end + 1 : end + 2])
        return bool(readings) and readings[0].opening.source != "table" and not goes_on

    def meanings(self, start: int, end: int) -> list[tuple[Meaning, float]]:
        """The likeliest few for those tokens. If they have terms, meanings that differ so are one."""
        odds, found = shares(SHARPNESS * self.tags.meaning[start:end].mean(0)), Counter[Meaning]()
        has_terms = any(token.is_a_term for token in self.tokens[start:end])
        for at in np.argsort(-odds)[: MOST * (3 if has_terms else 1)]:
            plain, is_a_report = self.encoder.meanings[at]
            bare = terms.of(self.file).bare(plain) if has_terms else plain
            found[Meaning(bare, is_a_report)] += odds[at].item()
        return [*found.most_common(MOST)]


def shares(log_odds: Floats) -> Floats:
    odds: Floats = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def _tidied(said: Words) -> Words:
    """With one comma for each run of stops, and none at either end."""
    text = " ".join("," if word in PAUSES else word for word in said if word not in _HESITATIONS)
    return tuple(re.sub(r"(, )+", ", ", text).strip(", ").split())
