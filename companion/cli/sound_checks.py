"""What `companion doctor` checks by speaking and listening."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from companion.audio.sound import Sound
from companion.cli import engines
from companion.cli.checks import Finding
from companion.cli.settings import Settings
from companion.errors import Explained
from companion.language import sentences
from companion.language.language import Language
from companion.listening import frames
from companion.listening.ear import Ear
from companion.listening.frames import Frame
from companion.listening.microphone import Microphone
from companion.listening.recogniser import Recogniser
from companion.speaking.playback import Playback
from companion.table.sitting import Delivery
from companion.workers import Worker

PHRASE = "This is a test: one, two, three, four."
SENTENCES = Path(__file__).with_name("sound_check.yaml")

# In seconds.
BEFORE, AFTER = 1.0, 1.5
# In decibels.
DEAD = -80
FAINT = -45
CLEAR = 12
"""The phrase above the room."""
MOST_CLIPPED = 0.002
"""Of the samples."""


def examine(settings: Settings) -> Iterator[Finding]:
    with ExitStack() as cleanup:
        microphone = cleanup.enter_context(closing(Microphone(settings.microphone)))
        playback = cleanup.enter_context(closing(Playback(settings.speaker, settings.leading_silence)))
        devices = [_device("microphone", "input", microphone), _device("speaker", "output", playback)]
        yield from devices
        recogniser, finding = _recogniser(settings, cleanup)
        yield finding
        phrase, finding = _voice(settings)
        yield finding
        if not devices[0].cure:
            try:
                yield from _listen(microphone, playback, [] if devices[1].cure else phrase, recogniser)
            except Explained as error:
                yield Finding("round trip", str(error), "Plug it in again, straight into the machine.")


def _device(role: str, direction: str, device: Microphone | Playback) -> Finding:
    names = []
    with suppress(Explained), closing(Worker("survey", "companion.audio.devices:Survey")) as survey:
        names = survey.call("names", direction, patience=10)
    others = f" There are: {'; '.join(names)}." if names else ""
    try:
        name, rate, _ = device.format()
    except Explained as error:
        cure = f"Plug one in, stop whatever is using it, or name one with `{role}` in the settings."
        return Finding(role, f"{error}{others}", cure)
    return Finding(role, f"{name}, at {rate} Hz.{others}")


def _recogniser(settings: Settings, cleanup: ExitStack) -> tuple[Recogniser | None, Finding]:
    cure = (
        "Run `companion models fetch` or `companion models install FILE`, or set another model or wake_word."
    )
    troubles: list[str] = []
    try:
        recogniser = engines.recogniser(settings, strict=False, report=troubles.append)
    except Explained as error:
        return None, Finding("model", str(error), cure)
    cleanup.callback(recogniser.close)
    return recogniser, Finding("model", troubles[0], cure) if troubles else Finding(
        "model", f"{recogniser.name}."
    )


def _voice(settings: Settings) -> tuple[list[Sound], Finding]:
    troubles: list[str] = []
    with closing(engines.narrator(settings, strict=False, report=troubles.append)) as narrator:
        try:
            phrase = list(narrator.read(PHRASE, Delivery()))
        except Explained as error:
            return [], Finding("voice", str(error), "Run: sudo apt install espeak-ng")
    if troubles:
        return phrase, Finding("voice", troubles[0], 'Install it again, or set voice = "system".')
    return phrase, Finding("voice", f"It speaks with {narrator.voice.name}.")


def _listen(
    microphone: Microphone, playback: Playback, phrase: Sequence[Sound], recogniser: Recogniser | None
) -> Iterator[Finding]:
    def play() -> None:
        with suppress(Explained):  # It is then not heard, which is the finding.
            playback.play(phrase)

    stream = microphone.listen()
    room = list(islice(stream, round(BEFORE / frames.SECONDS)))
    (playing := threading.Thread(target=play, daemon=True)).start()
    heard = [*room]
    while playing.is_alive():
        heard.append(next(stream))
    heard += islice(stream, round(AFTER / frames.SECONDS))
    floor, peak = float(np.median(_levels(room))), max(_levels(heard))
    yield _level(floor, peak, spoke=bool(phrase))
    clipped = float(np.mean([np.abs(frame.samples) > 0.98 for frame in heard]))
    cure = (
        "Turn the microphone's gain down in alsamixer, or move it back." if clipped > MOST_CLIPPED else None
    )
    yield Finding("clipping", f"{clipped:.1%} of the samples are at full scale.", cure)
    if phrase and recogniser:
        yield _round_trip(heard, recogniser, audible=peak > floor + CLEAR)


def _levels(heard: Sequence[Frame]) -> list[float]:
    return [20 * math.log10(frame.samples.std() + 1e-5) for frame in heard]


def _level(floor: float, peak: float, spoke: bool) -> Finding:
    detail = f"The room is at {floor:.0f} dB, and the loudest sound at {peak:.0f} dB."
    if peak < DEAD:
        return Finding(
            "level", "The microphone gives only silence.", "Unmute it in alsamixer, or name another."
        )
    if spoke and floor + CLEAR < peak < FAINT:
        return Finding("level", detail, "Turn the microphone's gain up in alsamixer, or move it nearer.")
    return Finding("level", detail)


def _round_trip(heard: Sequence[Frame], recogniser: Recogniser, audible: bool) -> Finding:
    language = Language(sentences.load(SENTENCES))
    if any(utterance.understood for utterance in Ear(recogniser, (), lambda: language).utterances(heard)):
        return Finding("round trip", f'It said "{PHRASE}", and heard that.')
    if audible:
        cure = "Quieten the room, or move the microphone. If the first word was lost, set leading_silence."
        return Finding("round trip", "It heard a sound, but not the phrase.", cure)
    cure = (
        "Turn the speaker up, or name another. With headphones or an echo-cancelling speaker, this is normal."
    )
    return Finding("round trip", "It said a phrase, and did not hear it.", cure)
