"""Options that several commands share."""

from pathlib import Path

import click
import platformdirs

from companion.language import words

LONGEST_WAKE_WORD = 40


def _wake_word(_context: click.Context, _option: click.Parameter, value: str) -> str | None:
    parts = words.spoken(words.split(value[:LONGEST_WAKE_WORD]))
    if len(value) > LONGEST_WAKE_WORD or not parts or not all(part.strip("'").isalpha() for part in parts):
        raise click.BadParameter(
            f"give a word or a short phrase of up to {LONGEST_WAKE_WORD} letters, or off."
        )
    return None if parts == ("off",) else words.join(parts)


data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("companion", appauthor=False),
    help="Where games are saved.  [default: your data folder]",
)
wake_word = click.option(
    "--wake-word",
    metavar="WORD|off",
    default="companion",
    show_default=True,
    callback=_wake_word,
    help="What to say first, so that it knows that you mean it.",
)
engine = click.option(
    "--engine",
    type=click.Choice(["vosk", "sphinx"], case_sensitive=False),
    help="The recogniser.  [default: vosk if it has a model]",
)
model = click.option(
    "--model", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Another Vosk model."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per line.")
rules = click.option(
    "--rules",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A house-rules file.  [default: house-rules.toml in the data folder]",
)
