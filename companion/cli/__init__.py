"""The `companion` command."""

import gc
import sys
from importlib import import_module
from typing import Any

import click

from companion.errors import Explained
from companion.table.wording import printable

# Each is imported only when it is run, which saves seconds on a Pi.
COMMANDS = {
    "play": "play:play",
    "hear": "hear:hear",
    "import": "rosters:import_roster",
    "opponents": "opponents:opponents",
    "games": "listings:games",
    "export": "exports:export",
    "load": "exports:load",
    "restore": "exports:restore",
    "rules": "configuration:rules",
    "settings": "configuration:settings",
    "doctor": "doctor:doctor",
    "service": "service:service",
    "phrases": "listings:phrases",
    "models": "models:models",
    "voices": "models:voices",
}


class _Companion(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        gc.disable()  # Importing makes many objects and no garbage.
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        gc.freeze()
        gc.enable()
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
        return super().parse_args(ctx, ["play", *args] if bare else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Explained as error:
            raise click.ClickException(printable(str(error))) from error


@click.group("companion", cls=_Companion, context_settings={"help_option_names": ["-h", "--help"]})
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
