"""Which of the devices that PortAudio lists is the one to use."""

import re
from collections.abc import Sequence
from typing import NamedTuple

DEFAULT = "default"
"""ALSA's name for whatever the system has been set up to use."""

_CARD_NUMBER = re.compile(r"\s*\(hw:\d+,\d+\)")
_PLUMBING = re.compile(
    r"sysdefault|front|rear|center_lfe|side|surround\d+|iec958|spdif|hdmi|modem|phoneline|dmix|dsnoop|a52|"
    r"lavrate|samplerate|speex(rate)?|upmix|vdownmix|usbstream|oss|jack|events|pipewire|null"
)
"""ALSA's other names for the first card, and for the default."""


class Device(NamedTuple):
    number: int
    name: str
    inputs: int
    outputs: int
    rate: int


def plain(name: str) -> str:
    """Without the card's number, which changes from one boot to the next."""
    return _CARD_NUMBER.sub("", name).strip()


def named(devices: Sequence[Device], name: str) -> Device | None:
    """By any part of its name. The whole of one wins."""
    wanted = plain(name).casefold()
    fitting = [device for device in devices if wanted in device.name.casefold()]
    return min(fitting, key=lambda device: device.name.casefold() != wanted, default=None)


def likeliest_speaker(devices: Sequence[Device], microphone: str) -> Device | None:
    """On ALSA. None leaves it to the system.

    A default that both records and plays is a sound server's, or has been set up. Any other is merely the
    first card, which on a Pi is an empty headphone socket or HDMI.
    """
    records = microphone == DEFAULT  # It may be too busy to show that.
    if any(device.name == DEFAULT and (device.inputs or records) and device.outputs for device in devices):
        return None
    cards = [device for device in devices if not _is_an_alias(device.name)]
    # While the microphone is open, its card seems to have no inputs.
    its = (
        named(cards, microphone.partition(":")[0])
        if microphone
        else next((c for c in cards if c.inputs), None)
    )
    speakers = [card for card in cards if card.outputs]
    beside_it = [speaker for speaker in speakers if its and _card(speaker) == _card(its)]
    return next(iter(beside_it + [speaker for speaker in speakers if "usb" in speaker.name.casefold()]), None)


def worth_offering(names: Sequence[str]) -> list[str]:
    """To a player, in an order that does not depend on the cards' numbers."""
    return sorted({name for name in names if not _PLUMBING.fullmatch(name)}, key=str.casefold)


def _is_an_alias(name: str) -> bool:
    return name == DEFAULT or bool(_PLUMBING.fullmatch(name))


def _card(device: Device) -> str:
    return device.name.partition(":")[0]
