"""`companion play`."""

from pathlib import Path
from typing import Any

import click

from companion.cli import options
from companion.cli.evening import Evening, Plan
from companion.games import installed

DEFAULT_PORT = 8640


@click.command()
@click.argument("game", type=click.Choice(list(installed()), case_sensitive=False), required=False)
@click.option("--resume", type=int, metavar="N", help="Go back to saved game N; see `companion games`.")
@click.option("--text", is_flag=True, help="Standard input and output only: no microphone, speaker or page.")
@options.as_json
@click.option(
    "--audio",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A recording in place of the microphone. Ends with the recording.",
)
@click.option(
    "--say-to",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each spoken reply as a WAV file instead of playing it.",
)
@options.data_dir
@options.rules
@click.option("--seed", type=int, help="Make a new game's dice repeatable.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The page's port; 0 for any that is free.",
)
@options.wake_word
@options.engine
@options.model
@click.option("--voice", metavar="NAME|system", help="[default: a Piper voice if one is installed]")
def play(**given: Any) -> None:
    """Start a game; with no name, resume the last one."""
    plan = Plan(**given)
    if plan.text and plan.audio:
        raise click.UsageError("Choose --text or --audio, not both.")
    if plan.game and plan.resume is not None:
        raise click.UsageError("Name a game to start, or --resume one, not both.")
    Evening(plan).run()
