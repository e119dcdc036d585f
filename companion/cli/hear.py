"""`companion hear`."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from companion.audio.errors import AudioError
from companion.cli import engines, options, settings
from companion.cli.notices import notice
from companion.games import installed
from companion.language import sentences, words
from companion.language.command import Value
from companion.language.language import Language
from companion.language.reading import read
from companion.listening import frames
from companion.listening.ear import Ear
from companion.table.sitting import COMMON_SENTENCES, game_names


@click.command()
@click.argument("clips", nargs=-1, required=True)
@click.option(
    "--sentences",
    "sentence_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A hassil sentence file.  [default: the games' own]",
)
@options.flags("wake_word", "engine", "model")
def hear(clips: tuple[str, ...], sentence_file: Path | None, **flags: str | None) -> None:
    """Print what it makes of each recording, as JSON."""
    language = Language(sentences.load(sentence_file)) if sentence_file else _own_language()
    chosen = settings.overridden(settings.Settings(), flags)
    recogniser = engines.recogniser(chosen, strict=True)
    click.get_current_context().call_on_close(recogniser.close)
    ear = Ear(recogniser, words.split(chosen.wake_word or ""), lambda: language)
    failed = False
    for clip in clips:
        result: dict[str, Any] = {"file": clip, "text": "", "intent": None, "slots": {}}
        try:
            result |= _hear(ear, language, Path(clip))
        except AudioError as error:
            notice(str(error))
            result["error"], failed = str(error), True
        click.echo(json.dumps(result))
    raise SystemExit(failed)


def _own_language() -> Language:
    games = installed()
    files = dict.fromkeys(file for game in games.values() for file in game.sentences)
    return Language(sentences.load(COMMON_SENTENCES, *files), names=game_names(games))


def _hear(ear: Ear, language: Language, clip: Path) -> dict[str, Any]:
    utterances = list(ear.utterances(frames.recorded(clip)))
    meant = [u for u in utterances if u.understood and (u.addressed or not ear.wake_word)]
    if not meant:
        return {"text": " ".join(utterance.text for utterance in utterances)}
    text = max(meant, key=lambda utterance: len(utterance.words)).text
    command = read(language, text, typed=False)[0].commands[-1]
    slots: dict[str, list[Value]] = defaultdict(list)
    for name, value in command.slots:
        slots[name].append(value)
    plain = {name: values if len(values) > 1 else values[0] for name, values in slots.items()}
    return {"text": text, "intent": command.intent, "slots": plain}
