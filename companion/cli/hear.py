"""`companion hear`."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from companion.cli import engines, flags, settings
from companion.cli.lines import notice
from companion.dialogue.arbiter import Verdict
from companion.dialogue.conversation import game_names
from companion.errors import AudioError
from companion.games import installed
from companion.language import sentences
from companion.language.command import Value
from companion.language.language import Language
from companion.listening import frames
from companion.listening.clips import Fixed, verdicts_on
from companion.listening.stages import Wanted
from companion.table.game import COMMON_SENTENCES


@click.command()
@click.argument("clips", nargs=-1, required=True)
@click.option(
    "--sentences",
    "sentence_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A hassil sentence file.  [default: the games' own]",
)
@flags.of("wake_word", "engine", "model", "second_pass")
def hear(clips: tuple[str, ...], sentence_file: Path | None, **given: str | None) -> None:
    """Print what it makes of each recording, as JSON."""
    language = Language(sentences.load(sentence_file)) if sentence_file else _own_language()
    chosen = settings.overridden(settings.Settings(), given)
    recognisers = engines.recognisers(chosen, strict=True)
    click.get_current_context().call_on_close(recognisers.close)
    attention, failed = Fixed(language, None if chosen.wake_word else Wanted.ANYTHING), False
    for clip in clips:
        result: dict[str, Any] = {"file": clip, "text": "", "intent": None, "slots": {}, "guess": None}
        try:
            result |= _described(
                verdicts_on(recognisers.ear(attention).hear(frames.recorded(Path(clip))), language)
            )
        except AudioError as error:
            notice(str(error))
            result["error"], failed = str(error), True
        click.echo(json.dumps(result))
    raise SystemExit(failed)


def _own_language() -> Language:
    """Of every game but those whose words come from a player's file."""
    games = installed()
    files = dict.fromkeys(file for game in games.values() if not game.variant for file in game.sentences)
    return Language(sentences.load(COMMON_SENTENCES, *files), names=game_names(games))


def _described(verdicts: list[Verdict]) -> dict[str, Any]:
    """Of several utterances, the longest that is sure, or else the longest guess."""
    if not (meant := [verdict for verdict in verdicts if verdict.readings]):
        return {"text": " ".join(verdict.text for verdict in verdicts if verdict.text)}
    verdict = max(meant, key=lambda verdict: (verdict.is_sure, len(verdict.readings[0].wording)))
    if not verdict.is_sure:
        return {"text": verdict.text, "guess": verdict.wording}
    if verdict.readings[0].is_a_question:
        return {"text": verdict.text}
    command = verdict.readings[0].commands[-1]
    slots: dict[str, list[Value]] = defaultdict(list)
    for name, value in command.slots:
        slots[name].append(value)
    plain = {name: values if len(values) > 1 else values[0] for name, values in slots.items()}
    return {"text": verdict.text, "intent": command.intent, "slots": plain}
