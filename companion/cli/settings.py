"""How this machine is set up: a TOML file, with flags on top."""

import json
import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

from companion import toml_files
from companion.errors import Explained
from companion.language import words

FILE_NAME = "settings.toml"
LONGEST_WAKE_WORD = 40

Check = Callable[[Any, str], Any]
"""Takes what was given and where, and gives the value or raises `Explained`."""


def _text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.isprintable():
        raise Explained(f"{where} takes a name in quotes, not {str(value)[:40]!r}.")
    return value.strip()


def _wake_word(value: object, where: str) -> str | None:
    text = "off" if value is False else _text(value, where)
    parts = words.spoken(words.split(text[:LONGEST_WAKE_WORD]))
    if len(text) > LONGEST_WAKE_WORD or not parts or not all(part.strip("'").isalpha() for part in parts):
        raise Explained(
            f"{where} takes a word or a short phrase of up to {LONGEST_WAKE_WORD} letters, or off."
        )
    return None if parts == ("off",) else words.join(parts)


def _engine(value: object, where: str) -> str:
    name = str(value).casefold().removeprefix("pocket") or "auto"
    return toml_files.nearest(name, ("auto", "vosk", "sphinx"), where, "takes auto, vosk or sphinx")


def _second_pass(value: object, where: str) -> str:
    name = {"true": "auto", "on": "auto", "false": "off"}.get(text := str(value).casefold(), text)
    return toml_files.nearest(name, ("auto", "off"), where, "takes auto or off")


def _between(least: int, most: int, unit: str = "", *, whole: bool = True) -> Check:
    def check(value: object, where: str) -> float:
        number = words.numeral(str(value)[:40].strip(" %s").replace(",", "."))
        if number is None or not least <= number <= most or (whole and not isinstance(number, int)):
            raise Explained(f"{where} takes {least} to {most}{unit}, not {str(value)[:40]!r}.")
        return number

    return check


def _address(value: object, where: str) -> str:
    try:
        return str(IPv4Address(_text(value, where) or "0.0.0.0"))
    except ValueError as error:
        raise Explained(f"{where} takes an address such as 192.168.1.20, not {str(value)[:40]!r}.") from error


def _setting(default: object, check: Check, about: str) -> Any:
    return field(default=default, metadata={"check": check, "about": about})


@dataclass(frozen=True)
class Settings:
    microphone: str = _setting("", _text, "Any part of its name; `companion doctor` lists them.")
    speaker: str = _setting("", _text, "The same. Left empty, each is the system's default.")
    wake_word: str | None = _setting("companion", _wake_word, 'What to say first, or "off".')
    engine: str = _setting(
        "auto", _engine, "The recogniser: vosk, sphinx, or auto for Vosk if it has a model."
    )
    model: str = _setting("", _text, "Another Vosk model: its folder, or its name in `companion models`.")
    second_pass: str = _setting(
        "auto", _second_pass, 'Whisper hears each command again: "auto" if it has its model, or "off".'
    )
    voice: str = _setting(
        "", _text, 'A name in `companion voices`, or "system". Left empty, Piper if installed.'
    )
    rate: int = _setting(100, _between(50, 200, " per cent"), "How fast it speaks, from 50 to 200 per cent.")
    volume: int = _setting(100, _between(10, 400, " per cent"), "How loud, from 10 to 400 per cent.")
    leading_silence: float = _setting(
        0,
        _between(0, 5, " seconds", whole=False),
        "Seconds before each reply, for a Bluetooth or HDMI speaker that swallows the first word.",
    )
    port: int = _setting(8640, _between(0, 65535), "The page's port; 0 for any that is free.")
    lan: bool | None = _setting(
        None,
        toml_files.boolean,
        "Serve the page on the home network, to paired devices. Unless it is set, only the service does.",
    )
    lan_address: str = _setting(
        "0.0.0.0", _address, "One of this machine's addresses, to serve only on that."
    )


ENTRIES: Mapping[str, Mapping[str, Any]] = {entry.name: entry.metadata for entry in fields(Settings)}


def read(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    with toml_files.reading(path) as given:
        named = {toml_files.nearest(key, ENTRIES, key, "is not a setting"): v for key, v in _flat(given)}
        return replace(Settings(), **{key: ENTRIES[key]["check"](value, key) for key, value in named.items()})


def overridden(settings: Settings, flags: Mapping[str, object]) -> Settings:
    """By those flags that were given."""
    given = {key: value for key, value in flags.items() if value is not None}
    if given.get("engine") == "sphinx":
        given.setdefault("model", "")
    if given.get("model"):
        given.setdefault("engine", "vosk")
    checked = {
        key: ENTRIES[key]["check"](value, f"--{key.replace('_', '-')}") for key, value in given.items()
    }
    return replace(settings, **checked)


def template() -> str:
    lines = ["# The companion's settings. Take the # from a line to change it, then restart the companion."]
    for key, entry in ENTRIES.items():
        default = getattr(Settings(), key)
        lines += ["", textwrap.fill(entry["about"], 100, initial_indent="## ", subsequent_indent="## ")]
        lines.append(f"# {key} = {json.dumps(True if default is None else default)}")
    return "\n".join(lines) + "\n"


def _flat(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Headings may be used to tidy the file, and mean nothing."""
    for key, value in table.items():
        yield from _flat(value) if isinstance(value, dict) else [(key, value)]
