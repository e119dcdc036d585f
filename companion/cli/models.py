"""`companion models`."""

import click
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from companion.listening.models import Model, catalogue, fetch


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the Vosk models, or fetch one."""
    if context.invoked_subcommand is None:
        for model in catalogue():
            where = f"in {model.folder}" if model.folder.exists() else "not installed"
            click.echo(f"{model.name}: {model.bytes / 1e6:.0f} MB, {model.maker}, {model.licence}; {where}")


@models.command("fetch")
@click.argument("name", required=False)
def fetch_model(name: str | None) -> None:
    """Download a model; by default the first."""
    model = next((model for model in catalogue() if name in (None, model.name)), None)
    if model is None:
        raise click.UsageError("There is no such model. `companion models` lists them.")
    if not model.folder.exists():
        download(model)
    click.echo(f"{model.name} is in {model.folder}.")


def download(model: Model) -> None:
    columns = "Downloading the speech model", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(model.name, total=model.bytes)
        fetch(model, lambda done: bar.update(task, completed=done))
