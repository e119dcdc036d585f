"""Mono sound in memory and in files."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from companion.errors import AudioError

Samples = NDArray[np.float32]
"""Mono, with full scale at 1."""

LOWEST_RATE = 4_000


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples
    rate: int

    @classmethod
    def read(cls, path: Path) -> Self:
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return cls(mono(samples), rate)

    def write(self, to: Path | BinaryIO) -> None:
        with to.open("wb") if isinstance(to, Path) else nullcontext(to) as file:
            soundfile.write(file, self.samples, self.rate, "PCM_16", format="WAV")

    def at(self, rate: int) -> Self:
        return self if rate == self.rate else type(self)(soxr.resample(self.samples, self.rate, rate), rate)

    def scaled(self, gain: float) -> Self:
        """Louder or quieter. Peaks are rounded off, not clipped."""
        return type(self)(np.tanh(self.samples * np.float32(gain)), self.rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def stream(path: Path, rate: int) -> Iterator[Samples]:
    """A recording of any length at `rate`, a second at a time."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            if file.samplerate < LOWEST_RATE:
                raise AudioError(f"{path} is sampled at {file.samplerate} Hz, too low for speech.")
            resampler = soxr.ResampleStream(file.samplerate, rate, 1)
            while len(block := file.read(file.samplerate, dtype="float32", always_2d=True)):
                yield resampler.resample_chunk(mono(block))
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise AudioError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        reason = error.error_string.rstrip(".")
        raise AudioError(
            f"{path} is not audio that I can read ({reason}). Use WAV, FLAC, Ogg or MP3."
        ) from error


def mono(channels: Samples) -> Samples:
    return np.asarray(np.nan_to_num(channels.mean(axis=1), posinf=1, neginf=-1), np.float32)


def pcm(samples: Samples) -> bytes:
    """Signed 16-bit, as recognisers take it."""
    return bytes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
