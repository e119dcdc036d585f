"""`companion models` and `companion voices`."""

from collections.abc import Sequence

import click
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from companion.listening import models as vosk_models
from companion.speaking import piper

Item = vosk_models.Model | piper.Listing


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the Vosk models, or fetch one."""
    for model in [] if context.invoked_subcommand else vosk_models.catalogue():
        _show(model, model.maker)


@models.command("fetch")
@click.argument("name", required=False)
def fetch_model(name: str | None) -> None:
    """Download a model; by default the first."""
    _fetch(vosk_models.catalogue(), name)


@click.group(invoke_without_command=True)
@click.pass_context
def voices(context: click.Context) -> None:
    """List the Piper voices, or fetch one."""
    for voice in [] if context.invoked_subcommand else piper.catalogue():
        _show(voice, voice.about)


@voices.command("fetch")
@click.argument("name", required=False)
def fetch_voice(name: str | None) -> None:
    """Download a voice; by default the first. It is used from then on."""
    _fetch(piper.catalogue(), name)


def _show(item: Item, about: str) -> None:
    where = f"in {item.folder}" if item.folder.exists() else "not installed"
    click.echo(f"{item.name}: {about}, {item.bytes / 1e6:.0f} MB, {where}. Licence: {item.licence}")


def _fetch(items: Sequence[Item], name: str | None) -> None:
    item = next((item for item in items if name is None or name.casefold() in item.name.casefold()), None)
    if item is None:
        raise click.UsageError(
            f"There is no such name. Choose from: {', '.join(item.name for item in items)}."
        )
    if not item.folder.exists():
        download(item)
    click.echo(f"{item.name} is in {item.folder}.")


def download(item: Item) -> None:
    columns = "Downloading {task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(item.name, total=item.bytes)
        item.fetch(lambda done: bar.update(task, completed=done))
