"""MiniLM, fine-tuned by `scripts/train` to tag each word with what its clause means, and with its role."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.language.masking import Token
from companion.language.meanings import Meaning

FILE = Path(__file__).with_name("encoder.onnx")
OPENING, CLOSING, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
MOST_PIECES = 6
"""Of one word."""

Floats = NDArray[np.float32]


class Tags(NamedTuple):
    """In log odds, with a row for each token."""

    meaning: Floats
    """A column for each meaning. A clause's are the mean of its tokens'."""
    role: Floats
    begins: Floats
    """That a new clause begins with it."""
    asks: Floats
    """That its clause asks whether something is so."""


class WordPieces:
    """BERT's spelling: each word is cut into the longest pieces that the vocabulary has."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self.places = {piece: place for place, piece in enumerate(vocabulary)}
        self._of = lru_cache(maxsize=20_000)(self._pieces)

    def spell(self, tokens: Sequence[Token]) -> tuple[list[int], list[int], list[int]]:
        """The pieces, whether each stands for a name, and where each token's first piece is."""
        pieces, is_a_name, firsts = [self.places[OPENING]], [0], []
        for token in tokens:
            firsts.append(len(pieces))
            pieces += (more := self._of(token.shown))
            is_a_name += [int(token.is_a_name)] * len(more)
        return [*pieces, self.places[CLOSING]], [*is_a_name, 0], firsts

    def _pieces(self, word: str) -> list[int]:
        found, mark = list[int](), ""
        while word and len(found) < MOST_PIECES:
            end = next(
                (end for end in range(min(len(word), 20), 0, -1) if mark + word[:end] in self.places), 0
            )
            if not end:
                return [self.places[UNKNOWN]]
            found.append(self.places[mark + word[:end]])
            word, mark = word[end:], "" if word[:end].endswith("'") or word[end:].startswith("'") else "##"
        return found


class SentenceEncoder:
    def __init__(self, file: Path) -> None:
        import onnxruntime  # Only a free wording needs it, and it takes a tenth of a second.

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        notes = {
            key: json.loads(text) for key, text in self._session.get_modelmeta().custom_metadata_map.items()
        }
        self.meanings = [Meaning(*meaning) for meaning in notes["meanings"]]
        self.digest: str = notes["digest"]
        self.cues: list[str] = notes["cues"]
        """All that it can be told about the moment."""
        self._spelling = WordPieces(notes["vocabulary"])
        self._words = {plain: f" {' '.join(said)} " for plain, said in notes["words"].items()}
        self._known = frozenset().union(*notes["words"].values())
        self.tags = lru_cache(maxsize=32)(self._tags)

    def knows(self, word: str) -> bool:
        """Whether its examples have the word."""
        return word in self._known

    def has_seen(self, word: str, meaning: Meaning) -> bool:
        """Whether an example of that meaning has the word."""
        return f" {word} " in self._words.get(meaning.plain, "")

    def _tags(self, tokens: tuple[Token, ...], cues: frozenset[str]) -> Tags:
        pieces, is_a_name, firsts = self._spelling.spell(tokens)
        given = {
            "pieces": np.array([pieces], np.int64),
            "is_a_name": np.array([is_a_name], np.int64),
            "cues": np.array([[cue in cues for cue in self.cues]], np.float32),
        }
        return Tags(*(found[0, firsts] for found in self._session.run(None, given)))


@cache
def shipped() -> SentenceEncoder:
    return SentenceEncoder(FILE)
