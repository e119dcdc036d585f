"""`companion games` and `companion phrases`."""

import json
from pathlib import Path

import click

from companion.cli import options
from companion.cli.data_folder import games_to_read
from companion.dialogue import saves
from companion.dialogue.conversation import Conversation
from companion.games import installed
from companion.language import sentences
from companion.language.language import Language
from companion.table.game import COMMON_SENTENCES


@click.command()
@options.data_dir
@options.as_json
def games(data_dir: Path, as_json: bool) -> None:
    """List the saved games, the latest first."""
    with games_to_read(data_dir) as store:
        now, saved = Conversation(store, installed()), store.saves()
        for save in saved:
            summary = saves.describe(now, save)
            if as_json:
                row = {
                    "id": save.id,
                    "game": save.kind,
                    "summary": summary,
                    "played_at": save.played_at.isoformat(),
                }
                click.echo(json.dumps(row))
            else:
                click.echo(f"{save.id:>3}  {save.played_at.astimezone():%Y-%m-%d %H:%M}  {summary}")
    if not as_json:
        click.echo("Go back to one with `companion play --resume N`." if saved else "No games are saved.")


@click.command()
@click.argument("game", type=click.Choice(list(installed()), case_sensitive=False), required=False)
def phrases(game: str | None) -> None:
    """List an example of everything that you can say."""
    always = Language(sentences.load(COMMON_SENTENCES)).examples()
    sections = {
        each.title: [
            e
            for e in Language(sentences.load(COMMON_SENTENCES, *each.sentences)).examples()
            if e not in always
        ]
        for each in installed().values()
        if game in (None, each.name)
    }
    for title, examples in (sections | {"In any game": always}).items():
        click.echo("\n  ".join([title, *examples]))
