from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import NamedTuple

import click

from scripts.benchmark import (
    battles,
    evening,
    games,
    hearing,
    lists,
    mid_game,
    pages,
    phone,
    restraint,
    saves,
    speed,
    understanding,
    webkit,
)
from scripts.benchmark.bench import SECOND_PASSES, Bench
from tests.support.surroundings import CONDITIONS


class Measure(NamedTuple):
    run: Callable
    designs: int = 1
    """How many of the designs it can compare."""
    conditions: tuple = CONDITIONS[:1]


MEASURES = {
    "commands": Measure(hearing.commands, 3),
    "digits": Measure(hearing.digits, 3),
    "phrases": Measure(hearing.phrases, 3, CONDITIONS),
    "opponent": Measure(hearing.opponent, 3, CONDITIONS),
    "answers": Measure(hearing.answers, 3, CONDITIONS),
    "natural": Measure(understanding.natural, 3, CONDITIONS),
    "mid-game": Measure(mid_game.mid_game),
    "battles": Measure(battles.battles),
    "big-battle": Measure(battles.big_battle),
    "lists": Measure(lists.lists),
    "calls": Measure(hearing.calls, 3, CONDITIONS),
    "stops": Measure(hearing.stops),
    "games": Measure(games.games, 2, CONDITIONS),
    "live-games": Measure(games.live_games, 2, CONDITIONS[1:]),
    "near-misses": Measure(restraint.near_misses, 2, CONDITIONS),
    "others": Measure(restraint.others, 2, ("room", "talk")),
    "hours": Measure(restraint.hours, 2, ("music", "talk")),
    "chatter": Measure(restraint.chatter, 3),
    "typing": Measure(speed.typing),
    "reading": Measure(speed.reading),
    "second-pass": Measure(speed.second_pass, 3),
    "live": Measure(speed.live, 2, CONDITIONS),
    "slow": Measure(speed.slow, 2),
    "playback": Measure(speed.playback),
    "pages": Measure(pages.crowd),
    "phone": Measure(phone.phone_beside_a_file),
    "webkit": Measure(webkit.webkit),
    "long-game": Measure(saves.long_game),
    "evening": Measure(evening.four_hours),
}
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--audio", type=_FOLDER, help="Recordings of real people; see docs/figures.md.")
@click.option("--chatter", type=_FILE, help="Talk that is not meant for it, a line at a time.")
@click.option("--phrases", type=_FILE, help="Players' own wordings; see docs/figures.md.")
@click.option("--play", "lines", type=_FILE, help="Other lines for mid-game; see docs/figures.md.")
@click.option("--rosters", type=_FOLDER, help="Real army lists; see docs/figures.md.")
@click.option("--model", type=_FOLDER, help="Measure Vosk with this model, in place of PocketSphinx.")
@click.option("--baseline", is_flag=True, help="Also measure the first pass alone, and plain Whisper.")
@click.option("--every", default=1, help="Take only every Nth clip.")
@click.option("--condition", "chosen", multiple=True, type=click.Choice(CONDITIONS), help="Only in these.")
@click.option("--seed", default=1, help="Of the rooms, and of the stretches of noise, music and talk.")
def main(measures, baseline, chosen, **how):
    """Run these measures; by default all for which there is data."""
    for run, designs, conditions in (MEASURES[name] for name in measures or MEASURES):
        wanted = [condition for condition in conditions if condition in chosen or not chosen]
        for design, condition in product(list(SECOND_PASSES)[: designs if baseline else 1], wanted):
            with Bench(design=design, condition=condition, **how) as bench:
                run(bench)


main()
