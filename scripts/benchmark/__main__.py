from pathlib import Path

import click

from scripts.benchmark import evening, hearing, pages, speed, understanding
from scripts.benchmark.bench import Bench

MEASURES = {
    "commands": hearing.commands,
    "digits": hearing.digits,
    "phrases": hearing.phrases,
    "chatter": hearing.chatter,
    "natural": understanding.natural,
    "typing": speed.typing,
    "live": speed.live,
    "pages": pages.crowd,
    "evening": evening.four_hours,
}
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--audio", type=_FOLDER, help="Recordings of real people; see docs/figures.md.")
@click.option("--chatter", type=_FILE, help="Talk that is not meant for it, a line at a time.")
@click.option("--model", type=_FOLDER, help="Measure Vosk with this model, in place of PocketSphinx.")
@click.option("--baseline", is_flag=True, help="Also run the engine with its general language model.")
@click.option("--every", default=1, help="Take only every Nth clip.")
def main(measures, baseline, **how):
    """Run these measures; by default all for which there is data."""
    for name in measures or MEASURES:
        MEASURES[name](Bench(general=False, **how))
        if baseline and name in ("commands", "digits", "phrases", "natural"):
            MEASURES[name](Bench(general=True, **how))


main()
