"""`companion models` and `companion voices`."""

from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from companion.downloads import Bundle, DownloadError
from companion.listening import models as vosk_models
from companion.listening.whisper import models as whisper
from companion.speaking import natural
from companion.speaking import voices as piper

Item = vosk_models.Model | Bundle


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the speech models, fetch one, or install one from a file."""
    if not context.invoked_subcommand:
        context.invoke(list_models)


@models.command("install")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
def install_model(source: Path) -> None:
    """Install a model from its zip archive or its folder."""
    click.echo(f"Installed in {(whisper if whisper.is_in(source) else vosk_models).install(source)}.")


@models.command("fetch")
@click.argument("name", required=False)
def fetch_model(name: str | None) -> None:
    """Download a model; by default Vosk's and Whisper's."""
    if name:
        _fetch([*vosk_models.catalogue(), *whisper.catalogue()], name)
        return
    failures = []
    defaults: list[Item] = [*vosk_models.catalogue()[:1], *whisper.catalogue()[:1]]
    for default in defaults:
        try:
            _fetch([default], None)
        except DownloadError as error:
            failures.append(str(error))
    if failures:
        raise DownloadError(" ".join(failures))


@click.group(invoke_without_command=True)
@click.pass_context
def voices(context: click.Context) -> None:
    """List the Piper voices, fetch one, or install one from a file."""
    if not context.invoked_subcommand:
        context.invoke(list_voices)


@voices.command("install")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def install_voice(file: Path) -> None:
    """Install a voice from NAME.onnx, with NAME.onnx.json beside it."""
    click.echo(f"Installed in {piper.install(file)}.")


@models.command("list")
def list_models() -> None:
    """What can be fetched, and what is installed."""
    _list(vosk_models.catalogue(), vosk_models.installed())
    _list(whisper.catalogue(), whisper.installed())


@voices.command("list")
def list_voices() -> None:
    """What can be fetched, and what is installed."""
    _list(piper.catalogue(), piper.installed())


@voices.command("fetch")
@click.argument("name", required=False)
def fetch_voice(name: str | None) -> None:
    """Download a voice, by default the first, and install Piper if it is missing. It is used from then on."""
    _fetch(piper.catalogue(), name)
    _install_piper()


@voices.command("offer")
def offer_voice() -> None:
    """Ask whether to install the natural voice, unless it is there."""
    if natural.is_worth_offering():
        click.echo(f"Piper is far easier to listen to than the system's voice. {natural.terms()}")
        if click.confirm("Install it?"):
            _fetch(piper.catalogue(), None)
            _install_piper()


def _install_piper() -> None:
    if not natural.has_library():
        with Console(stderr=True).status("Installing Piper, which is under the GPL"):
            natural.install_library()


def _list(items: Sequence[Item], installed: Sequence[Path]) -> None:
    for item in items:
        where = f"in {item.folder}" if item.folder in installed else "not installed"
        click.echo(f"{item.name}: {item.about}, {item.bytes / 1e6:.0f} MB, {where}. Licence: {item.licence}")
    for folder in installed:
        if folder not in (item.folder for item in items):
            click.echo(f"{folder.name}: from a file, in {folder}.")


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
