"""What `companion doctor` checks by speaking and listening."""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from companion.audio.selection import DeviceChoices
from companion.audio.sound import Sound
from companion.cli import engines
from companion.cli.checks import Finding
from companion.cli.settings import Settings
from companion.dialogue import arbiter
from companion.dialogue.arbiter import Speech
from companion.dialogue.preferences import Delivery
from companion.errors import Explained
from companion.language import sentences
from companion.language.language import Language
from companion.listening import frames
from companion.listening.clips import Fixed, verdicts_on
from companion.listening.frames import Frame
from companion.listening.microphone import Microphone
from companion.listening.recognisers import Recognisers
from companion.listening.stages import Wanted
from companion.listening.whisper.second_pass import SecondPass
from companion.speaking.playback import Playback

PHRASE = "This is a test: one, two, three, four."
SENTENCES = Path(__file__).with_name("sound_check.yaml")
FETCH = "Run `companion models fetch` or `companion models install FILE`."

# In seconds.
BEFORE, AFTER = 1.0, 1.5
SLOWEST = 1.5
"""The longest that the second pass may take to hear the test phrase."""
# In decibels.
DEAD = -80
FAINT = -45
CLEAR = 12
"""The phrase above the room."""
MOST_CLIPPED = 0.002
"""Of the samples."""


def examine(settings: Settings, devices: DeviceChoices) -> Iterator[Finding]:
    devices.survey()
    with ExitStack() as cleanup:
        microphone = cleanup.enter_context(closing(Microphone(devices.microphone)))
        playback = cleanup.enter_context(closing(Playback(devices, settings.leading_silence)))
        found = [_device("microphone", devices, microphone), _device("speaker", devices, playback)]
        yield from found
        recognisers, finding = _recognisers(settings, cleanup)
        yield finding
        phrase, finding = _voice(settings)
        yield finding
        yield _second_pass(settings, recognisers, phrase)
        if not found[0].cure:
            try:
                yield from _listen(microphone, playback, [] if found[1].cure else phrase, recognisers)
            except Explained as error:
                yield Finding("round trip", str(error), "Plug it in again, straight into the machine.")


def _device(role: str, devices: DeviceChoices, device: Microphone | Playback) -> Finding:
    names = devices.by_role[role].found
    others = f" There are: {'; '.join(names)}." if names else ""
    try:
        name, rate, _ = device.format()
    except Explained as error:
        cure = f"Plug one in, stop whatever is using it, or name one with `{role}` in the settings."
        return Finding(role, f"{error}{others}", cure)
    return Finding(role, f"{name}, at {rate} Hz.{others}")


def _recognisers(settings: Settings, cleanup: ExitStack) -> tuple[Recognisers | None, Finding]:
    cure = f"{FETCH} Or set another model or wake_word."
    troubles: list[str] = []
    try:
        recognisers = engines.recognisers(settings, strict=False, report=troubles.append)
    except Explained as error:
        return None, Finding("model", str(error), cure)
    cleanup.callback(recognisers.close)
    finding = (
        Finding("model", " ".join(troubles), cure) if troubles else Finding("model", f"{recognisers.name}.")
    )
    recognisers.first.wake_word = ()  # It has been checked, and the test phrase has none.
    return recognisers, finding


def _second_pass(settings: Settings, recognisers: Recognisers | None, phrase: Sequence[Sound]) -> Finding:
    """It is given the voice's phrase directly, so that neither the room nor a device comes into it."""
    if settings.second_pass == "off":
        return Finding("second pass", "It is switched off.")
    if not (recognisers and isinstance(second := recognisers.transcriber, SecondPass)):
        return Finding(
            "second pass", "There is none, so it will mishear more. `companion models fetch` gets it."
        )
    if not phrase:
        return Finding("second pass", "Whisper has loaded. Without a voice, it cannot be timed.")
    speech = np.concatenate([sound.at(frames.RATE).samples for sound in phrase])
    cure = 'Stop whatever keeps the machine busy, cool it, or set second_pass = "off".'
    try:
        second.expect(language := Language(sentences.load(SENTENCES)), ())
        second.wait()
        began = time.monotonic()
        heard = second.hear(speech, Wanted.ANYTHING)
    except Explained as error:
        return Finding("second pass", str(error), cure)
    took = time.monotonic() - began
    if not arbiter.on_hearing(language, Speech(heard.candidates)).readings:
        return Finding(
            "second pass", f'Whisper took the phrase for "{heard.text}".', f"Delete its folder. {FETCH}"
        )
    detail = f"Whisper took {1000 * took:.0f} ms over {len(speech) / frames.RATE:.1f} seconds of speech."
    return Finding("second pass", detail, cure if took > SLOWEST else None)


def _voice(settings: Settings) -> tuple[list[Sound], Finding]:
    troubles: list[str] = []
    with closing(engines.narrator(settings, strict=False, report=troubles.append)) as narrator:
        try:
            phrase = list(narrator.read([PHRASE], Delivery()))
        except Explained as error:
            return [], Finding("voice", str(error), "Run: sudo apt install espeak-ng")
    if troubles:
        return phrase, Finding("voice", troubles[0], 'Install it again, or set voice = "system".')
    return phrase, Finding("voice", f"It speaks with {narrator.voice.name}.")


def _listen(
    microphone: Microphone, playback: Playback, phrase: Sequence[Sound], recognisers: Recognisers | None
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
    if phrase and recognisers:
        yield _round_trip(heard, recognisers, audible=peak > floor + CLEAR)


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


def _round_trip(heard: Sequence[Frame], recognisers: Recognisers, audible: bool) -> Finding:
    language = Language(sentences.load(SENTENCES))
    events = recognisers.ear(Fixed(language, Wanted.ANYTHING)).hear(heard)
    if any(verdict.readings for verdict in verdicts_on(events, language)):
        return Finding("round trip", f'It said "{PHRASE}", and heard that.')
    if audible:
        cure = "Quieten the room, or move the microphone. If the first word was lost, set leading_silence."
        return Finding("round trip", "It heard a sound, but not the phrase.", cure)
    cure = (
        "Turn the speaker up, or name another. With headphones or an echo-cancelling speaker, this is normal."
    )
    return Finding("round trip", "It said a phrase, and did not hear it.", cure)
