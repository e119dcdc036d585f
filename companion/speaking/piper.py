"""Piper's neural voices. The library is an optional extra, since it is under the GPL."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from companion.audio.sound import Sound
from companion.errors import AudioError, DamagedModel
from companion.speaking.voice import PATIENCE
from companion.workers import Worker, WorkerLost

PAUSE = 0.15
"""Seconds after each sentence."""


class Piper:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._file = folder / f"{folder.name}.onnx"
        self._worker = self._start()

    def render(self, text: str, speed: float) -> Sound:
        with suppress(WorkerLost):
            return self._render(text, speed)
        self._worker.close()
        self._worker = self._start()
        return self._render(text, speed)

    def close(self) -> None:
        self._worker.close()

    def _start(self) -> Worker:
        return Worker("voice", f"{__name__}:Engine", self._file)

    def _render(self, text: str, speed: float) -> Sound:
        sound: Sound = self._worker.call("render", text, speed, patience=PATIENCE + len(text) / 5)
        return sound


class Engine:
    """This runs in a worker."""

    def __init__(self, file: Path) -> None:
        try:
            import piper
        except ImportError as error:
            raise AudioError(f"The voice {file.stem} needs Piper. Run `companion voices fetch`.") from error
        try:
            self._voice = piper.PiperVoice.load(file)
        except Exception as error:  # The runtime has its own kinds, with no common base.
            raise DamagedModel(f"The voice {file.stem} is missing or damaged.") from error
        self._settings = piper.SynthesisConfig

    def render(self, text: str, speed: float) -> Sound:
        rate = self._voice.config.sample_rate
        chunks = self._voice.synthesize(text, self._settings(length_scale=1 / speed, volume=0.6))
        parts = [*(chunk.audio_float_array for chunk in chunks), np.zeros(round(PAUSE * rate))]
        return Sound(np.concatenate(parts).astype(np.float32), rate)
