"""`companion opponents`."""

from importlib import resources
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from companion.cli import options
from companion.cli.data_folder import games_to_read
from companion.engine.reading import FILE_NAME
from companion.games import installed
from companion.games.skirmish import files
from companion.language.words import of_name
from companion.table.wording import listing, printable


@click.command()
@click.argument("name", required=False)
@click.option(
    "--check",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Show how this file is read, and save nothing.",
)
@options.data_dir
def opponents(name: str | None, check: Path | None, data_dir: Path) -> None:
    """List the opponent files, or print one to copy and change."""
    if check:
        _show(check)
        return
    own = {game: resources.files(f"companion.games.{game}") / FILE_NAME for game in installed()}
    with games_to_read(data_dir) as store:
        known = files.shipped() | store.library.contents(files.KIND)
    known |= {game: file.read_text("utf-8") for game, file in own.items() if file.is_file()}
    if name is None:
        click.echo("\n".join(map(printable, known)))
    elif text := next((text for each, text in known.items() if of_name(each) == of_name(name)), None):
        click.echo(text, nl=False)
    else:
        raise click.UsageError(f"There is no such opponent. Choose from {listing([*known])}.")


def _show(file: Path) -> None:
    found, console = files.read(file), Console()
    console.print(Text("\n".join(found.notes)))
    for panel in found.panels:
        table = Table(*panel.columns, box=None, padding=(0, 2, 0, 0))
        for row in panel.rows:
            table.add_row(*map(Text, row))
        console.print("", table)
