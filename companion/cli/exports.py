"""`companion export`, `load` and `restore`."""

from contextlib import closing
from pathlib import Path

import click

from companion import files
from companion.cli import options
from companion.cli.data_folder import DataFolder, games_to_read, saved_games
from companion.dialogue import rescue, saves
from companion.dialogue.conversation import Conversation
from companion.formats import exports
from companion.games import installed

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("number", type=int, required=False)
@click.option("--report", type=_NEW_FILE, help="Write the battle report, in Markdown, to this file.")
@click.option("--save", type=_NEW_FILE, help="Write a file that `companion load` takes.")
@click.option("--force", is_flag=True, help="Overwrite a file that is there.")
@options.data_dir
def export(number: int | None, report: Path | None, save: Path | None, force: bool, data_dir: Path) -> None:
    """Export a game; by default the last. With no option, print its battle report."""
    if report and report == save:
        raise click.UsageError("--report and --save need different files.")
    if there := [path for path in (save, report) if path and path.is_file() and not force]:
        raise click.ClickException(f"{there[0]} exists. Add --force to overwrite it.")
    with games_to_read(data_dir) as store:
        found = next((saved for saved in store.saves() if number in (None, saved.id)), None)
        if found is None:
            raise click.ClickException("There is no such game. `companion games` lists them.")
        if save:
            files.write(save, exports.dump(store, found))
        if report or not save:
            text = saves.open_match(Conversation(store, installed()), found).report()
            files.write(report, [text]) if report else click.echo(text, nl=False)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.data_dir
def load(file: Path, data_dir: Path) -> None:
    """Add an exported game to the saved ones."""
    with files.opened(file, exports.LARGEST) as content, saved_games(data_dir) as store:
        save = exports.load(store, games := installed(), content, str(file))
        click.echo(
            f"Game {save.id}: {saves.describe(Conversation(store, games), save)}. `companion` resumes it."
        )


@click.command()
@options.data_dir
def restore(data_dir: Path) -> None:
    """Bring back games that were damaged or went missing, from the backups and whatever can be read."""
    with closing(DataFolder(data_dir)) as data:
        click.echo(rescue.bring_back(data.store, installed())[1])
