"""Running Whisper: from sound to the odds of each token that could come next in a transcript.

Whisper was trained on 30 seconds at a time, padded with silence, and without that padding it cannot tell
where speech ends. But the padding is much the same every time. So it is encoded once, and a sample of its
keys and values stands in for it, in the encoder and the decoder alike, weighted as if all were there.
"""

import copy
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from companion.audio.sound import Samples
from companion.listening.frames import RATE
from companion.listening.whisper import graphs
from companion.listening.whisper.spelling import END, Tokens

WINDOW, HOP, BANDS = 400, 160, 80
STEP = 2 * HOP
"""Samples for each of the encoder's positions."""
POSITIONS = 1500
ENCODED_SILENCE = 20
"""Positions of padding that are encoded afresh with the speech."""
SAMPLED = np.arange(POSITIONS - 1, 150, -6)
"""The positions of padding that stand in for the rest."""
LOUDEST = 0.9
"""The spectrogram's peak, in bels. Every utterance is brought to it, so that the padding always matches."""

Floats = NDArray[np.float32]
_NOTHING = [np.zeros((graphs.HEADS, 0, graphs.HEAD_WIDTH), np.float32)] * len(graphs.PAST)


class Network:
    def __init__(self, encoder: Path, decoder: Path) -> None:
        encoders, decoders = graphs.weights(encoder), graphs.weights(decoder)
        self._encoder = _session(graphs.encoder(encoders, decoders))
        self.decoder = _session(graphs.decoder(decoders))
        self._embeddings = {name: value for name, value in decoders.items() if name.startswith("embed_")}
        self.chooser = _session(graphs.chooser(self._embeddings))
        self._positions = encoders["embed_positions.weight"]
        burst = np.random.default_rng(0).standard_normal(RATE, np.float32)
        self._padding = [part[:, SAMPLED] for part in self._encode_whole(burst)]

    def hear(self, speech: Samples) -> "Transcripts":
        length = min(len(speech) // STEP + ENCODED_SILENCE, POSITIONS - 1)
        count = int((length <= SAMPLED).sum())
        padding = [part[:, :count] for part in self._padding]
        mask = np.zeros(count + length, np.float32)
        mask[:count] = np.log((POSITIONS - length) / count)
        own = self._encode(speech, length, padding[len(graphs.SOUND) :], mask)
        sound = [np.concatenate([padding[n], own[n]], axis=1) for n in range(len(graphs.SOUND))]
        return Transcripts(self, sound, mask)

    def hear_in_full(self, speech: Samples) -> "Transcripts":
        """With all 30 seconds encoded: the yardstick for `hear`."""
        return Transcripts(self, self._encode_whole(speech)[: len(graphs.SOUND)], np.zeros(1, np.float32))

    def embedded(self, texts: Sequence[Tokens]) -> Floats:
        """The last token of each, at its position."""
        tokens = graphs.real(self._embeddings, "embed_tokens.weight", [text[-1] for text in texts])
        return np.asarray(tokens + self._embeddings["embed_positions.weight"][[len(t) - 1 for t in texts]])

    def _encode_whole(self, speech: Samples) -> list[Floats]:
        """As Whisper was trained to."""
        return self._encode(speech, POSITIONS, _NOTHING, np.zeros(1, np.float32))

    def _encode(self, speech: Samples, length: int, past: list[Floats], mask: Floats) -> list[Floats]:
        padded = np.pad(speech, (0, length * STEP))[: length * STEP]
        given = {
            "spectrogram": spectrogram(padded)[None],
            "positions": self._positions[:length],
            "mask": mask,
        }
        return list(self._encoder.run(None, given | dict(zip(graphs.PAST, past, strict=True))))


class Transcripts:
    """The ways in which one utterance could be written. What they begin with in common is worked out once."""

    def __init__(self, network: Network, sound: list[Floats], mask: Floats) -> None:
        self._network = network
        self._sound = dict(zip(graphs.SOUND, sound, strict=True), sound_mask=mask)
        self._past = _NOTHING
        self._sees: dict[Tokens, list[int]] = {(): []}
        """For each beginning, the places in the cache of its own tokens."""
        self._states: dict[Tokens, Floats] = {}

    def after(self, texts: Sequence[Tokens]) -> dict[Tokens, Floats]:
        """For each text, the log probability of every token that could follow it."""
        new = []
        for text in texts:
            known = next(length for length in range(len(text), -1, -1) if text[:length] in self._sees)
            for length in range(known, len(text)):
                self._sees[text[: length + 1]] = [*self._sees[text[:length]], len(self._sees) - 1]
                new.append(text[: length + 1])
        if new:
            self._decode(new)
        [odds] = self._network.chooser.run(None, {"states": np.array([self._states[text] for text in texts])})
        return dict(zip(texts, odds, strict=True))

    def scores(self, opening: Tokens, texts: Sequence[Tokens]) -> list[float]:
        """The log probability of each text after the opening, given that something follows each of its tokens."""
        odds = self.after(
            list(dict.fromkeys(opening + text[:at] for text in texts for at in range(len(text))))
        )

        def score(before: Tokens, token: int) -> float:
            return float(odds[before][token]) - math.log1p(-0.999 * math.exp(odds[before][END]))

        return [sum(score(opening + text[:at], token) for at, token in enumerate(text)) for text in texts]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._sees, twin._states = dict(self._sees), dict(self._states)
        return twin

    def _decode(self, texts: list[Tokens]) -> None:
        mask = np.full((len(texts), len(self._sees) - 1), -np.inf, np.float32)
        for row, text in zip(mask, texts, strict=True):
            row[self._sees[text]] = 0
        given = dict(
            zip(graphs.PAST, self._past, strict=True), tokens=self._network.embedded(texts), mask=mask
        )
        states, *self._past = self._network.decoder.run(None, given | self._sound)
        self._states.update(zip(texts, states, strict=True))


def spectrogram(samples: Samples) -> Floats:
    """Log-mel, as Whisper takes it."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, WINDOW // 2, "reflect"), WINDOW)
    power = np.abs(np.fft.rfft(windows[:-1:HOP] * np.hanning(WINDOW + 1)[:-1].astype(np.float32))) ** 2
    bels = np.log10(_mel_filters() @ power.T + 1e-20)
    return np.asarray((np.maximum(bels - bels.max(), -8) + LOUDEST + 4) / 4, np.float32)


@cache
def _mel_filters() -> Floats:
    """Triangles of equal area on Slaney's scale, which is linear below 1 kHz and logarithmic above."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = (edges[band : band + 3] for band in range(BANDS))
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in triangles], np.float32)


def _session(model: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # More would spin while they wait.
    options.enable_cpu_mem_arena = False  # It would keep for good what the first, long encoding needs.
    options.enable_mem_pattern = False  # No two inputs have the same shape.
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    session._model_bytes = None  # A second copy of the weights, kept only for changing provider.
    return session
