from pathlib import Path

import click

from companion.listening.detector import WEIGHTS
from companion.listening.whisper import ADAPTER
from scripts.adaptation import adapter, detector
from scripts.adaptation.recordings import recordings

BATCHES = 14
"""Of synthetic lines."""


@click.group()
def main():
    """Train the listener's models. docs/listening.md says why and how."""


@main.command("whisper")
@click.option("--steps", default=2400)
@click.option("--out", type=Path, default=ADAPTER)
@click.option("--batches", default=BATCHES, help="Of 500 synthetic lines each.")
@click.option("--go-on", is_flag=True, help="From the shipped adapter, as for a new game's words.")
def train_the_adapter(steps, out, batches, go_on):
    """Teach Whisper to hear a player across a table, and the games' wordings."""
    adapter.train(recordings(batches), steps, out, ADAPTER if go_on else None)


@main.command("detector")
@click.option("--scenes", default=3000)
@click.option("--steps", default=7000)
@click.option("--out", type=Path, default=WEIGHTS)
def train_the_detector(scenes, steps, out):
    """Teach the voice detector to tell the player from the room."""
    detector.train(detector.lessons(recordings(BATCHES), scenes), steps, out)


if __name__ == "__main__":
    main()
