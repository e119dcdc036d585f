"""Replies as numbered WAV files, in place of a loudspeaker."""

from pathlib import Path

import numpy as np

from companion import files
from companion.audio.sound import Sound
from companion.dialogue.preferences import Delivery
from companion.errors import AudioError
from companion.speaking.narrator import Narrator


class Folder:
    def __init__(self, path: Path, narrator: Narrator) -> None:
        self._path = path
        self._narrator = narrator
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise AudioError(f"Cannot write replies to {path}: {error.strerror}.") from error
        self._count = max((int(file.stem) for file in path.glob("*.wav") if file.stem.isdecimal()), default=0)

    def say(self, reply: str, delivery: Delivery) -> None:
        if not (sentences := list(self._narrator.read([reply], delivery))):
            return
        self._count += 1
        whole = Sound(np.concatenate([sentence.samples for sentence in sentences]), sentences[0].rate)
        with files.replacing(self._path / f"{self._count:04}.wav") as new:
            whole.write(new)
