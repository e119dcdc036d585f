"""How this machine is set up: a TOML file, with flags on top."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidateAs,
)

from companion import toml_files
from companion.dialogue.wake_word import USUAL, from_setting
from companion.language import words
from companion.toml_files import BOOLEAN, checked, one_of, refusing, takes, validated_as

FILE_NAME = "settings.toml"

_SWITCH = {"true": "auto", "on": "auto", "false": "off"}


def flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def _between(kind: object, least: int, most: int, unit: str = "") -> ValidateAs:
    return validated_as(
        kind,
        Field(ge=least, le=most),
        BeforeValidator(lambda value: words.numeral(str(value)[:40].strip(" %s").replace(",", "."))),
        refusing(lambda value: f"{takes(f'{least} to {most}{unit}', value)}."),
    )


Name = Annotated[
    str,
    StringConstraints(strict=True, pattern=r"^(?: |[^\p{C}\p{Z}])*$"),
    AfterValidator(str.strip),
    refusing(lambda value: f"{takes('a name in quotes', value)}."),
]
WakeWord = Annotated[
    str | None,
    ValidateAs(Name, from_setting),
    BeforeValidator(lambda value: "off" if value is False else value),
]
_IPV4 = Annotated[
    IPv4Address,
    BeforeValidator(lambda text: text or "0.0.0.0"),
    refusing(lambda text: f"{takes('an address such as 192.168.1.20', text)}."),
]
Address = Annotated[Name, AfterValidator(TypeAdapter(_IPV4).validate_python), AfterValidator(str)]
Engine = Annotated[
    str,
    one_of(("auto", "vosk", "sphinx"), lambda _: "takes auto, vosk or sphinx"),
    BeforeValidator(lambda value: str(value).casefold().removeprefix("pocket") or "auto"),
]
SecondPass = Annotated[
    str,
    one_of(("auto", "off"), lambda _: "takes auto or off"),
    BeforeValidator(lambda value: _SWITCH.get(str(value).casefold(), value)),
]


class Settings(BaseModel):
    """Each field's docstring is its comment in the file, and its alias is its flag."""

    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, alias_generator=flag, populate_by_name=True
    )

    microphone: Name = ""
    """Any part of its name; `companion doctor` lists them. Left empty, the system's default."""
    speaker: Name = ""
    """Any part of its name. Left empty, the system's default, else the microphone's own, else one on USB."""
    wake_word: WakeWord = USUAL
    """What to say first, or "off"."""
    engine: Engine = "auto"
    """The recogniser: vosk, sphinx, or auto for Vosk if it has a model."""
    model: Name = ""
    """Another Vosk model: its folder, or its name in `companion models`."""
    second_pass: SecondPass = "auto"
    """Whisper hears each command again: "auto" if it has its model, or "off"."""
    voice: Name = ""
    """A name in `companion voices`, or "system". Left empty, Piper if installed."""
    rate: Annotated[int, _between(int, 50, 200, " per cent")] = 100
    """How fast it speaks, from 50 to 200 per cent."""
    volume: Annotated[int, _between(int, 10, 400, " per cent")] = 100
    """How loud, from 10 to 400 per cent."""
    leading_silence: Annotated[float, _between(int | float, 0, 5, " seconds")] = 0
    """Seconds before each reply, for a Bluetooth or HDMI speaker that swallows the first word."""
    port: Annotated[int, _between(int, 0, 65535)] = 8640
    """The page's port; 0 for any that is free."""
    lan: Annotated[bool | None, BOOLEAN] = None
    """Serve the page on the home network, to paired devices. Unless it is set, only the service does."""
    lan_address: Address = "0.0.0.0"
    """One of this machine's addresses, to serve only on that."""


ENTRIES = Settings.model_fields


def read(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    with toml_files.reading(path) as given:
        named = {toml_files.nearest(key, ENTRIES, key, "is not a setting"): v for key, v in _flat(given)}
        settings: Settings = checked(Settings, named)
    return settings


def overridden(settings: Settings, flags: Mapping[str, object]) -> Settings:
    """By those flags that were given."""
    given = {key: value for key, value in flags.items() if value is not None}
    if given.get("engine") == "sphinx":
        given.setdefault("model", "")
    if given.get("model"):
        given.setdefault("engine", "vosk")
    flagged = checked(Settings, {flag(key): value for key, value in given.items()})
    return settings.model_copy(update={key: getattr(flagged, key) for key in given})


def template() -> str:
    lines = ["# The companion's settings. Take the # from a line to change it, then restart the companion."]
    for key, entry in ENTRIES.items():
        default = getattr(Settings(), key)
        lines += [
            "",
            textwrap.fill(entry.description or "", 100, initial_indent="## ", subsequent_indent="## "),
        ]
        lines.append(f"# {key} = {json.dumps(True if default is None else default)}")
    return "\n".join(lines) + "\n"


def _flat(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Headings may be used to tidy the file, and mean nothing."""
    for key, value in table.items():
        yield from _flat(value) if isinstance(value, dict) else [(key, value)]
