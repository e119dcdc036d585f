"""The options that override the settings file."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from companion.cli import settings
from companion.cli.settings import ENTRIES, Settings
from companion.errors import Explained

Command = TypeVar("Command", bound=Callable[..., Any])

_FLAGS = {
    "microphone": ("NAME", "Any part of its name; see `companion doctor`."),
    "speaker": ("NAME", "The same."),
    "wake_word": (
        "WORD|off",
        'What to say first, so that it knows that you mean it.  [default: "companion"]',
    ),
    "engine": ("vosk|sphinx", "The recogniser.  [default: vosk if it has a model]"),
    "model": ("DIR", "Another Vosk model."),
    "second_pass": ("auto|off", "Whisper hears each command again.  [default: auto, if it has its model]"),
    "voice": ("NAME|system", "[default: a Piper voice if one is installed]"),
    "rate": ("PERCENT", "How fast it speaks."),
    "volume": ("PERCENT", "How loud."),
    "leading_silence": ("SECONDS", "For a speaker that swallows the first word."),
    "port": ("N", f"The page's port; 0 for any that is free.  [default: {Settings().port}]"),
}


def of(*names: str) -> Callable[[Command], Command]:
    """An option for each of these settings, or else for all."""

    def decorate(command: Command) -> Command:
        for name in reversed(names or _FLAGS):
            metavar, about = _FLAGS[name]
            option = click.option(settings.flag(name), metavar=metavar, help=about, callback=_check)
            command = option(command)
        return command

    return decorate


def _check(_: click.Context, option: click.Parameter, value: str | None) -> str | None:
    try:
        settings.overridden(Settings(), {option.name or "": value})
    except Explained as error:
        raise click.UsageError(str(error)) from error
    return value


def taken_from(given: dict[str, Any]) -> dict[str, Any]:
    """Removes the settings from a command's arguments."""
    return {name: given.pop(name) for name in ENTRIES if name in given}
