"""The `companion` command."""

import sys
from typing import Any

import click

from companion.audio.sound import AudioError
from companion.cli.hear import hear
from companion.cli.listings import games, phrases
from companion.cli.models import models
from companion.cli.play import play
from companion.language.sentences import BadSentences
from companion.rules.errors import Illegal
from companion.storage.database import StorageError


class _Companion(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
        return super().parse_args(ctx, ["play", *args] if bare else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (AudioError, BadSentences, Illegal, StorageError) as error:
            raise click.ClickException(str(error)) from error


@click.group(
    "companion",
    cls=_Companion,
    commands=[play, hear, games, phrases, models],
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
