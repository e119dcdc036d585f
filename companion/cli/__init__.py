"""The `companion` command."""

import sys
from typing import Any

import click

from companion.audio.sound import AudioError
from companion.cli.exports import export, load
from companion.cli.hear import hear
from companion.cli.house_rules import rules
from companion.cli.listings import games, phrases
from companion.cli.models import models
from companion.cli.play import play
from companion.cli.rosters import import_roster
from companion.files import BadFile
from companion.language.sentences import BadSentences
from companion.rules.errors import Illegal
from companion.storage.database import StorageError
from companion.table.wording import printable


class _Companion(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
        return super().parse_args(ctx, ["play", *args] if bare else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (AudioError, BadFile, BadSentences, Illegal, StorageError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(
    "companion",
    cls=_Companion,
    commands=[play, hear, import_roster, games, export, load, rules, phrases, models],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="companion")
def _command() -> None:
    """An offline, hands-free opponent for tabletop wargames.

    With no command, it resumes the last game or offers a new one.
    """


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    _command()
