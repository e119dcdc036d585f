"""`companion play`."""

from pathlib import Path
from typing import Any

import click

from companion.cli import flags, options
from companion.cli.plan import Plan
from companion.cli.run import Run
from companion.games import installed


@click.command()
@click.argument("game", type=click.Choice(list(installed()), case_sensitive=False), required=False)
@click.option("--resume", type=int, metavar="N", help="Go back to saved game N; see `companion games`.")
@click.option(
    "--mission",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Start Space Hulk with this mission file.",
)
@click.option(
    "--opponent",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Start a game against this opponent file.",
)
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
@options.settings_file
@click.option("--seed", type=int, help="Make a new game's dice repeatable.")
@click.option("--lan/--no-lan", default=None, help="Serve the page on the home network, to paired devices.")
@click.option("--service", is_flag=True, help="Run unattended: say what is wrong and wait, rather than exit.")
@flags.of()
def play(**given: Any) -> None:
    """Start a game; with no name, resume the last one."""
    chosen = flags.taken_from(given)
    for option, game, what in (
        ("mission", "hulk", "of Space Hulk"),
        ("opponent", "skirmish", "against that file"),
    ):
        if given[option] and (given["game"] not in (None, game) or given["resume"] is not None):
            raise click.UsageError(f"--{option} starts a new game {what}.")
        given["game"] = game if given[option] else given["game"]
    plan = Plan(flags=chosen, **given)
    if plan.text and plan.audio:
        raise click.UsageError("Choose --text or --audio, not both.")
    if plan.game and plan.resume is not None:
        raise click.UsageError("Name a game to start, or --resume one, not both.")
    Run(plan).run()
