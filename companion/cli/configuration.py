"""`companion rules` and `companion settings`: the two files that a player edits."""

from contextlib import suppress
from pathlib import Path

import click

from companion import files
from companion.cli import options
from companion.cli import settings as settings_files
from companion.formats import house_file
from companion.games import installed


@click.command()
@options.data_dir
@options.rules
def rules(data_dir: Path, rules: Path | None) -> None:
    """Check the house-rules file, or write one to edit if there is none."""
    path, books = rules or data_dir / house_file.FILE_NAME, house_file.books_of(installed())
    write_if_missing(path, house_file.template(books))
    found = house_file.read(path, books)
    changes = [
        f"  {book.section}: {text}" for book in books for text in book.changed(found[book.section]).values()
    ]
    click.echo("\n".join([f"New games take their house rules from {path}", *(changes or ["  None is on."])]))


@click.command()
@options.data_dir
@options.settings_file
def settings(data_dir: Path, settings_file: Path | None) -> None:
    """Check the settings file, or write one to edit if there is none."""
    path = settings_file or data_dir / settings_files.FILE_NAME
    write_if_missing(path, settings_files.template())
    found, usual = dict(settings_files.read(path)), dict(settings_files.Settings())
    changes = [
        f"  {key}: {'off' if value is None else value}" for key, value in found.items() if value != usual[key]
    ]
    click.echo("\n".join([f"The settings are in {path}", *(changes or ["  All are as usual."])]))


def write_if_missing(path: Path, text: str) -> None:
    if not path.exists():
        with suppress(OSError):  # Writing then says what is wrong.
            path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, [text])
