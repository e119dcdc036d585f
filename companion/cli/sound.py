"""Plugging the microphone and the speaker into the table."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion.audio.selection import DeviceChoice, DeviceChoices
from companion.audio.track import Track
from companion.cli import engines
from companion.cli.lines import notice
from companion.cli.plan import Plan
from companion.cli.settings import Settings
from companion.dialogue.exchange import Exchange
from companion.dialogue.machine import Machine
from companion.errors import Explained
from companion.listening.ear import Signal
from companion.listening.echo import Canceller
from companion.listening.frames import RATE, Frame
from companion.listening.microphone import Microphone
from companion.listening.recognisers import Recognisers
from companion.listening.supervisor import Supervisor
from companion.speaking import chimes, natural
from companion.speaking.loudspeaker import PART, Loudspeaker
from companion.speaking.playback import Playback
from companion.table.table import Table


def devices(settings: Settings) -> DeviceChoices:
    return DeviceChoices(DeviceChoice(settings.microphone), DeviceChoice(settings.speaker), is_live=True)


def loudspeaker(plan: Plan, settings: Settings, machine: Machine) -> Loudspeaker:
    narrator = engines.narrator(settings, strict=plan.insists_on("voice"), report=machine.announce)
    with suppress(Explained):  # A catalogue with a mistake is for `companion voices` to explain.
        if not settings.voice and natural.is_worth_offering():
            machine.voice_offer = natural.offer(machine, narrator)
    return Loudspeaker(narrator, Playback(machine.devices, settings.leading_silence), machine, Track(RATE))


def speak_for(table: Table, speaker: Loudspeaker) -> None:
    def say(exchange: Exchange) -> None:
        speaker.hush() if table.silent else speaker.say(exchange, table.delivery)

    def remark(news: str, part: str) -> None:
        if part != PART and not table.silent:
            speaker.remark(news, table.delivery)

    table.watch(say)
    table.machine.watch(remark)


class _Mouth:
    """The loudspeaker, as the listener knows it."""

    def __init__(self, table: Table, speaker: Loudspeaker) -> None:
        self._table, self._speaker, self._canceller = table, speaker, Canceller(speaker.track)

    def marked(self, frame: Frame) -> Frame:
        is_over_a_reply = frame.is_over_a_reply or self._speaker.is_heard_at(frame.time)
        return self._canceller.cleaned(frame)._replace(
            is_over_a_reply=is_over_a_reply and not frame.is_pressed
        )

    def react(self, signal: Signal) -> None:
        if signal == Signal.CUT_IN:
            self._speaker.hush()
        elif not (self._table.asleep or self._table.silent):
            self._speaker.chime(chimes.LISTENING if signal == Signal.WAITING else chimes.MISSED)


def supervisor(
    plan: Plan, settings: Settings, table: Table, speaker: Loudspeaker | None, report: Callable[[str], None]
) -> Supervisor:
    def recognisers(with_whisper: bool) -> Recognisers:
        wanted = settings if with_whisper else settings.model_copy(update={"second_pass": "off"})
        strict = plan.insists_on("engine", "model")
        return engines.recognisers(wanted, strict=strict, is_live=True, may_download=True, report=report)

    microphone = partial(Microphone, table.machine.devices.microphone)
    watch = Supervisor(table, microphone, recognisers, _Mouth(table, speaker) if speaker else None)
    watch.on_listening = lambda: notice(
        f'Listening for "{settings.wake_word}".' if settings.wake_word else "Listening."
    )
    return watch
