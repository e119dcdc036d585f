"""`companion import`."""

import json
from pathlib import Path
from typing import Any

import click

from companion.cli import options
from companion.cli.data_folder import saved_games
from companion.dialogue import forces
from companion.formats import house_file
from companion.games import installed
from companion.games.solo import armies, rosters
from companion.games.solo.house_rules import BOOK
from companion.games.solo.pieces import plain
from companion.games.solo.rosters.listed import Listed, Roster
from companion.table.wording import printable


@click.command("import")
@click.argument("roster", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--name", help="What to save the army as.  [default: the roster's name]")
@options.data_dir
@options.rules
@click.option("--json", "as_json", is_flag=True, help="Print what was found as JSON.")
def import_roster(roster: Path, name: str | None, data_dir: Path, rules: Path | None, as_json: bool) -> None:
    """Make a BattleScribe, New Recruit or CSV list the solo opponent's army."""
    house_rules = house_file.read(rules or data_dir / house_file.FILE_NAME, house_file.books_of(installed()))
    found = rosters.read(roster, list(house_rules[BOOK.section].actions))
    with saved_games(data_dir) as store:
        content = armies.dump([unit.profile for unit in found.units])
        saved_as = forces.keep(store, armies.KIND, armies.name_from(name, found.name, roster.stem), content)
    if as_json:
        skipped = [{"name": s.name, "reason": s.reason, "points": plain(s.points)} for s in found.skipped]
        summary = {"army": saved_as, "points": plain(found.points), "units": list(map(_unit, found.units))}
        click.echo(json.dumps(summary | {"skipped": skipped}))
    else:
        _show(found, saved_as)


def _unit(unit: Listed) -> dict[str, Any]:
    profile = unit.profile
    figures = {name: plain(getattr(profile, name)) for name in ("max_range", "half_range", "points")}
    rest = {name: getattr(profile, name) for name in ("primary", "secondary", "transport", "rides_in")}
    return {
        "name": profile.name,
        "type": profile.type,
        **figures,
        **rest,
        "listed_as": unit.listed_as,
        "reason": unit.reason,
    }


def _show(roster: Roster, saved_as: str) -> None:
    for number, unit in enumerate(roster.units, 1):
        profile = unit.profile
        ranges = "/".join(f"{inches:g}" for inches in (profile.max_range, profile.half_range) if inches)
        notes = [
            profile.type,
            ranges and f"range {ranges}",
            "transport" if profile.transport else profile.rides_in and f"in the {profile.rides_in}",
            profile.points and f"{profile.points:g} points",
        ]
        name = click.style(profile.name, bold=True)
        click.echo(f"{number:>3}  {name}: {', '.join(str(note) for note in notes if note)}")
        click.secho(printable(f"     {unit.listed_as}: {unit.reason}"), dim=True)
    for skipped in roster.skipped:
        cost = f", {skipped.points:g} points" if skipped.points else ""
        click.echo(printable(f"Skipped {skipped.name}: {skipped.reason}{cost}."))
    total = sum(unit.profile.points or 0 for unit in roster.units)
    if total:
        click.echo(f"The units come to {total:g} points{f' of {roster.points:g}' if roster.points else ''}.")
    click.echo(f'Saved. Run `companion play solo` and say "load army {saved_as}".')
    click.echo('To correct a unit there, say "make unit 2 support" or "unit 2 range 36", then "save army".')
