"""Which microphone and speaker are in use, and the player's choice of others."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from companion.audio import choice
from companion.errors import Explained
from companion.workers import Worker


@dataclass
class DeviceChoice:
    named: str = ""
    """In the settings or by a flag."""
    chosen: str = ""
    """By word or on the page. It lapses when the settings name another."""
    in_use: str = ""
    found: list[str] = field(default_factory=list)
    """At the last survey."""

    @property
    def choices(self) -> list[str]:
        return choice.worth_offering([*self.found, *filter(None, [self.in_use])])

    def following(self) -> str | None:
        """The next of the choices, round and round."""
        now = self.chosen if self.chosen in self.choices else self.in_use
        others = [name for name in self.choices if name != now]
        return next((name for name in others if name.casefold() > now.casefold()), next(iter(others), None))


def _survey() -> tuple[list[str], list[str]]:
    with suppress(Explained), closing(Worker("survey", "companion.audio.devices:Survey")) as survey:
        microphones, speakers = survey.call("names", patience=10)
        return microphones, speakers
    return [], []


@dataclass
class DeviceChoices:
    microphone: DeviceChoice = field(default_factory=DeviceChoice)
    speaker: DeviceChoice = field(default_factory=DeviceChoice)
    is_live: bool = False
    """Sound devices are being used at all."""

    @property
    def by_role(self) -> dict[str, DeviceChoice]:
        return {"microphone": self.microphone, "speaker": self.speaker}

    @property
    def speaker_wanted(self) -> tuple[str, str, str]:
        """What the choice of a speaker rests on: its name, the player's choice, and the microphone."""
        microphone = self.microphone.in_use or self.microphone.chosen or self.microphone.named
        return self.speaker.named, self.speaker.chosen, microphone

    def survey(self) -> None:
        """It takes a moment, in a process of its own."""
        self.microphone.found, self.speaker.found = _survey()

    def recall(self, settings: Mapping[str, Any]) -> None:
        for role, device in self.by_role.items():
            named, chosen = settings.get(role, ("", ""))
            device.chosen = chosen if named == device.named else ""

    def choose(self, role: str, name: str, keep: Callable[[str, Any], None]) -> None:
        """`keep` stores a setting."""
        keep(role, (self.by_role[role].named, name))
        self.by_role[role].chosen = name
