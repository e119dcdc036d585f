"""`companion export` and `companion load`."""

from contextlib import closing
from pathlib import Path

import click

from companion import files
from companion.cli import options
from companion.games import installed
from companion.storage.store import Store
from companion.table import exports, saves
from companion.table.sitting import Sitting

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("number", type=int, required=False)
@click.option("--report", type=_NEW_FILE, help="Write the battle report, in Markdown, to this file.")
@click.option("--save", type=_NEW_FILE, help="Write a file that `companion load` takes.")
@click.option("--force", is_flag=True, help="Overwrite a file that is there.")
@options.data_dir
def export(number: int | None, report: Path | None, save: Path | None, force: bool, data_dir: Path) -> None:
    """Export a game; by default the last. With no option, print its battle report."""
    with closing(Store(data_dir)) as store:
        found = next((saved for saved in store.saves() if number in (None, saved.id)), None)
        if found is None:
            raise click.ClickException("There is no such game. `companion games` lists them.")
        written = {save: exports.dump(store, found)} if save else {}
        if report or not save:
            text = exports.report(saves.open_match(Sitting(store, installed()), found))
            if report is None:
                click.echo(text, nl=False)
            else:
                written[report] = text
    if report and report == save:
        raise click.UsageError("--report and --save need different files.")
    if there := [path for path in written if path.is_file() and not force]:
        raise click.ClickException(f"{there[0]} exists. Add --force to overwrite it.")
    for path, content in written.items():
        try:
            path.write_text(content, "utf-8")
        except OSError as error:
            raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.data_dir
def load(file: Path, data_dir: Path) -> None:
    """Add an exported game to the saved ones."""
    with closing(Store(data_dir)) as store:
        save = exports.load(store, games := installed(), files.read(file, exports.LARGEST), str(file))
        click.echo(f"Game {save.id}: {saves.describe(Sitting(store, games), save)}. `companion` resumes it.")
