"""Piper's neural voices. The library is an optional extra, since it is under the GPL."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from companion import downloads
from companion.audio.errors import AudioError
from companion.audio.sound import Sound
from companion.downloads import File, Progress

PAUSE = 0.15
"""Seconds after each sentence."""


@dataclass(frozen=True)
class Listing:
    name: str
    about: str
    licence: str
    files: tuple[File, ...]

    @property
    def bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    @property
    def folder(self) -> Path:
        return downloads.shelf("voices") / self.name

    def fetch(self, progress: Progress) -> None:
        with downloads.installing(self.folder) as scratch:
            for file in sorted(self.files, key=lambda file: file.bytes):
                downloads.fetch(file, scratch / self.name / file.name, progress)


def catalogue() -> list[Listing]:
    return downloads.catalogue("voice", TypeAdapter(list[Listing]))


class Piper:
    def __init__(self, listing: Listing) -> None:
        try:
            import piper
        except ImportError as error:
            raise AudioError(f"The voice {listing.name} needs Piper: pip install piper-tts.") from error
        try:
            self._voice = piper.PiperVoice.load(listing.folder / f"{listing.name}.onnx")
        except Exception as error:  # The runtime has its own kinds, with no common base.
            raise AudioError(f"The voice in {listing.folder} is missing or damaged.") from error
        self._settings = piper.SynthesisConfig

    def render(self, text: str, speed: float) -> Sound:
        rate = self._voice.config.sample_rate
        chunks = self._voice.synthesize(text, self._settings(length_scale=1 / speed, volume=0.6))
        parts = [*(chunk.audio_float_array for chunk in chunks), np.zeros(round(PAUSE * rate))]
        return Sound(np.concatenate(parts).astype(np.float32), rate)

    def close(self) -> None:
        """It holds nothing but memory."""
