"""`companion rules`."""

from pathlib import Path

import click

from companion.cli import options
from companion.games import installed
from companion.table import house_file


@click.command()
@options.data_dir
@options.rules
def rules(data_dir: Path, rules: Path | None) -> None:
    """Check the house-rules file, or write one to edit if there is none."""
    path, books = rules or data_dir / house_file.FILE_NAME, house_file.books_of(installed())
    if not path.exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(house_file.template(books), "utf-8")
        except OSError as error:
            raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error
    found = house_file.read(path, books)
    changes = [
        f"  {book.section}: {text}" for book in books for text in book.changed(found[book.section]).values()
    ]
    click.echo("\n".join([f"New games take their house rules from {path}", *(changes or ["  None is on."])]))
