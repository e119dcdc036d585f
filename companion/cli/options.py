"""Options that several commands share."""

from pathlib import Path

import click
import platformdirs

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("companion", appauthor=False),
    help="Where games are saved.  [default: your data folder]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per line.")
rules = click.option(
    "--rules", type=_FILE, help="A house-rules file.  [default: house-rules.toml in the data folder]"
)
settings_file = click.option(
    "--settings",
    "settings_file",
    type=_FILE,
    help="A settings file.  [default: settings.toml in the data folder]",
)
