"""`companion service`: a systemd user service that starts at boot."""

import getpass
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click
import platformdirs

from companion import files
from companion.cli import options, settings
from companion.cli.configuration import write_if_missing
from companion.errors import Explained

NAME = "companion.service"

# A user's service, since a system one gets no sound from PipeWire.
_UNIT = """\
[Unit]
Description=companion, the tabletop opponent
After=pipewire.service pipewire-events.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart={command}
Restart=always
RestartSec=5
KillMode=mixed
TimeoutStopSec=20
NoNewPrivileges=true

[Install]
WantedBy=default.target
"""


@click.group()
def service() -> None:
    """Start the companion at boot, without a login."""


@service.command()
@options.data_dir
def show(data_dir: Path) -> None:
    """Print the unit."""
    click.echo(_unit(data_dir), nl=False)


@service.command()
@options.data_dir
def install(data_dir: Path) -> None:
    """Install the service and start it. Run it again after an upgrade."""
    _systemctl("show-environment")
    write_if_missing(data_dir / settings.FILE_NAME, settings.template())
    settings.read(data_dir / settings.FILE_NAME)
    with suppress(OSError):  # Writing then says what is wrong.
        _file().parent.mkdir(parents=True, exist_ok=True)
    files.write(_file(), [_unit(data_dir)])
    for action in ["daemon-reload"], ["enable", NAME], ["restart", NAME]:
        _systemctl(*action)
    linger = ["loginctl", "enable-linger", getpass.getuser()]
    if _failure(linger) and _failure(["sudo", *linger]):
        raise Explained(f"It is running, but will not start at boot until you run: sudo {' '.join(linger)}")
    click.echo(
        f"The companion is running, and starts at every boot. Its settings: {data_dir / settings.FILE_NAME}"
    )


@service.command()
def remove() -> None:
    """Stop the service and remove it. Games and settings stay."""
    if not _file().exists():
        click.echo("The service is not installed.")
        return
    _systemctl("disable", "--now", NAME)
    _file().unlink()
    _systemctl("daemon-reload")
    click.echo("The service is removed. Your games and settings are kept.")


def _file() -> Path:
    return platformdirs.user_config_path("systemd") / "user" / NAME


def _unit(data_dir: Path) -> str:
    arguments = "-P", "-m", "companion", "play", "--service", "--data-dir", str(data_dir.resolve())
    program = _quoted(sys.executable)
    return _UNIT.format(
        command=" ".join([program, *(_quoted(word).replace("$", "$$") for word in arguments)])
    )


def _quoted(word: str) -> str:
    if word.replace("-", "").isalpha():
        return word
    escapes = {"\\": "\\\\", '"': '\\"', "%": "%%", "\n": "\\n", "\r": "\\r"}
    return f'"{word.translate(str.maketrans(escapes))}"'


def _systemctl(*arguments: str) -> None:
    if not shutil.which("systemctl"):
        raise Explained("The service needs systemd, as on Raspberry Pi OS or Debian.")
    if trouble := _failure(["systemctl", "--user", *arguments]):
        raise Explained(f"systemctl failed: {trouble} Run this when logged in as yourself, and without sudo.")


def _failure(command: list[str]) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    except OSError as error:
        return f"{error.strerror}."
    return f"{done.stderr.strip().rstrip('.')}." if done.returncode else None
