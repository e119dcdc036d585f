"""What Whisper writes when no sentence binds it: left to itself, and led by how players put things."""

from typing import NamedTuple

import numpy as np

from companion.listening.whisper.network import Floats
from companion.listening.whisper.phrasing import Phrasing, SoFar
from companion.listening.whisper.spelling import END, Speller, Tokens

LEAD = 0.6
"""How much the phrasing counts beside Whisper's own odds."""
BEAM, CHOICES = 3, 10
"""Texts that are followed at once, and tokens that are tried after each."""
WIDTH = 4
"""How far a text may fall behind the best, in log probability."""


class Text(NamedTuple):
    tokens: Tokens
    heard: float = 0
    """Whisper's log probability."""
    phrased: float = 0
    """What the phrasing adds to that."""
    spot: SoFar = SoFar()
    is_over: bool = False

    @property
    def score(self) -> float:
        return self.heard + self.phrased


class FreeText:
    """With no phrasing, only the plain text is written."""

    def __init__(self, opening: Tokens, speller: Speller, phrasing: Phrasing | None) -> None:
        self._opening, self._speller, self._phrasing = opening, speller, phrasing
        self.plain = Text(opening)
        self._led = [self.plain] if phrasing else []

    @property
    def led(self) -> Text:
        return max([self.plain, *self._led], key=lambda text: (text.is_over, text.score))

    @property
    def unfinished(self) -> list[Tokens]:
        return [text.tokens for text in (self.plain, *self._led) if not text.is_over]

    def spelt(self, text: Text) -> str:
        return self._speller.text(text.tokens[len(self._opening) :])

    def write(self, odds: dict[Tokens, Floats]) -> None:
        """One more token of each. `odds` is for what follows the unfinished texts."""
        self.plain = max(self._longer(self.plain, odds, 1), key=lambda text: text.heard)
        longer = (more for text in self._led for more in self._longer(text, odds, CHOICES))
        best = sorted(longer, key=lambda text: -text.score)[:BEAM]
        self._led = [text for text in best if text.score > best[0].score - WIDTH]

    def _longer(self, text: Text, odds: dict[Tokens, Floats], choices: int) -> list[Text]:
        """It must write something: after a pause, Whisper is too quick to think that nothing more is said."""
        if text.is_over:
            return [text]
        after = odds[text.tokens]
        tokens = np.argpartition(after + self._speller.only_speech, -choices)[-choices:].tolist()
        return [self._with(text, t, float(after[t])) for t in tokens + [END] * bool(self.spelt(text))]

    def _with(self, text: Text, token: int, heard: float) -> Text:
        spot, phrased = self._phrasing.after(text.spot, token) if self._phrasing else (text.spot, 0)
        tokens = text.tokens if token == END else (*text.tokens, token)
        return Text(tokens, text.heard + heard, text.phrased + LEAD * phrased, spot, token == END)
