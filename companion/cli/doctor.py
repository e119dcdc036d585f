"""`companion doctor`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from companion.cli import checks, flags, options, settings, sound, sound_checks
from companion.cli.checks import Finding
from companion.errors import Explained
from companion.table.wording import printable


@click.command()
@options.data_dir
@options.settings_file
@options.as_json
@flags.of()
def doctor(data_dir: Path, settings_file: Path | None, as_json: bool, **given: str | None) -> None:
    """Check this machine, and give the cure for each fault. It says a phrase, and listens for it."""
    path = settings_file or data_dir / settings.FILE_NAME
    try:
        chosen, first = (
            settings.read(path),
            Finding("settings", str(path) if path.exists() else "The usual ones."),
        )
    except Explained as error:
        chosen, first = (
            settings.Settings(),
            Finding("settings", str(error), "Correct it, or delete the file."),
        )
    chosen = settings.overridden(chosen, given)
    healthy, devices = True, sound.devices(chosen)
    for findings in [first], checks.examine(chosen, data_dir, devices), sound_checks.examine(chosen, devices):
        for finding in findings:
            healthy &= finding.cure is None
            click.echo(json.dumps({"ok": not finding.cure} | asdict(finding)) if as_json else _shown(finding))
    raise SystemExit(not healthy)


def _shown(finding: Finding) -> str:
    verdict = click.style("FAULT", "red", bold=True) if finding.cure else click.style("ok   ", "green")
    cure = f"\n{'':18}Cure: {finding.cure}" if finding.cure else ""
    return f"{verdict} {finding.check:<11} {printable(finding.detail)}{cure}"
