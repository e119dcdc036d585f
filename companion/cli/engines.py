"""Choosing the recogniser and the voice."""

from pathlib import Path

import click

from companion.audio.errors import AudioError
from companion.cli.models import download
from companion.cli.notices import notice
from companion.downloads import DownloadError
from companion.errors import Explained
from companion.language.words import Words
from companion.listening.models import catalogue
from companion.listening.recogniser import Recogniser
from companion.speaking import piper
from companion.speaking.system_voice import SystemVoice
from companion.speaking.voice import Voice


def choose(engine: str | None, model: Path | None, wake_word: Words, *, may_download: bool) -> Recogniser:
    """Vosk if it can be had. Otherwise PocketSphinx, unless the player asked for Vosk by name or model."""
    if engine == "sphinx" and model:
        raise click.UsageError("--model takes a Vosk model, so it cannot go with --engine sphinx.")
    if engine != "sphinx":
        try:
            return _able_to_hear(wake_word, _vosk(model or _default_model(may_download)), "The Vosk model")
        except Explained as error:
            if engine or model:
                raise
            notice(f"{error} Listening with PocketSphinx.")
    from companion.listening.sphinx import Sphinx

    return _able_to_hear(wake_word, Sphinx(), "PocketSphinx")


def choose_voice(name: str | None) -> Voice:
    """The Piper voice that is named, or else any that is installed, or else the system's."""
    installed = [voice for voice in piper.catalogue() if voice.folder.exists()] if name != "system" else []
    chosen = next((voice for voice in installed if (name or "").casefold() in voice.name.casefold()), None)
    if name not in (None, "system") and not chosen:
        raise click.UsageError(f"The voice {name} is not installed. See `companion voices`.")
    try:
        return piper.Piper(chosen) if chosen else SystemVoice()
    except AudioError as error:
        notice(f"{error} Speaking with the system's voice.")
        return SystemVoice()


def _vosk(folder: Path) -> Recogniser:
    try:
        from companion.listening.vosk import Vosk
    except OSError as error:
        raise AudioError(f"Vosk cannot load ({error}). On Debian, install libatomic1.") from error
    return Vosk(folder)


def _default_model(may_download: bool) -> Path:
    cure = "To get it, run `companion models fetch`."
    for model in catalogue()[:1]:
        if may_download and not model.folder.exists() and not model.tried.exists():
            try:
                download(model)
            except DownloadError as error:
                raise AudioError(f"{error} {cure}") from error
        if model.folder.exists():
            return model.folder
    raise AudioError(f"There is no Vosk model. {cure}")


def _able_to_hear(wake_word: Words, recogniser: Recogniser, name: str) -> Recogniser:
    for word in wake_word:
        if not recogniser.knows(word):
            raise AudioError(f'{name} does not know the wake word "{word}".')
    return recogniser
