"""`companion import`."""

from pathlib import Path

import click

from companion.armies import data_set
from companion.cli import options


@click.command("import")
@click.argument("roster", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--name", help="What to save the army as.  [default: the roster's name]")
@options.data_dir
@options.rules
@click.option("--json", "as_json", is_flag=True, help="Print what was found as JSON.")
def import_roster(roster: Path, name: str | None, data_dir: Path, rules: Path | None, as_json: bool) -> None:
    """Make a roster, a text list or a spreadsheet an army for the general or the solo opponent."""
    data_set.fetching()
    from companion.cli import imported_armies  # That takes as long, and so is done meanwhile.

    imported_armies.save(roster, name, data_dir, rules, as_json)
