"""Saving the army in a list, and printing what was made of it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from companion import files
from companion.armies import account, importing, learning, saving
from companion.armies.listed import Listed, Roster
from companion.armies.lists.containers import LARGEST
from companion.cli.data_folder import saved_games
from companion.formats import house_file
from companion.games import installed
from companion.games.solo.house_rules import BOOK
from companion.games.solo.pieces import plain
from companion.games.solo.wording import SENTENCES
from companion.table.wording import printable


def save(roster: Path, name: str | None, data_dir: Path, rules: Path | None, as_json: bool) -> None:
    with saved_games(data_dir) as store:
        saved, types = store.library.contents, _unit_types(rules or data_dir / house_file.FILE_NAME)
        found = importing.parse(
            files.read(roster, LARGEST), str(roster), SENTENCES, types, learning.known(saved)
        )
        name = saving.name_from(name, found.name, roster.stem)
        army = saving.dump([unit.profile for unit in found.units])
        with store.transaction():
            for lesson in learning.lessons(found, saved):
                store.library.put(lesson.kind, lesson.name, lesson.content)
            saved_as = store.library.add(saving.KIND, name, army)
    if as_json:
        skipped = [{"name": s.name, "reason": s.reason, "points": plain(s.points)} for s in found.skipped]
        summary = {"army": saved_as, "points": plain(found.points), "units": list(map(_unit, found.units))}
        lines = [{"number": line.number, "text": line.text, "role": line.role} for line in found.lines]
        notes = [*account.warnings(found), *account.remarks(found)]
        click.echo(json.dumps(summary | {"skipped": skipped, "lines": lines, "notes": notes}))
    else:
        _show(found, saved_as)


def _unit_types(rules: Path) -> list[str]:
    """A house-rules file is checked against every game, and they are slow to load."""
    books = house_file.books_of(installed()) if rules.exists() else [BOOK]
    return list(house_file.read(rules, books)[BOOK.section].actions)


def _unit(unit: Listed) -> dict[str, Any]:
    profile = unit.profile
    figures = {name: plain(getattr(profile, name)) for name in ("max_range", "half_range", "points", "move")}
    more = "guns", "gun", "vehicle", "body", "entry", "joins"
    rest = {name: getattr(profile, name) for name in ("primary", "secondary", "transport", "rides_in", *more)}
    return {
        "name": profile.name,
        "type": profile.type,
        **figures,
        **rest,
        "listed_as": unit.listed_as,
        "reason": unit.reason,
        "datasheet": profile.datasheet and asdict(profile.datasheet),
    }


def _show(roster: Roster, saved_as: str) -> None:
    for warning in account.warnings(roster):
        click.secho(warning, bold=True)
    for number, unit in enumerate(roster.units, 1):
        click.echo(
            f"{number:>3}  {click.style(unit.profile.name, bold=True)}: {account.fields(unit.profile)}"
        )
        click.secho(printable(f"     {account.reason(unit, number)}"), dim=True)
    for remark in account.remarks(roster):
        click.echo(printable(remark))
    click.echo(
        f'Saved. Run `companion play general` or `companion play solo`, and say "load army {saved_as}".'
    )
    click.echo('To correct a unit for the solo opponent, say "make unit 2 support" or "unit 2 range 36".')
